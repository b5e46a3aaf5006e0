"""What the log says about a roll."""

from typing import Self

from app.rules.dice.plan import FIRST_GRAMMAR, Grammar
from app.rules.dice.rolls import Makeup, Roll, Steps
from app.rules.formulas.reading import signed
from app.rules.line import Line
from app.rules.viewer import Viewer


class SpentUnseen(Line):
    """What the table sees of a secret roll that moved points or the meter, which are public."""

    logged_as = "spend"

    paid: str = ""
    tension: bool = False

    def text(self) -> str:
        return "; ".join(filter(None, ("The tension was spent" * self.tension, self.paid)))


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

    @classmethod
    def of(cls, roll: Roll, **more: object) -> Self:
        fields = {
            "who": roll.who,
            "notation": roll.plan.notation,
            "grammar": roll.plan.grammar,
            "title": roll.plan.title,
            "faces": roll.result.faces,
            "dropped": tuple(place for place, die in enumerate(roll.result.dice) if die.dropped),
            "rerolled": tuple(place for place, die in enumerate(roll.result.dice) if die.rerolled),
            "steps": roll.steps,
            "outcome": roll.outcome,
            "real": roll.real,
            "secret": roll.secret,
        }
        return cls.model_validate(fields | more)

    def _makeup(self) -> Makeup:
        """Hidden tension is left out by default, so that a line which quotes this one cannot give it away."""
        whole = Makeup(self.notation, self.steps)
        return whole if self.emptied_meter or self.secret else whole.without_tension(self.grammar)

    def text(self) -> str:
        notation, all_steps = self._makeup()
        fates = dict.fromkeys(self.dropped, " dropped") | dict.fromkeys(self.rerolled, " rerolled")
        faces = ", ".join(signed(face) + fates.get(place, "") for place, face in enumerate(self.faces))
        how = " with real dice" * self.real + " in secret" * self.secret
        what = f"{notation} for {self.title}" if self.title else notation
        notes = "".join(f"; {note}" for note in (*(steps.text() for steps in all_steps), self.paid) if note)
        return f"{self.who} rolled {what}{how}: {self.outcome} ({faces}){notes}"

    def shown_to(self, viewer: Viewer) -> Line | None:
        if viewer.is_gm:
            # The GM reads hidden tension as everyone would have read a public meter.
            hidden = not (self.secret or self.emptied_meter) and any(each.source == "tension" for each in self.steps)
            return self.but(emptied_meter=True) if hidden else self
        if not self.secret:
            return self
        return SpentUnseen(paid=self.paid, tension=self.emptied_meter) if self.paid or self.emptied_meter else None
