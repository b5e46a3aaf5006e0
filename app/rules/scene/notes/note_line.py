"""One line of scenario notes, as it was read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

Kind = Literal["title", "location", "note", "event", "rated", "character", "condition", "equipment"]
Rating = Literal["very_high", "high", "standard", "low", "very_low"]

RATINGS: dict[str, Rating] = {"!": "very_high", "+": "high", "*": "standard", "-": "low", "?": "very_low"}
RATING_WORDS = {rating: rating.replace("_", " ").capitalize() for rating in RATINGS.values()}

# These describe the character above them, if there is one. So does a stat line. Every other stands by itself.
DETAILS: frozenset[Kind] = frozenset({"rated", "condition", "equipment"})


@dataclass(frozen=True, slots=True)
class NoteLine:
    """A stat line (`:= 2 HP, claws (d4)`) is a note with `stats` set. Unlike any other note it belongs to the character
    above it, as a rated line does: `owners` gives it one. `stat_line` finds its health and attacks.
    """

    kind: Kind
    text: str = ""
    detail: str | None = None  # a location's description, or a character's type
    rating: Rating | None = None
    count: int = 1
    resilience: int | None = None
    left: int | None = None
    most: int | None = None
    conditions: tuple[str, ...] = ()
    stats: bool = False

    @property
    def is_detail(self) -> bool:
        return self.kind in DETAILS or self.stats


def owners(note_lines: Sequence[NoteLine]) -> Iterator[int | None]:
    """For each note line, the position of the character that it describes, if any."""
    character = None
    for position, note_line in enumerate(note_lines):
        if note_line.is_detail:
            yield character
        else:
            character = position if note_line.kind == "character" else None
            yield None
