"""Showing the table a scenario, a line at a time."""

import re
from typing import Literal

from app.rules.action import Action, Who
from app.rules.fields import Id
from app.rules.line import GmLine, Line
from app.rules.reader import Reader
from app.rules.scene.notes.note_line import RATING_WORDS, NoteLine
from app.rules.scene.notes.script import Piece
from app.rules.scene.scenario import Reveal, Scenario, clipped, line_id
from app.rules.scene.secrecy import Secrecy
from app.rules.scene.withholding import in_public
from app.rules.seat import Seat
from app.rules.table import Table

LONGEST_LOGGED = 500
HIGHLIGHT_MARK = re.compile(r"(?<![\w+])\+(?=[^\W\d_])")


class LineRevealed(Line):
    logged_as = "reveal_line"
    says = "Revealed: {words}"

    words: str


class LineHidden(GmLine):
    logged_as = "hide_line"
    says = "Taken off the screens: {words}"

    words: str


def in_words(scenario: Scenario, piece: Piece) -> str:
    return clipped(_with_owner(scenario, piece), LONGEST_LOGGED)


def _with_owner(scenario: Scenario, piece: Piece) -> str:
    words = own_words(piece.note_line)
    return f"{scenario.script.pieces[piece.owner].note_line.text}: {words}" if piece.owner else words


def own_words(note_line: NoteLine) -> str:
    if note_line.kind == "condition":
        return ", ".join(note_line.conditions)
    if note_line.kind in ("note", "event"):
        return HIGHLIGHT_MARK.sub("", note_line.text)
    if note_line.rating:
        return f"{note_line.text} ({RATING_WORDS[note_line.rating].lower()})"
    name = f"{note_line.count:,} {note_line.text}" if note_line.count > 1 else note_line.text
    return f"{name}, {note_line.detail}" if note_line.detail else name


class OnALine(Action):
    who = Who.GM
    scenario: Id
    line: Id

    def find(self, table: Reader) -> tuple[Scenario, Piece]:
        scenario = table.need(Scenario, self.scenario)
        return scenario, scenario.need_piece(self.line)


class RevealLine(OnALine):
    """Show everyone one line of the notes."""

    type: Literal["reveal_line"]

    def play(self, table: Table, actor: Seat) -> Line | None:
        scenario, piece = self.find(table)
        secrecy = Secrecy(table, scenario)
        if secrecy.is_revealed(piece):
            return None
        if refusal := secrecy.why_not_reveal(piece):
            raise refusal
        table.reveal()
        id = line_id(scenario.id, piece.key)
        table.put(Reveal(id=id, scenario=scenario.id, line=piece.key, shown_in=secrecy.shown_in(piece)))
        return LineRevealed(words=clipped(in_public(table, piece, _with_owner(scenario, piece)), LONGEST_LOGGED))


class HideLine(OnALine):
    """Take a revealed line off the screens, and a character's details with it. The log still has it."""

    type: Literal["hide_line"]

    def play(self, table: Table, actor: Seat) -> Line | None:
        scenario, piece = self.find(table)
        keys = [each.key for each in scenario.script.sections[piece.section] if piece.key in (each.key, each.owner)]
        reveals = [reveal for key in keys if (reveal := table.get(Reveal, line_id(scenario.id, key)))]
        for reveal in reveals:
            table.remove(reveal)
        return LineHidden(words=in_words(scenario, piece)) if reveals else None
