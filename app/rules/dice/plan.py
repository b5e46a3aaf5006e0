"""A roll that has not been made yet."""

from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from app.rules.formulas.formula import Formula, Natural
from app.rules.formulas.notation import MAX_LENGTH, check_formula, parse, without_label
from app.rules.record import Value


def _readable(text: str) -> str:
    check_formula(text)
    return text.strip()


Written = Annotated[str, StringConstraints(max_length=MAX_LENGTH), AfterValidator(_readable)]
"""A formula, as a field of an action. Nonsense is refused as the action is parsed."""


class RollPlan(Value):
    """What to roll and why. The same plan gives a button its odds and a rule its roll."""

    formula: str
    label: str = ""
    """Left blank, it is the formula's own."""
    by: str = ""
    """Who rolls, where that is not the seat itself: a character, a foe, a location."""
    purpose: dict[str, str | int] = Field(default_factory=dict)
    """A note for the system that asked for the roll, such as whom the damage is for. The tray never reads it."""
    naturals: tuple[Natural, ...] = ()
    takes_steps: bool = True
    opposes: str | None = None
    """The id of an earlier roll that this one has to beat."""

    @property
    def notation(self) -> str:
        return without_label(self.formula)

    @property
    def title(self) -> str:
        return self.label or parse(self.formula).label

    @property
    def is_plain(self) -> bool:
        """Nothing but a formula, as the tray rolls it."""
        return self == RollPlan(formula=self.formula)

    def read(self) -> Formula:
        return replace(parse(self.formula), label="", naturals=self.naturals)
