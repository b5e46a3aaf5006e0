"""Giving a handout, taking it back and putting it down."""

from typing import Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.fields import Id, Ids
from app.rules.handouts.handout import Handout, HeldUp, Holding, is_public, need_handout
from app.rules.line import GmLine, Line
from app.rules.reader import Reader
from app.rules.refusal import NotNow, NotYours
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer


class HandoutShown(Line):
    """Only the GM's log names a handout, since a line outlasts its being taken back."""

    logged_as = "give_handout"

    handout: str
    name: str
    who: str

    def text(self) -> str:
        return f"{self.who} showed everyone a handout" + (f": {self.name}" if self.name else "")

    def shown_to(self, viewer: Viewer) -> Line:
        return self if viewer.is_gm else self.but(name="")


class HandoutGiven(Line):
    logged_as = "give_handout_privately"

    name: str
    seats: tuple[str, ...]
    names: tuple[str, ...]

    def text(self) -> str:
        return f"{self.name} was given to {', '.join(self.names)}" if self.name else "You were given a handout"

    def shown_to(self, viewer: Viewer) -> Line | None:
        if viewer.is_gm:
            return self
        return self.but(name="", seats=(viewer.seat,), names=()) if viewer.seat in self.seats else None

    @property
    def is_private(self) -> bool:
        return True


class HandoutTakenBack(GmLine):
    logged_as = "take_back_handout"
    says = "{name} was taken back"

    name: str


class HandoutPutDown(GmLine):
    logged_as = "put_down_handout"
    says = "{name} was put down"

    name: str


class Giving(Action):
    to: Ids | None = Field(
        None, min_length=1, description="The players who get it. Left out, everyone does, and the TV."
    )
    privately: bool = Field(False, description="Refuse, rather than give it to everyone, if `to` is left out.")

    def give(self, table: Table, actor: Seat, handout: Handout) -> Line | None:
        holding = table.get(Holding, handout.id) or Holding(id=handout.id, seats={})
        if self.to is None and not self.privately:
            return _show(table, actor, handout, holding)
        chosen = [table.need(Seat, id) for id in self.to or ()]
        if not chosen or any(seat.is_gm for seat in chosen):
            raise NotNow("no_players", "A handout goes to players. Choose at least one, or give it to everyone.")
        new = [seat for seat in chosen if not holding.since(seat.viewer)]
        if not new:
            return None
        table.reveal()
        table.put(holding.but(seats=holding.seats | {seat.id: table.revision for seat in new}))
        return HandoutGiven(name=handout.name, seats=tuple(s.id for s in new), names=tuple(s.name for s in new))


def _show(table: Table, actor: Seat, handout: Handout, holding: Holding) -> Line | None:
    # Once everyone has it, only the GM puts it back on the TV.
    if holding.everyone and (not actor.is_gm or table.one(HeldUp).handout == handout.id):
        return None
    if not actor.is_gm:
        table.warn("Show this to the whole table?")
    table.reveal()
    if not holding.everyone:
        table.put(holding.but(everyone=table.revision))
    table.put(HeldUp(handout=handout.id))
    return HandoutShown(handout=handout.id, name=handout.name, who=actor.name)


class GiveHandout(Giving):
    """Give a handout to chosen players, or to everyone and the TV. A player who holds one can pass it to everyone."""

    type: Literal["give_handout"]
    who = Who.ANYONE
    handout: Id

    def play(self, table: Table, actor: Seat) -> Line | None:
        if not actor.is_gm and (self.to is not None or self.privately):
            raise NotYours("not_yours", "Only the GM gives a handout to chosen players. You can pass it to everyone.")
        return self.give(table, actor, need_handout(table, actor.viewer, self.handout))


def take_back(table: Table, id: str) -> bool:
    """Says whether anyone held it."""
    if is_public(table, id) and table.glance.one(HeldUp).handout == id:
        table.put(HeldUp())
    if holding := table.get(Holding, id):
        table.remove(holding)
    return holding is not None


class TakeBackHandout(Action):
    """Make a handout a secret again, from all who hold it."""

    type: Literal["take_back_handout"]
    who = Who.GM
    handout: Id

    def play(self, table: Table, actor: Seat) -> Line | None:
        handout = table.need(Handout, self.handout)
        return HandoutTakenBack(name=handout.name) if take_back(table, handout.id) else None


class PutDownHandout(Action):
    """Take the handout off the TV. Everyone still holds it."""

    type: Literal["put_down_handout"]
    who = Who.GM

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return table.one(HeldUp).handout is not None

    def play(self, table: Table, actor: Seat) -> Line | None:
        id = table.one(HeldUp).handout
        if id is None:
            return None
        table.put(HeldUp())
        return HandoutPutDown(name=table.glance.need(Handout, id).name)
