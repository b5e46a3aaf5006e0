"""A place at the table."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.fields import Name, PointsOrNone, folded
from app.rules.invariants import must
from app.rules.likeness import caseless_shape, shape
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.viewer import Viewer

PLAYER_COLOURS = 10
"""Colour 0 is the GM's brass."""


class Seat(Record):
    stored_as = "seats"
    noun = "seat"
    most = 20
    found_by = ("folded_name", "shape", "caseless_shape", "role")
    counters = ("xp",)

    name: Name
    role: Literal["gm", "player"] = "player"
    colour: Annotated[int, Field(ge=0, le=PLAYER_COLOURS)] = 0
    starting_points: PointsOrNone = 1

    @property
    def folded_name(self) -> str:
        return folded(self.name)

    @property
    def shape(self) -> str:
        return shape(self.name)

    @property
    def caseless_shape(self) -> str:
        return caseless_shape(self.name)

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.id, self.role == "gm")

    def check(self, table: Reader) -> None:
        must(len(table.find(Seat, "folded_name", self.folded_name)) == 1, "two seats of one name")
        must(len(table.find(Seat, "role", "gm")) == 1, "a table without exactly one GM")


def gm_of(table: Reader) -> Seat:
    """A glance, because the GM's seat never changes hands."""
    return table.glance.find(Seat, "role", "gm")[0]


def name_of(table: Reader, seat: str) -> str:
    """A glance, so that a later line which only shows the name does not stand in the way of undoing a renaming."""
    return table.glance.need(Seat, seat).name
