"""Giving something a picture. One that is taken down stays stored, for undo, until its room is needed."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.entry import Write
from app.rules.fields import Id
from app.rules.line import GmLine, Line
from app.rules.reader import Reader
from app.rules.record import kinds_of
from app.rules.refusal import TooLarge
from app.rules.scene.locations import Location
from app.rules.scene.pictures import ROOM, Picture, Pictured, PictureLabel
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.words import counted


class PictureSet(GmLine):
    logged_as = "set_picture"
    says = "{name} was given a picture"

    name: str


class PictureSetClearingOld(PictureSet):
    logged_as = "set_picture_clearing_old"
    says = "{name} was given a picture, and pictures no longer in use were cleared to make room"
    undoable = False


class PictureRemoved(GmLine):
    logged_as = "remove_picture"
    says = "{name} no longer has a picture"

    name: str


def set_picture(table: Table, location: str, jpeg: bytes) -> Line:
    return give_picture(table, table.need(Location, location), jpeg)


def give_picture(table: Table, owner: Pictured, jpeg: bytes) -> Line:
    table.put(owner.but(picture=keep_picture(table, jpeg)))
    return PictureSetClearingOld(name=owner.name) if make_room(table) else PictureSet(name=owner.name)


def keep_picture(table: Table, jpeg: bytes) -> str:
    """Gives its id. Once something has the picture, call `make_room`."""
    picture = table.put(Picture(id=table.new_id("p"), jpeg=jpeg))
    return table.put(PictureLabel(id=picture.id, size=len(jpeg))).id


def make_room(table: Table) -> bool:
    """Whether old pictures had to be cleared, in which case the move cannot be undone."""
    if _fits(table.glance):
        return False
    cleared = counted(_clear_unused(table), "picture")
    table.warn(f"To make room, {cleared} that you removed or replaced would be cleared. This cannot be undone.")
    if not _fits(table.glance):
        raise TooLarge(
            "too_large",
            f"A table has room for {ROOM // 10**6} MB of pictures. Remove one from another location or handout first.",
        )
    return True


def _fits(table: Reader) -> bool:
    labels = table.all(PictureLabel)
    return len(labels) <= PictureLabel.most and sum(label.size for label in labels) <= ROOM


def _clear_unused(table: Table) -> int:
    used = {owner.picture for kind in kinds_of(Pictured) for owner in table.glance.all(kind)}
    unused = [label for label in table.glance.all(PictureLabel) if label.id not in used]
    for label in unused:
        table.remove(label)
        table.write(Write(Picture.stored_as, label.id, None))
    return len(unused)


def remove_picture(table: Table, owner: Pictured) -> Line | None:
    if owner.picture is None:
        return None
    table.warn(f"Remove the picture of {owner.name}?")
    table.put(owner.but(picture=None))
    return PictureRemoved(name=owner.name)


class RemovePicture(Action):
    """Take a location's picture down."""

    type: Literal["remove_picture"]
    who = Who.GM
    location: Id

    def play(self, table: Table, actor: Seat) -> Line | None:
        return remove_picture(table, table.need(Location, self.location))
