"""What the log says about a roll."""

from typing import Self

from app.rules.dice.plan import FIRST_GRAMMAR, Grammar, without_goal
from app.rules.dice.rolls import Makeup, Roll, Steps
from app.rules.formulas.reading import signed
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Value
from app.rules.seat import gm_of
from app.rules.viewer import Viewer


class SpentUnseen(Line):
    """What the table sees of a secret roll that moved points or the meter, which are public."""

    logged_as = "spend"

    paid: str = ""
    tension: bool = False

    def text(self) -> str:
        return "; ".join(filter(None, ("The tension was spent" * self.tension, self.paid)))


class WithGoal(Value):
    """How the GM reads a roll whose goal is hidden."""

    notation: str
    outcome: str


class Rolled(Line):
    logged_as = "roll"

    who: str
    notation: str
    title: str = ""
    faces: tuple[int, ...]
    dropped: tuple[int, ...] = ()
    """Places in `faces`."""
    rerolled: tuple[int, ...] = ()
    """Those of the dropped whose place another die took."""
    steps: tuple[Steps, ...] = ()
    outcome: str
    real: bool = False
    secret: bool = False
    paid: str = ""
    emptied_meter: bool = False
    """It spent tension that the whole table could see."""
    grammar: Grammar = FIRST_GRAMMAR
    only_for: str | None = None
    """The one player who shares a private roll with the GM."""
    with_goal: WithGoal | None = None
    lone_die: bool = False
    """Its one face is its total, which need not be said twice."""

    @classmethod
    def of(cls, table: Reader, roll: Roll, **more: object) -> Self:
        outcome = roll.outcome_if(roll.verdict(table, gm_of(table).viewer).success)
        fields: dict[str, object] = {
            "who": roll.who,
            "notation": roll.plan.notation,
            "grammar": roll.plan.grammar,
            "title": roll.plan.title,
            "faces": roll.result.faces,
            "dropped": tuple(place for place, die in enumerate(roll.result.dice) if die.dropped),
            "rerolled": tuple(place for place, die in enumerate(roll.result.dice) if die.rerolled),
            "steps": roll.steps,
            "outcome": outcome,
            "lone_die": roll.is_a_lone_die,
            "real": roll.real,
            "secret": roll.secret and not roll.only_for,
            "only_for": roll.only_for,
        }
        if roll.plan.hides_goal:
            fields["with_goal"] = WithGoal(notation=roll.plan.notation, outcome=outcome)
            fields |= {"notation": without_goal(roll.plan.notation), "outcome": roll.outcome_if(None)}
        return cls.model_validate(fields | more)

    def _makeup(self) -> Makeup:
        """Hidden tension is left out by default, so that a line which quotes this one cannot give it away."""
        whole = Makeup(self.notation, self.steps)
        return whole if self.emptied_meter or self.secret else whole.without_tension(self.grammar)

    def text(self) -> str:
        notation, all_steps = self._makeup()
        fates = dict.fromkeys(self.dropped, " dropped") | dict.fromkeys(self.rerolled, " rerolled")
        faces = ", ".join(signed(face) + fates.get(place, "") for place, face in enumerate(self.faces))
        how = " with real dice" * self.real + " in secret" * self.secret + " in private" * self.is_private
        what = f"{notation} for {self.title}" if self.title else notation
        notes = "".join(f"; {note}" for note in (*(steps.text() for steps in all_steps), self.paid) if note)
        result = self.outcome if self.lone_die else f"{self.outcome} ({faces})"
        return f"{self.who} rolled {what}{how}: {result}{notes}"

    @property
    def is_private(self) -> bool:
        return self.only_for is not None

    def shown_to(self, viewer: Viewer) -> Line | None:
        if viewer.is_gm:
            # The GM reads hidden tension as everyone would have read a public meter.
            hidden = not (self.secret or self.emptied_meter) and any(each.source == "tension" for each in self.steps)
            whole = self.but(**dict(self.with_goal)) if self.with_goal else self
            return whole.but(emptied_meter=True) if hidden else whole
        if not self.secret and self.only_for in (None, viewer.seat):
            return self.but(with_goal=None) if self.with_goal else self
        return SpentUnseen(paid=self.paid, tension=self.emptied_meter) if self.paid or self.emptied_meter else None
