"""A roll on the table: its dice, its steps, and boosting it afterwards."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, field_validator

from app.rules.dice.boosts import Boostable, Boosting, Standing, may_see_roll, no_such_roll
from app.rules.dice.plan import FIRST_GRAMMAR, GRAMMAR, Grammar, RollPlan, read_in, without_goal
from app.rules.formulas.formula import Formula, Goal
from app.rules.formulas.reading import signed
from app.rules.formulas.rolling import Result, add_step, faces_shown
from app.rules.formulas.steps import Changed, Step, describe_change
from app.rules.formulas.writing import notation_of
from app.rules.invariants import must
from app.rules.reader import Reader
from app.rules.record import Value
from app.rules.refusal import NotNow, NotYours, Refusal
from app.rules.seat import PLAYER_COLOURS, Seat
from app.rules.table import Table
from app.rules.tension.meter import meter_of
from app.rules.viewer import TV, Viewer
from app.rules.words import counted

ROLLS_IN_PLAY = 30

Theme = Literal["with", "against"]


class Steps(Value):
    """Steps from one source: `reason` "with the theme of Weir", `effect` "+3 dice". A merit's is its phrase."""

    source: Literal["theme", "tension", "boost", "merit"]
    count: int
    reason: str
    effect: str
    secret: bool | None = None
    """For tension: whether the meter was the GM's alone. Rolls stored by 0.1.0 do not say."""
    gain: tuple[Changed, int] | None = None
    """For a merit, in place of `effect`: what it changed, and by how much."""

    @classmethod
    def of_merit(cls, words: str, step: Step) -> Self:
        return cls(source="merit", count=1, reason=words, effect="", gain=(step.changes, step.worth))

    def text(self) -> str:
        if self.gain:
            return f"{describe_change(*self.gain)} from “{self.reason}”"
        return f"{self.effect} {self.reason}"


def score_text(total: int, is_pool: bool) -> str:
    return counted(total, "success", "successes") if is_pool else signed(total)


def outcome_text(total: int, is_pool: bool, success: bool | None) -> str:
    """`2 successes, enough`, or `15, a success`."""
    verdicts = ("not enough", "enough") if is_pool else ("a failure", "a success")
    return score_text(total, is_pool) + ("" if success is None else f", {verdicts[success]}")


def extra_die_text(faces: Sequence[int], real: bool) -> str:
    return f"{'a real' if real else 'an'} extra die shows {', '.join(map(signed, faces))}"


class Makeup(NamedTuple):
    """What a roll is said to be made of."""

    notation: str
    steps: tuple[Steps, ...]

    def without_tension(self, grammar: Grammar = GRAMMAR) -> "Makeup":
        """The tension goes into the notation, since `2d10` beside five dice would give it away."""
        spent = [steps.count for steps in self.steps if steps.source == "tension"]
        if not spent:
            return self
        others = tuple(steps for steps in self.steps if steps.source != "tension")
        return Makeup(notation_of(read_in(grammar, self.notation).stepped(*spent)), others)


