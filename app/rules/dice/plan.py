"""A roll that has not been made yet."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from app.rules.formulas import first_notation
from app.rules.formulas.formula import Formula, Natural
from app.rules.formulas.notation import MAX_LENGTH, check_formula, parse, refusal_of, without_label
from app.rules.formulas.writing import notation_of
from app.rules.record import Value

Grammar = Literal[1, 2]
"""Which notation a stored formula is in. What 0.1.0 stored does not say, and is in the first."""
FIRST_GRAMMAR: Grammar = 1
GRAMMAR: Grammar = 2


def read_in(grammar: Grammar, text: str) -> Formula:
    return first_notation.parse(text) if grammar == FIRST_GRAMMAR else parse(text)


def without_goal(notation: str) -> str:
    return notation_of(replace(parse(notation), goal=None))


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
    matches: str | None = None
    """The id of a roll whose result, as it stands, is this one's goal."""
    hides_goal: bool = False
    """Only the GM sees its goal, and whether it was met."""
    private: bool = False
    """Only the GM and the seat that rolls see it."""
    grammar: Grammar = GRAMMAR

    @property
    def notation(self) -> str:
        return (first_notation.without_label if self.grammar == FIRST_GRAMMAR else without_label)(self.formula)

    @property
    def title(self) -> str:
        return self.label or read_in(self.grammar, self.formula).label

    @property
    def is_plain(self) -> bool:
        """Nothing but a formula, and one that the tray can roll today."""
        return self == RollPlan(formula=self.formula, grammar=self.grammar) and not refusal_of(self.formula)

    def read(self) -> Formula:
        return replace(read_in(self.grammar, self.formula), label="", naturals=self.naturals)
