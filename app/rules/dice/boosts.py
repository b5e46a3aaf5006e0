"""Spending a point for one step on a roll, made in the app or not."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from app.rules.action import Action, Who
from app.rules.dice.house_rules import check_real_dice
from app.rules.fields import Id
from app.rules.line import Line
from app.rules.points.boosts import pay_for_boosts
from app.rules.points.stash import is_dealt_in
from app.rules.reader import Reader
from app.rules.record import KINDS, Record
from app.rules.refusal import NotFound
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer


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


class Boostable(Record):
    """A roll made in the app. Each system's rolls say for themselves who may boost them and what a step does."""

    def boost(self, table: Table, actor: Seat, target: str | None, face: int | None) -> Boosting:
        """Add one step, or refuse (`no_such_roll` where it is a secret). The caller pays."""
        raise NotImplementedError


class Boosted(Line):
    logged_as = "boost"

    who: str
    paid_to: str
    roll: str = ""
    effect: str = ""
    secret: bool = False

    def text(self) -> str:
        paid = f"{self.who} boosted {self.roll or 'a roll'}, paying 1 to {self.paid_to}"
        return f"{paid}: {self.effect}" if self.effect else paid

    def shown_to(self, viewer: Viewer) -> Line:
        return Boosted(who=self.who, paid_to=self.paid_to) if self.secret and not viewer.is_gm else self


def no_such_roll() -> NotFound:
    return NotFound("not_found", "There is no such roll in play. Boost a newer one.")


def _roll(table: Table, id: str) -> Boostable:
    for kind in KINDS.values():
        if issubclass(kind, Boostable) and (roll := table.get(kind, id)):
            return roll
    raise no_such_roll()


class Boost(Action):
    """Spend 1 point for one step. `target` is the seat that the roll is against; `face` is a real extra die."""

    type: Literal["boost"]
    who = Who.ANYONE
    needs_session = True
    target: Id | None = None
    roll: Id | None = None
    face: Annotated[int, Field(ge=-1, le=1000)] | None = None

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
        target, roll, effect, secret = _roll(table, self.roll).boost(table, actor, self.target, self.face)
        paid_to = pay_for_boosts(table, actor, target)
        return Boosted(who=actor.name, paid_to=paid_to, roll=roll, effect=effect, secret=secret)