class Verdict(NamedTuple):
    goal: Goal | None = None
    success: bool | None = None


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

    @field_validator("plan", mode="before")
    @classmethod
    def _as_it_was_read(cls, plan: object) -> object:
        """A plan made in code is in today's notation. A stored one that does not say is from before there were two."""
        return {"grammar": FIRST_GRAMMAR} | plan if isinstance(plan, dict) else plan

    @property
    def secret(self) -> bool:
        return isinstance(self, SecretRoll)

    @property
    def only_for(self) -> str | None:
        """The one player who shares a private roll with the GM."""
        return self.seat if self.plan.private else None

    def is_seen_by(self, viewer: Viewer) -> bool:
        return may_see_roll(viewer, self.secret, self.only_for)

    @property
    def formula(self) -> Formula:
        """As it stands, with every step."""
        return self.plan.read().stepped(*(steps.count for steps in self.steps))

    @property
    def score(self) -> str:
        return score_text(self.result.total, bool(self.plan.read().pool))

    @property
    def outcome(self) -> str:
        """By its own formula, whoever is looking. What a viewer may read comes from `verdict`."""
        return self.outcome_if(self.result.success)

    @property
    def is_a_lone_die(self) -> bool:
        """Whether the total is just what its one die shows. A pool's is a count, even where the numbers agree."""
        return self.result.faces == (self.result.total,) and not self.formula.pool

    def outcome_if(self, success: bool | None) -> str:
        outcome = outcome_text(self.result.total, bool(self.plan.read().pool), success)
        return f"{outcome}, natural {self.result.natural}" if self.result.natural else outcome

    def hides_goal(self, viewer: Viewer) -> bool:
        return self.plan.hides_goal and not viewer.is_gm

    def verdict(self, table: Reader, viewer: Viewer) -> Verdict:
        """What it needed and whether it got that, as far as this viewer may know."""
        if self.hides_goal(viewer):
            return Verdict()
        if self.plan.matches and (rival := _any_roll(table, self.plan.matches)):
            return Verdict(Goal(rival.result.total), self.result.total >= rival.result.total)
        return Verdict(self.formula.goal, self.result.success)

    def check(self, table: Reader) -> None:
        handfuls = {handful.position: handful for handful in self.plan.read().handfuls}
        must({die.handful for die in self.result.dice} == set(handfuls), "a roll with dice that are not its own")
        shown = all(die.face in faces_shown(handfuls[die.handful]) for die in self.result.dice)
        must(shown, "a face that no die has")

    def hides_tension(self, table: Reader, viewer: Viewer) -> bool:
        """A roll that does not say whether its tension was a secret is as secret as the meter is now."""
        spent = next((steps for steps in self.steps if steps.source == "tension"), None)
        if spent is None or viewer.is_gm:
            return False
        return meter_of(table) != "public" if spent.secret is None else spent.secret

    def makeup(self, table: Reader, viewer: Viewer) -> Makeup:
        whole = Makeup(self.plan.notation, self.steps)
        shown = whole.without_tension(self.plan.grammar) if self.hides_tension(table, viewer) else whole
        return shown._replace(notation=without_goal(shown.notation)) if self.hides_goal(viewer) else shown

    @classmethod
    def at_hand(cls, table: Reader, seat: Seat) -> Sequence[Boostable]:
        latest = latest_roll_of(table, seat.viewer)
        return [latest] if latest and latest.stored_as == cls.stored_as else []

    def boost_refusal(self, table: Reader, seat: Seat) -> Refusal | None:
        if not self.is_seen_by(seat.viewer):
            return no_such_roll()
        if not seat.is_gm and seat.id != self.seat:
            return NotYours("not_yours", "You can boost only your own rolls. Toss them a point instead.")
        if not self.plan.takes_steps:
            return takes_no_steps()
        if self.settled:
            return NotNow("roll_settled", "That roll has been acted on. Undo that first, or boost the next one.")
        return None

    def standing(self, table: Reader) -> Standing:
        has_target = bool(self.target and table.get(Seat, self.target))
        name = f"{self.who}: {self.public_title(table)}"
        return Standing(name, self._public_outcome(table), self.plan.read().step, has_target)

    def _public_outcome(self, table: Reader) -> str:
        return self.outcome_if(self.verdict(table, TV).success)

    def public_title(self, table: Reader) -> str:
        return self.plan.title or self.makeup(table, TV).notation

    def with_step(self, table: Table, step: Steps, face: int | None) -> Self:
        """One step better, after it was rolled. `face` is a real extra die."""
        return self.but(steps=(*self.steps, step), result=add_step(self.formula, self.result, table, face))

    def boost(self, table: Table, actor: Seat, target: str | None, face: int | None) -> Boosting:
        target = self._paid_for_boost(table.glance, target)
        formula = self.formula
        step = Steps(source="boost", count=1, reason=f"boosted by {actor.name}", effect=formula.step.describe(1))
        boosted = table.put(self.with_step(table, step, face))
        extra = boosted.result.faces[len(self.result.dice) :]
        change = extra_die_text(extra, face is not None) if extra else step.effect
        whose = "their" if actor.name == self.who else f"{self.who}’s"
        roll = f"{whose} {self.public_title(table.glance)} roll"
        effect = f"{change}, for {boosted._public_outcome(table.glance)}"
        return Boosting(target, roll, effect, self.secret, self.only_for)

    def _paid_for_boost(self, table: Reader, named: str | None) -> str | None:
        """The roll's own target, while still seated."""
        own = table.get(Seat, self.target) if self.target else None
        if own and named not in (None, own.id):
            raise NotNow("wrong_target", f"That roll is against {own.name}. Boost it without naming anyone else.")
        return own.id if own else named


class SecretRoll(Roll):
    """A kind of its own, so that the GM's secrets never push the players' rolls out of play."""

    stored_as = "secret_rolls"
    found_by = ("only_for",)


def takes_no_steps() -> NotNow:
    return NotNow("no_steps", "That roll is never modified. Make it without boosts, merit, theme or tension.")


def _any_roll(table: Reader, id: str) -> Roll | None:
    return table.get(Roll, id) or table.get(SecretRoll, id)


def find_roll(table: Reader, id: str, viewer: Viewer) -> Roll | None:
    roll = _any_roll(table, id)
    return roll if roll and roll.is_seen_by(viewer) else None


def need_roll(table: Reader, id: str, viewer: Viewer) -> Roll:
    return find_roll(table, id, viewer) or table.need(Roll, id)


def check_roll_exists(table: Reader, id: str, viewer: Viewer) -> None:
    need_roll(table, id, viewer)


def rolls_seen_by(table: Reader, viewer: Viewer) -> list[Roll]:
    """Newest first."""
    rolls = table.all(Roll)
    if viewer.is_gm:
        rolls += table.all(SecretRoll)
    elif viewer.seat:
        rolls += table.find(SecretRoll, "only_for", viewer.seat)
    return sorted(rolls, key=lambda roll: -roll.serial)


def latest_roll_of(table: Reader, viewer: Viewer) -> Roll | None:
    return next((roll for roll in rolls_seen_by(table, viewer) if roll.seat == viewer.seat), None)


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
