"""Lines of a scenario, as play has left them."""

import re
from dataclasses import replace

from app.rules.scene.foe_link import Member
from app.rules.scene.notes.note_line import RATING_WORDS, Kind
from app.rules.scene.notes.script import Piece
from app.rules.scene.scenario import Scenario, Wear, line_id
from app.rules.scene.secrecy import Secrecy
from app.rules.scene.ticking import as_played, foes_on, tracks, uses_left
from app.rules.scene.withholding import as_seen
from app.views.look import Look, view

HIGHLIGHT = re.compile(r"((?<![\w+])\+[^\W\d_]+)")
MOST_OF_EACH = 24
"""Highlights or conditions drawn for one line, so that no line can hold up the table."""


@view
class ResilienceView:
    left: int
    most: int


@view
class LineView:
    line: str
    """Its key, for the actions that take a `line`."""
    kind: Kind
    text: str
    detail: str | None
    rating: str | None
    count: int
    resilience: tuple[ResilienceView, ...]
    mob: bool
    left: int | None
    max: int | None
    conditions: tuple[str, ...]
    owner: str | None
    """The key of the character that it describes."""
    stats: bool
    foes: tuple[Member, ...] = ()
    """Once it has been brought in. `resilience` is then their health."""

    @property
    def rating_word(self) -> str:
        return next(word for rating, word in RATING_WORDS.items() if rating == self.rating)

    @property
    def parts(self) -> list[str]:
        """The text, with every second part a highlighted word."""
        return HIGHLIGHT.split(self.text, MOST_OF_EACH) if self.kind in ("note", "event") else [self.text]


def line_view(piece: Piece, wear: Wear | None = None) -> LineView:
    wear = wear or _UNWORN
    note_line = as_played(piece.note_line, wear)
    return LineView(
        line=piece.key,
        kind=note_line.kind,
        text=note_line.text,
        detail=note_line.detail,
        rating=note_line.rating,
        count=note_line.count,
        resilience=tuple(ResilienceView(*track) for track in tracks(note_line, wear)),
        mob=wear.mob,
        left=uses_left(note_line, wear),
        max=note_line.most,
        conditions=note_line.conditions[:MOST_OF_EACH],
        owner=piece.owner,
        stats=note_line.stats,
    )


_UNWORN = Wear(id=line_id("none", "none"), scenario="none", line="none")


class Marks:
    """All that play has done to one scenario, looked up once for its many lines."""

    def __init__(self, look: Look, scenario: Scenario) -> None:
        self.look = look
        self.scenario = scenario
        self.secrecy = Secrecy(look, scenario)
        self._wear = {each.line: each for each in look.find(Wear, "scenario", scenario.id)}

    def line(self, piece: Piece) -> LineView:
        look, wear = self.look, self._wear.get(piece.key, _UNWORN)
        seen = as_seen(look, piece, as_played(piece.note_line, wear), look.viewer)
        line = line_view(replace(piece, note_line=seen), wear if wear.conditions is None else wear.but(conditions=None))
        foes = foes_on(look, wear, look.viewer)
        # Foes that are all hidden leave the line reading as it did, or it would tell that they have come.
        if not foes:
            return line
        health = tuple(ResilienceView(*foe.health) for foe in foes if foe.health)
        return replace(line, resilience=health, foes=tuple(foes))
