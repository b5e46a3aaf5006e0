"""A location's picture or a line of the notes, given as a handout. It is a copy, which later edits leave alone."""

from typing import Literal

from app.rules.action import Who
from app.rules.fields import LONGEST_TEXT, Id
from app.rules.handouts.giving import Giving
from app.rules.handouts.handout import Handout
from app.rules.handouts.preparing import name_from
from app.rules.line import Line
from app.rules.refusal import NotNow
from app.rules.scene.locations import Location
from app.rules.scene.revealing import OnALine, own_words
from app.rules.scene.scenario import clipped
from app.rules.scene.withholding import in_public
from app.rules.seat import Seat
from app.rules.table import Table


def _copy(table: Table, name: str, text: str = "", picture: str | None = None) -> Handout:
    """Handing the same thing out twice makes one handout."""
    for handout in table.glance.all(Handout):
        if (handout.name, handout.text, handout.picture) == (name, text, picture):
            table.created = handout.id
            return table.need(Handout, handout.id)
    return table.put(Handout(id=table.new_id("h"), name=name, text=text, picture=picture))


class HandOutPicture(Giving):
    """Give a location's picture as a handout, under the location's name."""

    type: Literal["hand_out_picture"]
    who = Who.GM
    location: Id

    def play(self, table: Table, actor: Seat) -> Line | None:
        place = table.need(Location, self.location)
        if place.picture is None:
            raise NotNow("no_picture", f"{place.name} has no picture. Give it one first.")
        if not place.entered:
            table.warn(f"The party has not been to {place.name}, and the handout would bear that name.")
        return self.give(table, actor, _copy(table, place.name, picture=place.picture))


class HandOutLine(Giving, OnALine):
    """Give the words of one line of the notes as a handout. The line itself is not revealed."""

    type: Literal["hand_out_line"]

    def play(self, table: Table, actor: Seat) -> Line | None:
        _, piece = self.find(table)
        words = in_public(table, piece, own_words(piece.note_line)).strip()
        if len(words) > LONGEST_TEXT:
            table.warn(f"A handout holds {LONGEST_TEXT:,} characters, so the end of this line would be left off.")
        return self.give(table, actor, _copy(table, name_from(words), clipped(words, LONGEST_TEXT)))
