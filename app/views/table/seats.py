"""The people at the table."""

from functools import lru_cache

from app.rules.reader import Reader
from app.rules.seat import Seat
from app.rules.seats.keys import holder_name, recovery_serial
from app.rules.seats.knocks import Knock, waiting_knocks
from app.rules.seats.removal import RemovedSeat, removed_seat_of
from app.rules.seats.seating import Door
from app.rules.setup import Setup
from app.views.look import Look, view
from app.views.paging import Page, page_of


@view
class Person:
    id: str
    name: str
    colour: int
    is_gm: bool

    @property
    def initial(self) -> str:
        return next((letter for letter in self.name if letter.isalnum()), self.name[0]).upper()[0]


# The same object each time, which makes comparing the views that hold it quick.
_person = lru_cache(maxsize=4096)(Person)


def person(seat: Seat) -> Person:
    return _person(seat.id, seat.name, seat.colour, seat.role == "gm")


def people(look: Look) -> tuple[Person, ...]:
    return tuple(map(person, look.all(Seat)))


def players(look: Look) -> tuple[Person, ...]:
    return tuple(each for each in people(look) if not each.is_gm)


@view
class KnockView:
    id: str
    seat: str
    name: str
    digits: str


def _knock(table: Reader, knock: Knock) -> KnockView:
    return KnockView(knock.id, knock.holder, holder_name(table, knock.holder), knock.digits)


def knocks(look: Look) -> tuple[KnockView, ...]:
    return tuple(_knock(look, knock) for knock in waiting_knocks(look)) if look.viewer.is_gm else ()


@view
class SeatSettings:
    person: Person
    starting_points: int


@view
class Seating:
    seats: tuple[SeatSettings, ...]
    door_open: bool
    d20: bool
    link_route: str


def seating(look: Look) -> Seating:
    seats = tuple(SeatSettings(person(seat), seat.starting_points) for seat in look.all(Seat))
    return Seating(seats, look.one(Door).open, look.one(Setup).dice == "d20", look.link("links"))


@view
class RemovedSeatView:
    id: str
    name: str
    needs_another_name: bool


def _removed(table: Reader, seat: RemovedSeat) -> RemovedSeatView:
    return RemovedSeatView(seat.id, seat.name, seat.needs_another_name(table))


def removed_seats(look: Look) -> tuple[RemovedSeatView, ...]:
    """Newest first."""
    return tuple(_removed(look, seat) for seat in reversed(look.all(RemovedSeat))) if look.viewer.is_gm else ()


def removed_page(look: Look, number: int = 0) -> Page[RemovedSeatView]:
    """Newest first."""
    removed = look.all(RemovedSeat) if look.viewer.is_gm else ()
    page = page_of(look, "removed-seats", number, removed, lambda seat: _removed(look, seat))
    return Page(page.rows[::-1], page.paging)


def my_removed_seat(table: Reader, digest: str) -> RemovedSeatView | None:
    """For a device whose key has stopped working."""
    seat = removed_seat_of(table, digest)
    return _removed(table, seat) if seat else None


def newest_recovery_link(look: Look) -> int:
    return recovery_serial(look)


def my_knock(table: Reader, digest: str) -> KnockView | None:
    """For the device that knocked, which has no key yet."""
    return next((_knock(table, knock) for knock in waiting_knocks(table) if knock.digest == digest), None)
