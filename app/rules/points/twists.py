"""Plot twists, and the pledges with which players pool for them."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.entry import Trace
from app.rules.fields import Id, Points, Text
from app.rules.invariants import must
from app.rules.ledger import BANK
from app.rules.line import Line
from app.rules.points.stash import Stash, check_dealt_in, is_dealt_in, pay
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.refusal import NotNow, NotYours
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.words import quoted


class Twist(Record):
    stored_as = "twists"
    noun = "twist"

    text: Text
    price: Points
    proposer: str
    """A seat, which may have left since."""

    def check(self, table: Reader) -> None:
        pledged = sum(pledge.points for pledge in table.find(Pledge, "twist", self.id))
        must(pledged == table.balance(self.account) <= self.price, "a twist that does not hold what was pledged")


class Pledge(Record):
    stored_as = "pledges"
    noun = "pledge"
    found_by = ("twist", "seat", "stake")

    twist: str
    seat: str
    points: Points

    @property
    def stake(self) -> str:
        return f"{self.seat} on {self.twist}"

    def check(self, table: Reader) -> None:
        must(table.get(Twist, self.twist), "a pledge without a twist")
        must(table.get(Stash, self.seat), "a pledge from a player who is not dealt in")

    def seat_leaves(self, table: Table, seat: str) -> None:
        if self.seat == seat:
            # The stash may have been cleared away already, and the refund would follow it to the bank.
            table.move(Twist.account_of(self.twist), BANK, self.points)
            table.remove(self)
            twist = table.need(Twist, self.twist)
            _note_room(table, twist)
            table.warn(f"Their pledge of {self.points} to {quoted(twist.text, 40)} will go to the bank.")

    def seat_returns(self, table: Table, removal: Trace) -> None:
        """The twist has played on without it, so its points come back to the stash instead."""


class TwistProposed(Line):
    logged_as = "propose_twist"

    who: str
    twist: str
    price: int

    def text(self) -> str:
        return f"{self.who} proposed a twist for {self.price}: {quoted(self.twist)}"


class Pledged(Line):
    logged_as = "pledge"

    who: str
    twist: str
    points: int

    def text(self) -> str:
        return f"{self.who} pledged {self.points} to {quoted(self.twist)}"


class PledgeWithdrawn(Pledged):
    logged_as = "withdraw_pledge"

    def text(self) -> str:
        return f"{self.who} took back {self.points} from {quoted(self.twist)}"


class TwistWithdrawn(Line):
    logged_as = "withdraw_twist"

    who: str
    twist: str

    def text(self) -> str:
        return f"{self.who} withdrew the twist {quoted(self.twist)}"


def _note_room(table: Table, twist: Twist) -> None:
    """Write the twist again, so that a later pledge which fills the room just made depends on this line."""
    table.put(twist)


def refund(table: Table, pledge: Pledge, points: int | None = None) -> None:
    """All of it, or only `points`."""
    points = pledge.points if points is None else points
    stash = table.need(Stash, pledge.seat)
    table.move(Twist.account_of(pledge.twist), stash.account, points)
    if points < pledge.points:
        table.put(pledge.but(points=pledge.points - points))
    else:
        table.remove(pledge)


def drop(table: Table, twist: Twist) -> None:
    for pledge in table.find(Pledge, "twist", twist.id):
        refund(table, pledge)
    table.remove(twist)


class ProposeTwist(Action):
    """Suggest a twist in the plot, for the players to pool for."""

    type: Literal["propose_twist"]
    who = Who.PLAYER
    needs_session = True
    text: Text
    price: Points

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return is_dealt_in(table, seat)

    def play(self, table: Table, actor: Seat) -> Line:
        check_dealt_in(table, actor)
        table.put(Twist(id=table.new_id("w"), text=self.text, price=self.price, proposer=actor.id))
        return TwistProposed(who=actor.name, twist=self.text, price=self.price)


class PledgePoints(Action):
    """Put points from your stash on a twist. More than it still needs is clipped."""

    type: Literal["pledge"]
    who = Who.PLAYER
    needs_session = True
    twist: Id
    points: Points

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return is_dealt_in(table, seat) and bool(table.all(Twist))

    def play(self, table: Table, actor: Seat) -> Line:
        twist = table.need(Twist, self.twist)
        # A glance: taking back an earlier pledge only leaves more room for this one.
        points = min(self.points, twist.price - table.glance.balance(twist.account))
        if points == 0:
            raise NotNow("fully_pledged", "That twist is fully pledged. It is up to the GM now.")
        pay(table, actor, twist.account, points)
        table.put(Pledge(id=table.new_id("p"), twist=twist.id, seat=actor.id, points=points))
        return Pledged(who=actor.name, twist=twist.text, points=points)


class WithdrawPledge(Action):
    """Take back all that you pledged to a twist that is not yet approved."""

    type: Literal["withdraw_pledge"]
    who = Who.PLAYER
    needs_session = True
    twist: Id

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return bool(table.find(Pledge, "seat", seat.id))

    def play(self, table: Table, actor: Seat) -> Line:
        twist = table.need(Twist, self.twist)
        mine = table.find(Pledge, "stake", f"{actor.id} on {twist.id}")
        if not mine:
            raise NotNow("no_pledge", f"{actor.name} has nothing pledged to that twist.")
        for pledge in mine:
            refund(table, pledge)
        _note_room(table, twist)
        return PledgeWithdrawn(who=actor.name, twist=twist.text, points=sum(pledge.points for pledge in mine))


class WithdrawTwist(Action):
    """Drop a twist that you proposed. Every pledge is refunded."""

    type: Literal["withdraw_twist"]
    who = Who.PLAYER
    twist: Id

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return any(twist.proposer == seat.id for twist in table.all(Twist))

    def play(self, table: Table, actor: Seat) -> Line:
        twist = table.need(Twist, self.twist)
        if twist.proposer != actor.id:
            raise NotYours("not_yours", "Only the one who proposed a twist can withdraw it.")
        drop(table, twist)
        return TwistWithdrawn(who=actor.name, twist=twist.text)
