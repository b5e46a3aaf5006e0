"""Tossing points for anything cool, and saying why afterwards."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.fields import Id, Points, TextOrBlank
from app.rules.line import Line
from app.rules.points.stash import check_dealt_in, is_dealt_in, pay, pay_from_pot, stash_of
from app.rules.reader import Reader
from app.rules.reason import Reason
from app.rules.recall import recall_entry
from app.rules.refusal import NotNow, NotYours
from app.rules.seat import Seat
from app.rules.table import Table


class Tossed(Line):
    logged_as = "toss"
    takes_reason = True

    giver: str
    to: str
    points: int
    from_pot: bool = False
    reason: str = ""

    def text(self) -> str:
        return f"{self.giver} tossed {self.points}{' from the pot' if self.from_pot else ''} to {self.to}"

    def remark(self) -> str:
        return self.reason


class ReasonSet(Line):
    logged_as = "set_reason"
    says = "{giver} said why they tossed to {to}"
    quiet = True

    giver: str
    to: str
    reason: str

    def remark(self) -> str:
        return self.reason


class Toss(Action):
    """Give points to anyone else, from your own or (players only) from the pot."""

    type: Literal["toss"]
    who = Who.ANYONE
    needs_session = True
    to: Id
    points: Points = 1
    source: Literal["own", "pot"] = "own"
    reason: TextOrBlank | None = None

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return is_dealt_in(table, seat)

    def play(self, table: Table, actor: Seat) -> Line:
        from_pot = self.source == "pot"
        if from_pot and actor.is_gm:
            raise NotYours("not_yours", "Only players give from the pot. Toss from the budget instead.")
        receiver = table.glance.need(Seat, self.to)
        if receiver.id == actor.id:
            raise NotNow("toss_to_self", "Points are for other people. Choose someone else.")
        check_dealt_in(table, actor)
        if from_pot:
            pay_from_pot(table, stash_of(table, receiver), self.points)
        else:
            pay(table, actor, stash_of(table, receiver), self.points)
        reason = self.reason or ""
        return Tossed(giver=actor.name, to=receiver.name, points=self.points, from_pot=from_pot, reason=reason)


class SetReason(Action):
    """Say why you made a toss."""

    type: Literal["set_reason"]
    who = Who.ANYONE
    entry: Id
    reason: TextOrBlank

    def play(self, table: Table, actor: Seat) -> Line:
        entry = recall_entry(table, self.entry, actor.viewer).entry
        if entry.actor != actor.id:
            raise NotYours("not_yours", "Only the one who tossed can say why.")
        if not isinstance(entry.line, Tossed) or entry.undone_by:
            raise NotNow("not_a_toss", "Reasons go on tosses that still stand. Choose one of those.")
        table.put(Reason(id=table.new_id("y"), revision=entry.revision, text=self.reason))
        table.created = None
        return ReasonSet(giver=actor.name, to=entry.line.to, reason=self.reason)
