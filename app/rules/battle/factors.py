"""The two sides, and the six factors that make up their Strength."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple, Protocol

from pydantic import Field

Side = Annotated[int, Field(ge=0, le=1)]
SIDES = (0, 1)

Factor = Literal["morale", "heaven", "earth", "leadership", "discipline", "weapons"]

MEANINGS: Mapping[Factor, str] = {
    "morale": "morale",
    "heaven": "weather and time of day",
    "earth": "ground",
    "leadership": "general",
    "discipline": "training and support",
    "weapons": "arms and technology",
}
"""Each finishes the question "Which army has the better ...?"."""

FACTORS = tuple(MEANINGS)

Quality = Literal["morale", "leadership", "discipline", "weapons"]
"""The factors that an army carries with it. Heaven and Earth belong to the day and the field."""

QUALITIES: tuple[Quality, ...] = ("morale", "leadership", "discipline", "weapons")
BEST_QUALITY = 3
CLEAR_LEAD = Fraction(1, 2)

Qualities = dict[Quality, Annotated[int, Field(ge=0, le=BEST_QUALITY)]]


class HasQualities(Protocol):
    @property
    def troops(self) -> int: ...

    @property
    def qualities(self) -> Mapping[Quality, int]: ...


class Rated(NamedTuple):
    """Stands for an army that is not yet raised."""

    troops: int
    qualities: Mapping[Quality, int] = {}


def enemy_of(side: int) -> int:
    return 1 - side


def strengths_from(factors: Mapping[Factor, int]) -> tuple[int, int]:
    holders = list(factors.values())
    return holders.count(0), holders.count(1)


def _standing(armies: Sequence[HasQualities], quality: Quality) -> Fraction:
    """A side follows its best general. Its other qualities are those of its average soldier."""
    rated = [(army.qualities.get(quality, 0), army.troops) for army in armies if army.troops]
    if not rated:
        return Fraction(0)
    if quality == "leadership":
        return Fraction(max(rating for rating, _ in rated))
    return Fraction(sum(rating * troops for rating, troops in rated), sum(troops for _, troops in rated))


def suggest_factors(first: Sequence[HasQualities], second: Sequence[HasQualities]) -> dict[Factor, int]:
    """The side that each quality gives its factor to, leaving out those where neither has a clear lead."""
    leads = {quality: _standing(first, quality) - _standing(second, quality) for quality in QUALITIES}
    return {quality: 0 if lead > 0 else 1 for quality, lead in leads.items() if abs(lead) >= CLEAR_LEAD}
