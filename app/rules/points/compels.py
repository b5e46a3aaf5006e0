"""Soft compels: the GM offers points for a complication, and the players are free to refuse."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.entry import Trace
from app.rules.fields import Id, Ids, Points, Text
from app.rules.invariants import must
from app.rules.line import Line
from app.rules.points.stash import Split, Stash, budget, check_can_pay, check_dealt_in, share_out
from app.rules.reader import NoSuch, Reader
from app.rules.record import Record
from app.rules.refusal import NotNow, NotYours
from app.rules.seat import Seat, gm_of, name_of
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.rules.words import counted, listed, quoted


class Compel(Record):
    stored_as = "compels"
    noun = "compel"

    to: tuple[str, ...]
    points: Points
    text: Text
    private: bool
    accepted_by: tuple[str, ...] = ()

    def is_seen_by(self, viewer: Viewer) -> bool:
        return not self.private or viewer.is_gm or viewer.seat in self.to

    def awaits(self, seat: str | None) -> bool:
        return seat in self.to and seat not in self.accepted_by

    def check(self, table: Reader) -> None:
        must(all(table.get(Stash, seat) for seat in self.to), "an offer to a player who is not dealt in")

    def seat_leaves(self, table: Table, seat: str) -> None:
        if seat in self.to:
            table.warn(f"The compel {quoted(self.text, 40)} will lapse{' for everyone' if len(self.to) > 1 else ''}.")
            table.remove(self)

    def seat_returns(self, table: Table, removal: Trace) -> None:
        """An offer that has lapsed stays so."""


class CompelLine(Line):
    compel: str
    only_for: tuple[str, ...] | None
    """The seats that share a private offer with the GM."""

    def remark(self) -> str:
        return self.compel

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self if self.only_for is None or viewer.is_gm or viewer.seat in self.only_for else None

    @property
    def is_private(self) -> bool:
        return self.only_for is not None


class CompelOffered(CompelLine):
    logged_as = "offer_compel"

    to: tuple[str, ...]
    points: int

    def text(self) -> str:
        return f"A {'private ' if self.only_for else ''}compel for {listed(self.to)}, worth {self.points}"


class PointsGiven(Line):
    """All that the rest of the table sees of a private compel."""

    logged_as = "points_given"

    split: Split

    def text(self) -> str:
        return f"From the budget: {self.split.text()}"


class CompelAnswered(CompelLine):
    logged_as = "answer_compel"

    who: str
    accepted: bool
    split: Split | None = None
    """Once everyone has accepted."""

    def text(self) -> str:
        answer = f"{self.who} {'accepted' if self.accepted else 'refused'} a compel"
        return f"{answer}: {self.split.text()}" if self.split else answer

    def shown_to(self, viewer: Viewer) -> Line | None:
        return super().shown_to(viewer) or (PointsGiven(split=self.split) if self.split else None)


class CompelWithdrawn(CompelLine):
    logged_as = "withdraw_compel"
    says = "A compel was withdrawn"


def _audience(compel: Compel) -> tuple[str, ...] | None:
    return compel.to if compel.private else None


def _warn_if_hollow(table: Table, points: int, players: int) -> None:
    # Glances, since an offer holds no points and so depends on no balance.
    have = table.glance.balance(budget(table.glance))
    if have < points:
        table.warn(f"This takes {points}, and the budget has {have}, so it cannot be accepted until you top that up.")
    if points < players:
        table.warn(f"{counted(points, 'point')} among {players} players is 0 each: it would all go to the pot.")
    if have < points or points < players:
        table.warn("Offer it anyway?")


class OfferCompel(Action):
    """Offer `points`, in all, to one player or several. Nothing is paid until they all accept."""

    type: Literal["offer_compel"]
    who = Who.GM
    needs_session = True
    to: Annotated[Ids, Field(min_length=1)]
    points: Points
    text: Text
    private: bool = False

    def play(self, table: Table, actor: Seat) -> Line:
        players = [table.glance.need(Seat, seat) for seat in self.to]
        for player in players:
            if player.is_gm:
                raise NotNow("compel_to_gm", "Compels are for players. Leave the GM out.")
            check_dealt_in(table, player)
        _warn_if_hollow(table, self.points, len(players))
        compel = Compel(id=table.new_id("c"), to=self.to, points=self.points, text=self.text, private=self.private)
        table.put(compel)
        names = tuple(player.name for player in players)
        return CompelOffered(compel=self.text, only_for=_audience(compel), to=names, points=self.points)


class AnswerCompel(Action):
    """Accept or refuse a compel offered to you. One refusal ends it for everyone."""

    type: Literal["answer_compel"]
    who = Who.PLAYER
    needs_session = True
    compel: Id
    accept: bool

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return any(compel.awaits(seat.id) for compel in table.all(Compel))

    def play(self, table: Table, actor: Seat) -> Line:
        compel = table.need(Compel, self.compel)
        if not compel.is_seen_by(actor.viewer):
            raise NoSuch(Compel)
        if actor.id not in compel.to:
            offered = listed(name_of(table, seat) for seat in compel.to)
            raise NotYours("not_yours", f"That compel is for {offered} to answer.")
        shares = None
        if self.accept:
            shares = _accept(table, compel, actor)
        else:
            table.remove(compel)
        audience = _audience(compel)
        return CompelAnswered(compel=compel.text, only_for=audience, who=actor.name, accepted=self.accept, split=shares)


def _accept(table: Table, compel: Compel, actor: Seat) -> Split | None:
    if not compel.awaits(actor.id):
        raise NotNow("already_accepted", "You have accepted already. It is up to the others now.")
    check_can_pay(table, gm_of(table), compel.points)
    accepted_by = (*compel.accepted_by, actor.id)
    if len(accepted_by) < len(compel.to):
        table.put(compel.but(accepted_by=accepted_by))
        return None
    table.remove(compel)
    return share_out(table, budget(table), compel.points, [table.glance.need(Seat, seat) for seat in compel.to])


class WithdrawCompel(Action):
    """Take an offer back."""

    type: Literal["withdraw_compel"]
    who = Who.GM
    compel: Id

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return bool(table.all(Compel))

    def play(self, table: Table, actor: Seat) -> Line:
        compel = table.need(Compel, self.compel)
        table.remove(compel)
        return CompelWithdrawn(compel=compel.text, only_for=_audience(compel))
