"""A handout as it was prepared, and apart from that, who holds it."""

from app.rules.fields import Id, TextOrBlank
from app.rules.invariants import must
from app.rules.read_marks import read_upto, readable
from app.rules.reader import NoSuch, Reader
from app.rules.record import Record, Single
from app.rules.scene.pictures import Pictured, PictureLabel
from app.rules.viewer import Viewer

LONGEST_SIDE = 4096
"""In pixels: enough to read a map's labels."""


class Handout(Pictured):
    stored_as = "handouts"
    noun = "handout"

    text: TextOrBlank = ""

    def check(self, table: Reader) -> None:
        must(not self.picture or table.get(PictureLabel, self.picture), "a handout whose picture has been cleared")


class Holding(Record):
    """Who holds the handout with the same id, while it is given out. A removed seat stays, in case they return."""

    stored_as = "holdings"
    noun = "handout"

    everyone: int | None = None
    """The revision at which the whole table was given it. Whoever joins later holds it too."""
    seats: dict[Id, int]
    """The revision at which each chosen player was given it."""

    def since(self, viewer: Viewer) -> int | None:
        return self.seats.get(viewer.holder, self.everyone)

    def check(self, table: Reader) -> None:
        must(table.get(Handout, self.id), "a holder of a handout that does not exist")
        must(self.everyone or self.seats, "a handout that was given to nobody")


class HeldUp(Single):
    """The handout that fills the TV."""

    stored_as = "held_up"
    noun = "handout"

    handout: Id | None = None

    def check(self, table: Reader) -> None:
        must(not self.handout or is_public(table, self.handout), "a secret handout on the TV")


def is_public(table: Reader, id: str) -> bool:
    holding = table.get(Holding, id)
    return bool(holding and holding.everyone)


def held_by(table: Reader, viewer: Viewer) -> list[Handout]:
    """In the order that they were first given. The GM holds all that anyone does."""
    return [table.need(Handout, each.id) for each in table.all(Holding) if viewer.is_gm or each.since(viewer)]


def need_handout(table: Reader, viewer: Viewer, id: str) -> Handout:
    """One that is a secret from the viewer reads just like one that does not exist."""
    if not (viewer.is_gm or ((holding := table.get(Holding, id)) and holding.since(viewer))):
        raise NoSuch(Handout)
    return table.need(Handout, id)


def unread_by(table: Reader, viewer: Viewer) -> list[Handout]:
    if viewer.is_gm or not viewer.seat:
        return []
    given = ((each.id, each.since(viewer)) for each in table.all(Holding))
    return [table.need(Handout, id) for id, since in given if since and since > read_upto(table, viewer, id)]


@readable
def _topics(table: Reader, viewer: Viewer) -> list[str]:
    return [handout.id for handout in held_by(table, viewer)]
