"""Spending a point for one step on a roll, made in the app or not."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from app.rules.action import Action, Who
from app.rules.dice.house_rules import check_real_dice
from app.rules.fields import Id
from app.rules.formulas.steps import Step
from app.rules.line import Line
from app.rules.points.boosts import pay_for_boosts
from app.rules.points.stash import is_dealt_in
from app.rules.reader import Reader
from app.rules.record import Record, kinds_of
from app.rules.refusal import NotFound, Refusal
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer

ExtraFace = Annotated[int, Field(ge=-1, le=1000)]


def may_see_roll(viewer: Viewer, secret: bool, only_for: str | None) -> bool:
    """`only_for` is the player who shares a private roll with the GM."""
    return viewer.is_gm or not secret or (only_for is not None and viewer.seat == only_for)


class Boosting(NamedTuple):
    """What a boost did to a roll."""

    target: str | None
    """The seat that the roll is against, which decides who gets the point."""
    roll: str
    """Follows "Ana boosted": `their Climb roll`."""
    effect: str
    """Such as `an extra die shows 9, for 3 successes`."""
    secret: bool = False
    """Only the GM may see `roll` and `effect`."""
    only_for: str | None = None
    """A player who may see them too."""


class Standing(NamedTuple):
    """A roll as it is offered for a boost."""

    name: str
    result: str
    step: Step
    has_target: bool
    """Who gets the point is settled already."""


class Boostable(Record):
    """A roll made in the app. Each system's rolls say for themselves who may boost them and what a step does."""

    @classmethod
    def at_hand(cls, table: Reader, seat: Seat) -> Sequence["Boostable"]:
        """The few rolls of this kind that a seat is likely to mean when it taps Boost."""
        raise NotImplementedError

    def boost_refusal(self, table: Reader, seat: Seat) -> Refusal | None:
        """Why this seat may not boost it, its points aside (`no_such_roll` where it is a secret)."""
        raise NotImplementedError

    def may_boost(self, table: Reader, seat: Seat) -> bool:
        return self.boost_refusal(table, seat) is None

    def check_step(self, table: Table, seat: Seat, spent: str) -> None:
        """Refuses a step that this seat may not add, and warns where what is `spent` on it would be wasted."""
        if refusal := self.boost_refusal(table, seat):
            raise refusal
        if not self.can_improve(table.glance):
            table.warn(f"That roll already does all that it can, so the {spent} would change nothing.")

    def can_improve(self, table: Reader) -> bool:
        """False once no number of steps would change what the roll does."""
        return True

    def standing(self, table: Reader) -> Standing:
        raise NotImplementedError

    def boost(self, table: Table, actor: Seat, target: str | None, face: int | None) -> Boosting:
        """Add one step. The caller has run `check_step`, and pays."""
        raise NotImplementedError


def worth_boosting(table: Reader, seat: Seat, roll: Boostable) -> bool:
    """Whether a point of this seat's could still change the roll."""
    return is_dealt_in(table, seat) and roll.may_boost(table, seat) and roll.can_improve(table)


def rolls_to_boost(table: Reader, seat: Seat) -> list[Boostable]:
    """Newest first."""
    rolls = (roll for kind in kinds_of(Boostable) for roll in kind.at_hand(table, seat))
    return sorted((roll for roll in rolls if worth_boosting(table, seat, roll)), key=lambda roll: -roll.serial)


class Boosted(Line):
    logged_as = "boost"

    who: str
    paid_to: str
    roll: str = ""
    effect: str = ""
    secret: bool = False
    only_for: str | None = None

    def text(self) -> str:
        paid = f"{self.who} boosted {self.roll or 'a roll'}, paying 1 to {self.paid_to}"
        return f"{paid}: {self.effect}" if self.effect else paid

    def shown_to(self, viewer: Viewer) -> Line:
        may_know = may_see_roll(viewer, self.secret, self.only_for)
        return self if may_know else Boosted(who=self.who, paid_to=self.paid_to)


def no_such_roll() -> NotFound:
    return NotFound("not_found", "There is no such roll in play. Boost a newer one.")


def _roll(table: Table, id: str) -> Boostable:
    for kind in kinds_of(Boostable):
        if roll := table.get(kind, id):
            return roll
    raise no_such_roll()


class Boost(Action):
    """Spend 1 point for one step. `target` is the seat that the roll is against; `face` is a real extra die."""

    type: Literal["boost"]
    who = Who.ANYONE
    needs_session = True
    target: Id | None = None
    roll: Id | None = None
    face: ExtraFace | None = None

    @model_validator(mode="after")
    def _face_needs_a_roll(self) -> Self:
        if self.face is not None and self.roll is None:
            raise ValueError("A real die goes with a roll made in the app. Name the roll, or leave the face out.")
        return self

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return is_dealt_in(table, seat)

    def play(self, table: Table, actor: Seat) -> Line:
        if self.target:
            table.glance.check_exists(Seat, self.target)
        if self.roll is None:
            return Boosted(who=actor.name, paid_to=pay_for_boosts(table, actor, self.target))
        if self.face is not None:
            check_real_dice(table)
        boosted = _roll(table, self.roll)
        boosted.check_step(table, actor, "point")
        target, roll, effect, secret, only_for = boosted.boost(table, actor, self.target, self.face)
        paid_to = pay_for_boosts(table, actor, target)
        return Boosted(who=actor.name, paid_to=paid_to, roll=roll, effect=effect, secret=secret, only_for=only_for)
