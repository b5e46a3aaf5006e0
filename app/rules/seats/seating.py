"""Joining and renaming seats, and the door."""

from collections import Counter
from typing import Literal

from app.rules.action import Action, Who
from app.rules.fields import Id, Name, PointsOrNone, folded
from app.rules.likeness import caseless_shape, check_reads_as_typed, shape
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Single
from app.rules.refusal import Malformed, NotNow, NotYours
from app.rules.seat import PLAYER_COLOURS, Seat
from app.rules.table import Table


class Door(Single):
    stored_as = "doors"
    noun = "door"

    open: bool = True


class Joined(Line):
    logged_as = "join"
    says = "{name} sat down"
    undoable = False

    name: str


class SeatEdited(Line):
    logged_as = "edit_seat"

    was: str
    name: str
    starting_points: int | None

    def text(self) -> str:
        renamed = f"{self.was} is now called {self.name}"
        if self.starting_points is None:
            return renamed
        starts = f"starts each game session with {self.starting_points}"
        return f"{self.name} {starts}" if self.was == self.name else f"{renamed}, and {starts}"


class DoorSet(Line):
    logged_as = "set_door"

    open: bool

    def text(self) -> str:
        return f"The door is {'open' if self.open else 'closed'} to newcomers"


def seat_named(table: Reader, name: str) -> Seat | None:
    return next(iter(table.find(Seat, "folded_name", folded(name))), None)


def _seats_like(table: Reader, name: str) -> list[Seat]:
    return [*table.find(Seat, "shape", shape(name)), *table.find(Seat, "caseless_shape", caseless_shape(name))]


def check_name_is_free(table: Reader, name: str, but_for: str | None = None) -> None:
    check_reads_as_typed(name)
    holder = seat_named(table, name)
    if holder and holder.id != but_for:
        raise NotNow("name_taken", f"{holder.name} is already seated here. Choose another name.")
    for twin in _seats_like(table, name):
        if twin.id != but_for:
            raise NotNow("name_taken", f"That looks just like {twin.name}, who is seated here. Choose another name.")


def least_worn_colour(table: Reader, rather: int = 1) -> int:
    worn = Counter(seat.colour for seat in table.glance.all(Seat))
    return min((rather, *range(1, PLAYER_COLOURS + 1)), key=lambda colour: worn[colour])


def _sit_down(table: Table, name: str, starting_points: int = 1) -> Line:
    check_name_is_free(table, name)
    colour = least_worn_colour(table)
    table.put(Seat(id=table.new_id("s"), name=name, colour=colour, starting_points=starting_points))
    return Joined(name=name)


def join(table: Table, name: str) -> Line:
    # A glance, or nobody could undo opening the door once someone had come through it.
    if not table.glance.one(Door).open:
        raise NotYours("door_closed", "This table is closed to newcomers. Ask the GM to open the door.")
    return _sit_down(table, name)


class AddSeat(Action):
    """Seat a player who has no phone. The GM acts for them."""

    type: Literal["add_seat"]
    who = Who.GM
    name: Name
    starting_points: PointsOrNone = 1

    def play(self, table: Table, actor: Seat) -> Line:
        return _sit_down(table, self.name, self.starting_points)


class EditSeat(Action):
    """Change a seat's name or starting points. A player can change only their own name."""

    type: Literal["edit_seat"]
    who = Who.ANYONE
    seat: Id
    name: Name | None = None
    starting_points: PointsOrNone | None = None

    def play(self, table: Table, actor: Seat) -> Line:
        if self.name is None and self.starting_points is None:
            raise Malformed("malformed", "Give a new name or new starting points.")
        if not actor.is_gm and (self.seat != actor.id or self.starting_points is not None):
            raise NotYours("not_yours", "You can change only your own name. Ask the GM for the rest.")
        seat = table.need(Seat, self.seat)
        name = self.name or seat.name
        if name != seat.name:
            check_name_is_free(table, name, but_for=seat.id)
        points = seat.starting_points if self.starting_points is None else self.starting_points
        table.put(seat.but(name=name, starting_points=points))
        only_renamed = seat.is_gm or (name != seat.name and points == seat.starting_points)
        return SeatEdited(was=seat.name, name=name, starting_points=None if only_renamed else self.starting_points)


class SetDoor(Action):
    """Open or close the table to newcomers. Seated players can always ask to get back in."""

    type: Literal["set_door"]
    who = Who.GM
    open: bool

    def play(self, table: Table, actor: Seat) -> Line:
        table.put(Door(open=self.open))
        return DoorSet(open=self.open)
