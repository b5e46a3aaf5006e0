"""Removing a seat, and giving it back. The removal's own log entry holds all that went with the seat."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.entry import Trace, Write, entry_id
from app.rules.fields import Id, Name
from app.rules.invariants import must
from app.rules.ledger import Transfer, is_counter, owner_of
from app.rules.line import Line
from app.rules.reader import NoSuch, Reader
from app.rules.recall import recall_entry
from app.rules.record import KINDS, Record
from app.rules.refusal import NotNow, Refusal
from app.rules.seat import Seat
from app.rules.seats.keys import Key
from app.rules.seats.seating import check_name_is_free, least_worn_colour
from app.rules.table import Table


class RemovedSeat(Record):
    """It has the seat's id, for as long as the seat can be given back."""

    stored_as = "removed_seats"
    noun = "removed seat"

    name: Name
    revision: int
    """That of the removal."""

    def check(self, table: Reader) -> None:
        must(table.get(Seat, self.id) is None, "a seat that is both taken and removed")

    def needs_another_name(self, table: Reader) -> bool:
        try:
            check_name_is_free(table, self.name)
        except Refusal:
            return True
        return False


class SeatRemoved(Line):
    logged_as = "remove_seat"
    says = "{name} left the table"

    name: str


class SeatGivenBack(Line):
    logged_as = "give_seat_back"

    was: str
    name: str

    def text(self) -> str:
        return f"{self.was} is back at the table" + ("" if self.name == self.was else f", as {self.name}")


def removed_seat_of(table: Reader, digest: str) -> RemovedSeat | None:
    """The seat that this key would open, had it not been removed."""
    key = table.get(Key, digest)
    return table.get(RemovedSeat, key.holder) if key and key.use == "key" else None


class RemoveSeat(Action):
    """Remove a player. Their points go to the bank and their keys stop working, until `give_seat_back`."""

    type: Literal["remove_seat"]
    who = Who.GM
    seat: Id

    def play(self, table: Table, actor: Seat) -> Line:
        seat = table.need(Seat, self.seat)
        if seat.is_gm:
            raise NotNow("gm_stays", "A table needs its GM. Hand the seat over with a sign-in code instead.")
        table.warn(f"Remove {seat.name}?")
        if xp := table.glance.balance(seat.counter("xp")):
            table.warn(f"Their {xp:,} XP will go with the seat.")
        for kind in KINDS.values():
            if kind.seat_leaves is not Record.seat_leaves:
                _tidy_up(table, kind, seat.id)
        table.warn("You can give the seat back under Seats.")
        table.remove(seat)
        earlier = table.glance.all(RemovedSeat)
        if len(earlier) >= RemovedSeat.most:
            table.remove(earlier[0])
        table.put(RemovedSeat(id=seat.id, name=seat.name, revision=table.revision))
        return SeatRemoved(name=seat.name)


def _tidy_up(table: Table, kind: type[Record], seat: str) -> None:
    """By glances, so that the removal depends only on the records that it changes."""
    for listed in table.glance.all(kind):
        # Tidying one record can change or remove another.
        if record := table.glance.get(kind, listed.id):
            record.seat_leaves(table, seat)


class GiveSeatBack(Action):
    """Give a removed seat back, with its XP, character, saved rolls and keys. Give a `name` if its own is taken.

    In the game session that it left, it also gets its points back. Offers stay lapsed, and a command stays the GM's.
    """

    type: Literal["give_seat_back"]
    who = Who.GM
    seat: Id
    name: Name | None = None

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return bool(table.all(RemovedSeat))

    def play(self, table: Table, actor: Seat) -> Line:
        removed = table.need(RemovedSeat, self.seat)
        removal = recall_entry(table, entry_id(removed.revision, table.tag), actor.viewer)
        taken = _taken_away(table, removal)
        seat = next((record for record in taken if isinstance(record, Seat) and record.id == removed.id), None)
        if seat is None:
            raise NoSuch(RemovedSeat)
        name = self.name or seat.name
        check_name_is_free(table, name)
        table.remove(removed)
        _put_back(table, seat.but(name=name, colour=least_worn_colour(table, rather=seat.colour)), removal)
        for record in taken:
            if type(record).seat_returns is not Record.seat_returns:
                record.seat_returns(table, removal)
            elif not isinstance(record, Seat | RemovedSeat):
                _put_back_if_it_fits(table, record, removal)
        return SeatGivenBack(was=seat.name, name=name)


def _taken_away(table: Table, removal: Trace) -> list[Record]:
    """What the removal wrote over, and nothing has replaced. A record that it only changed has played on since."""
    return [old for kind, id, old in removal.before if old and table.glance.get(KINDS[kind], id) is None]


def _put_back(table: Table, record: Record, removal: Trace) -> None:
    # Written exactly, so that it keeps its place in every list.
    table.write(Write(record.stored_as, record.id, record))
    for transfer in _counters_emptied(record, removal):
        table.transfer(transfer.reversed())


def _put_back_if_it_fits(table: Table, record: Record, removal: Trace) -> None:
    _put_back(table, record, removal)
    try:
        record.check(table)
    except Refusal:
        for transfer in _counters_emptied(record, removal):
            table.transfer(transfer)
        table.write(Write(record.stored_as, record.id, None))


def _counters_emptied(record: Record, removal: Trace) -> list[Transfer]:
    owner = (record.stored_as, record.id)
    return [each for each in removal.transfers if is_counter(each.source) and owner_of(each.source) == owner]
