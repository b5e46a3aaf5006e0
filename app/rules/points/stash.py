"""Each seat's own points, and paying from them. The GM's stash is the budget."""

from collections.abc import Sequence

from app.rules.entry import Trace, Write
from app.rules.game_session import check_in_session, running_session
from app.rules.invariants import must
from app.rules.ledger import BANK, POT, net
from app.rules.reader import Reader
from app.rules.record import Record, Value
from app.rules.refusal import NotNow
from app.rules.seat import Seat, gm_of
from app.rules.table import Table
from app.rules.words import counted, listed


class Stash(Record):
    """A seat has one, under its own id, for as long as it is dealt in."""

    stored_as = "stashes"
    noun = "stash"
    holds_for_seat = True

    def check(self, table: Reader) -> None:
        must(running_session(table), "a player dealt in outside a game session")
        must(table.get(Seat, self.id), "a stash without a seat")

    def seat_leaves(self, table: Table, seat: str) -> None:
        if self.id == seat:
            if points := table.sweep(self.account, BANK):
                table.warn(f"Their {counted(points, 'point')} will go to the bank.")
            table.remove(self)

    def seat_returns(self, table: Table, removal: Trace) -> None:
        """With all that went to the bank, pledges too. In a later game session they are dealt in like any latecomer."""
        session = running_session(table)
        if session and session.started < removal.entry.revision:
            table.write(Write(self.stored_as, self.id, self))
            table.move(BANK, self.account, net(removal.transfers)[BANK])


def is_dealt_in(table: Reader, seat: Seat) -> bool:
    return table.get(Stash, seat.id) is not None


def stash_of(table: Reader, seat: Seat) -> str:
    """The seat's account, if it may give and get points."""
    stash = table.get(Stash, seat.id)
    if stash is None:
        check_in_session(table)
        raise NotNow("not_dealt_in", f"{seat.name} is not dealt in. The GM can deal them in with one tap.")
    return stash.account


def check_dealt_in(table: Reader, seat: Seat) -> None:
    stash_of(table, seat)


def budget(table: Reader) -> str:
    return stash_of(table, gm_of(table))


def players_dealt_in(table: Reader) -> list[Seat]:
    """In the order that they sit."""
    dealt = {stash.id for stash in table.all(Stash)}
    return [seat for seat in table.glance.all(Seat) if seat.id in dealt and not seat.is_gm]


def check_can_pay(table: Reader, seat: Seat, points: int) -> None:
    have = table.glance.balance(stash_of(table, seat))
    if have >= points:
        return
    if seat.is_gm:
        message = f"That takes {points}, and the budget has {have}. The GM can top it up with Adjust."
    else:
        advice = "Try less." if have else "Do something cool first."
        message = f"That takes {points}, and {seat.name} has {have}. {advice}"
    raise NotNow("not_enough_points", message)


def pay(table: Table, seat: Seat, target: str, points: int) -> None:
    check_can_pay(table, seat, points)
    table.move(stash_of(table, seat), target, points)


def pay_from_pot(table: Table, target: str, points: int) -> None:
    have = table.glance.balance(POT)
    if have < points:
        problem = f"That takes {points}, and the pot has {have}" if have else "The pot is empty"
        raise NotNow("not_enough_points", f"{problem}. Overcoming threats fills it.")
    table.move(POT, target, points)


class Split(Value):
    """Points shared evenly, the remainder going to the pot."""

    among: tuple[str, ...]
    each: int
    to_pot: int

    def text(self) -> str:
        shares = f"{self.each}{' each' if len(self.among) > 1 else ''} to {listed(self.among)}"
        parts = ([shares] if self.each else []) + ([f"{self.to_pot} to the pot"] if self.to_pot else [])
        return ", ".join(parts) or "nothing to share"


def split(points: int, players: Sequence[Seat]) -> Split:
    each, to_pot = divmod(points, len(players)) if players else (0, points)
    return Split(among=tuple(player.name for player in players), each=each, to_pot=to_pot)


def share_out(table: Table, source: str, points: int, players: Sequence[Seat]) -> Split:
    shares = split(points, players)
    for player in players:
        table.move(source, stash_of(table, player), shares.each)
    table.move(source, POT, shares.to_pot)
    return shares
