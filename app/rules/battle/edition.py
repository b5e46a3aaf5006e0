"""What the two editions have in common: the questions that a battle asks of its dice."""

from collections.abc import Hashable, Mapping
from typing import Protocol

from app.rules.chance import Dice
from app.rules.record import Value


class Throw(Value):
    """The dice of one roll, as they lie."""

    faces: tuple[int, ...] = ()
    counted: int | None = None
    """Successes counted on real dice, whose faces the app never saw."""
    real: bool = False
    boosts: int = 0


class Term(Value):
    amount: int
    label: str
    taken: bool = False
    """Subtracted, which shows even when the amount is 0."""


class Sum(Value):
    """A result with its working, so that nobody has to take it on trust."""

    terms: tuple[Term, ...]
    verdict: str = ""

    @property
    def total(self) -> int:
        return sum(-term.amount if term.taken else term.amount for term in self.terms)

    def text(self) -> str:
        terms = " ".join(f"{'−' if term.taken else '+'} {term.amount} {term.label}" for term in self.terms)
        total = f"{self.total}".replace("-", "−")
        return f"{terms.removeprefix('+ ')} = {total}" + (f", {self.verdict}" if self.verdict else "")


class Blow(Value):
    """What one side's chaos roll does at the Reckoning."""

    working: Sum
    damage: int
    own_loss: int = 0


class Recovery(Value):
    """What a casualty roll gives back. It is negative where the roll costs more Size."""

    working: Sum
    size: int


class Edition(Hashable, Protocol):
    """Hashable, so that odds can be cached by it."""

    @property
    def title(self) -> str: ...

    @property
    def factor_names(self) -> Mapping[str, str]: ...

    @property
    def chaos_dice(self) -> int: ...

    @property
    def takes_modifier(self) -> bool:
        """Whether the GM can add to a casualty roll."""

    def casualty_dice(self, loss: int, won: bool) -> int: ...

    def results(self, count: int) -> range:
        """What real dice can come to."""

    def roll(self, dice: Dice, count: int) -> Throw: ...

    def enter(self, result: int, count: int) -> Throw:
        """Take real dice, or refuse a result that they cannot show."""

    def boost(self, throw: Throw, dice: Dice, face: int | None) -> Throw:
        """One step more, keeping the dice already rolled."""

    def score(self, throw: Throw) -> int: ...

    def describe(self, throw: Throw) -> str: ...

    def blow(self, throw: Throw, offence: int, defence: int) -> Blow:
        """`defence` is the enemy's. A point of it always cancels a point of offence, which the odds rely on."""

    def recovery(self, throw: Throw, loss: int, won: bool, modifier: int) -> Recovery: ...

    def chaos_chances(self) -> Mapping[Throw, float]:
        """Every distinct chaos roll, with its chance."""
