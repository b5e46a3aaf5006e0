"""A roll on the table: its dice, its steps, and boosting it afterwards."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.dice.boosts import Boostable, Boosting, no_such_roll
from app.rules.dice.plan import RollPlan
from app.rules.formulas.formula import Formula
from app.rules.formulas.reading import signed
from app.rules.formulas.rolling import Result, add_step
from app.rules.invariants import must
from app.rules.reader import Reader
from app.rules.record import Value
from app.rules.refusal import NotNow, NotYours
from app.rules.seat import PLAYER_COLOURS, Seat
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.rules.words import counted

ROLLS_IN_PLAY = 30

Theme = Literal["with", "against"]


class Steps(Value):
    """Steps from one source: `reason` "with the theme of Weir", `effect` "+3 dice"."""

    source: Literal["theme", "tension", "boost"]
    count: int
    reason: str
    effect: str

    def text(self) -> str:
        return f"{self.effect} {self.reason}"


class Roll(Boostable):
    stored_as = "rolls"
    noun = "roll"
    latest = ROLLS_IN_PLAY

    seat: str
    who: str
    colour: Annotated[int, Field(ge=0, le=PLAYER_COLOURS)]
    plan: RollPlan
    steps: tuple[Steps, ...] = ()
    result: Result
    real: bool = False
    theme: Theme | None = None
    target: str | None = None
    settled: bool = False
    """Its result has been acted on, as when damage is applied, so it can no longer be boosted."""

    @property
    def secret(self) -> bool:
        return isinstance(self, SecretRoll)

    @property
    def formula(self) -> Formula:
        """As it stands, with every step."""
        return self.plan.read().stepped(*(steps.count for steps in self.steps))

    @property
    def score(self) -> str:
        total = self.result.total
        return counted(total, "success", "successes") if self.plan.read().pool else signed(total)

    @property
    def outcome(self) -> str:
        """`2 successes, enough`, or `15, a success`."""
        verdicts = ("not enough", "enough") if self.plan.read().pool else ("a failure", "a success")
        verdict = "" if self.result.success is None else verdicts[self.result.success]
        natural = self.result.natural and f"natural {self.result.natural}"
        return ", ".join(filter(None, (self.score, verdict, natural)))

    def check(self, table: Reader) -> None:
        handfuls = {handful.position: handful for handful in self.plan.read().handfuls}
        must({die.handful for die in self.result.dice} == set(handfuls), "a roll with dice that are not its own")
        must(all(die.face in handfuls[die.handful].faces for die in self.result.dice), "a face that no die has")

    def boost(self, table: Table, actor: Seat, target: str | None, face: int | None) -> Boosting:
        self._check_may_boost(actor)
        target = self._paid_for_boost(table.glance, target)
        formula = self.formula
        step = Steps(source="boost", count=1, reason=f"boosted by {actor.name}", effect=formula.step.describe(1))
        result = add_step(formula, self.result, table, face)
        boosted = table.put(self.but(steps=(*self.steps, step), result=result))
        extra = ", ".join(signed(face) for face in result.faces[len(self.result.dice) :])
        change = f"{'a real' if face is not None else 'an'} extra die shows {extra}" if extra else step.effect
        whose = "their" if actor.name == self.who else f"{self.who}’s"
        roll = f"{whose} {self.plan.title or self.plan.notation} roll"
        return Boosting(target, roll, f"{change}, for {boosted.outcome}", self.secret)

    def _paid_for_boost(self, table: Reader, named: str | None) -> str | None:
        """The roll's own target, while still seated."""
        own = table.get(Seat, self.target) if self.target else None
        if own and named not in (None, own.id):
            raise NotNow("wrong_target", f"That roll is against {own.name}. Boost it without naming anyone else.")
        return own.id if own else named

    def _check_may_boost(self, actor: Seat) -> None:
        if self.secret and not actor.is_gm:
            raise no_such_roll()
        if not actor.is_gm and actor.id != self.seat:
            raise NotYours("not_yours", "You can boost only your own rolls. Toss them a point instead.")
        if not self.plan.takes_steps:
            raise takes_no_steps()
        if self.settled:
            raise NotNow("roll_settled", "That roll has been acted on. Undo that first, or boost the next one.")


class SecretRoll(Roll):
    """A kind of its own, so that the GM's secrets never push the players' rolls out of play."""

    stored_as = "secret_rolls"


def takes_no_steps() -> NotNow:
    return NotNow("no_steps", "That roll is never modified. Make it without boosts, theme or tension.")


def find_roll(table: Reader, id: str, viewer: Viewer) -> Roll | None:
    return table.get(Roll, id) or (table.get(SecretRoll, id) if viewer.is_gm else None)


def need_roll(table: Reader, id: str, viewer: Viewer) -> Roll:
    return find_roll(table, id, viewer) or table.need(Roll, id)


def check_roll_exists(table: Reader, id: str, viewer: Viewer) -> None:
    need_roll(table, id, viewer)


def rolls_seen_by(table: Reader, viewer: Viewer) -> list[Roll]:
    """Newest first."""
    rolls = [*table.all(Roll), *(table.all(SecretRoll) if viewer.is_gm else ())]
    return sorted(rolls, key=lambda roll: -roll.serial)


def settle(table: Table, roll: Roll) -> Roll:
    """For the tap that acts on a roll, such as applying its damage: it works once, and ends the boosting."""
    if roll.settled:
        raise NotNow("roll_settled", "That roll has been acted on already. Roll again for more.")
    return table.put(roll.but(settled=True))


def winner(roll: Roll, rival: Roll) -> Roll | None:
    """Of two opposed rolls, the higher as they stand now. A tie has none."""
    if roll.result.total == rival.result.total:
        return None
    return max(roll, rival, key=lambda each: each.result.total)
