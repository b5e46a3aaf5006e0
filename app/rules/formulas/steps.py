"""What a step is worth. Cool points, locations and tension all change a roll through here."""

from enum import Enum
from typing import Literal

Changed = Literal["dice", "total", "target"]


def describe_change(changes: Changed, by: int) -> str:
    """Such as "+2 dice", "−4" or "target +10"."""
    amount = f"{by:+}".replace("-", "−")
    if changes == "dice":
        return f"{amount} {'die' if abs(by) == 1 else 'dice'}"
    return f"target {amount}" if changes == "target" else amount


class Step(Enum):
    """One step, for each kind of roll: what it changes, and by how much."""

    POOL = ("dice", 1)
    D20_TOTAL = ("total", 2)
    TOTAL = ("total", 1)
    UNDER_D20 = ("target", 2)
    UNDER_D100 = ("target", 10)
    UNDER = ("target", 1)

    def __init__(self, changes: Changed, worth: int) -> None:
        self.changes = changes
        self.worth = worth

    @classmethod
    def for_total(cls, sides: int) -> "Step":
        return cls.D20_TOTAL if sides == 20 else cls.TOTAL

    @classmethod
    def for_under(cls, sides: int) -> "Step":
        return {20: cls.UNDER_D20, 100: cls.UNDER_D100}.get(sides, cls.UNDER)

    @property
    def adds_dice(self) -> bool:
        return self is Step.POOL

    def apply(self, value: int, steps: int) -> int:
        """A pool's number of dice, a total or a roll-under target, after `steps` (which may be negative)."""
        moved = value + steps * self.worth
        return max(1, moved) if self is Step.POOL else moved

    def describe(self, steps: int) -> str:
        return describe_change(self.changes, steps * self.worth)
