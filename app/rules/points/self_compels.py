"""Self-compels: a player makes trouble for their own character, and takes a point for it."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.entry import Trace
from app.rules.fields import Id, TextOrBlank
from app.rules.invariants import must
from app.rules.ledger import BANK
from app.rules.line import Line
from app.rules.points.house_rules import HouseRules
from app.rules.points.stash import Stash, check_dealt_in, is_dealt_in, pay, stash_of
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.refusal import NotNow
from app.rules.seat import Seat, gm_of
from app.rules.table import Table


class SelfCompel(Record):
    stored_as = "self_compels"
    noun = "self-compel"
    found_by = ("seat",)

    seat: str
    text: TextOrBlank

    def check(self, table: Reader) -> None:
        must(table.get(Stash, self.seat), "a request from a player who is not dealt in")

    def seat_leaves(self, table: Table, seat: str) -> None:
        if self.seat == seat:
            table.warn("Their self-compel will lapse.")
            table.remove(self)

    def seat_returns(self, table: Table, removal: Trace) -> None:
        """A request that has lapsed stays so."""


class SelfCompelAsked(Line):
    logged_as = "self_compel"
    says = "{who} asks for a self-compel"

    who: str
    trouble: str

    def remark(self) -> str:
        return self.trouble


class SelfCompelAnswered(SelfCompelAsked):
    logged_as = "answer_self_compel"

    approved: bool

    def text(self) -> str:
        return f"{self.who} took 1 for a self-compel" if self.approved else f"{self.who}’s self-compel was declined"


def _give_point(table: Table, player: Seat) -> None:
    if table.one(HouseRules).self_compels_from == "budget":
        pay(table, gm_of(table), stash_of(table, player), 1)
    else:
        table.move(BANK, stash_of(table, player), 1)


class AskSelfCompel(Action):
    """Hinder your own character, and ask the GM for a point. With `self_compels_at_once`, take it without asking."""

    type: Literal["self_compel"]
    who = Who.PLAYER
    needs_session = True
    text: TextOrBlank = ""

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return is_dealt_in(table, seat) and not table.find(SelfCompel, "seat", seat.id)

    def play(self, table: Table, actor: Seat) -> Line:
        check_dealt_in(table, actor)
        if table.find(SelfCompel, "seat", actor.id):
            raise NotNow("already_asked", "Your last self-compel is still with the GM. Wait for their answer.")
        # A glance, so that a request which only waits does not stand in the way of undoing a change of house rules.
        if table.glance.one(HouseRules).self_compels_at_once:
            _give_point(table, actor)
            return SelfCompelAnswered(who=actor.name, trouble=self.text, approved=True)
        table.put(SelfCompel(id=table.new_id("h"), seat=actor.id, text=self.text))
        return SelfCompelAsked(who=actor.name, trouble=self.text)


class AnswerSelfCompel(Action):
    """Approve a player's self-compel, which gives them 1, or decline it."""

    type: Literal["answer_self_compel"]
    who = Who.GM
    needs_session = True
    self_compel: Id
    approve: bool

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return bool(table.all(SelfCompel))

    def play(self, table: Table, actor: Seat) -> Line:
        asked = table.need(SelfCompel, self.self_compel)
        player = table.glance.need(Seat, asked.seat)
        if self.approve:
            _give_point(table, player)
        table.remove(asked)
        return SelfCompelAnswered(who=player.name, trouble=asked.text, approved=self.approve)
