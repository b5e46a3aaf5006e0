"""A fight, and who is in it.

Each fact is a record of its own, and rules glance at the rest, so that undoing one move seldom needs another undone.
"""

from typing import Literal, NamedTuple

from app.rules.action import Action
from app.rules.dice.location_rolls import formula_of
from app.rules.fields import Id
from app.rules.invariants import must
from app.rules.kits.choosing import foe_kit, kit_of
from app.rules.kits.figures import Figure, Foe, character_of, foes_in_play
from app.rules.reader import Reader
from app.rules.record import Record, Value
from app.rules.refusal import NotFound, NotNow
from app.rules.scene.locations import Location, current_location
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer

MOST_FIGHTERS = 60
LOCATION = "location"
"""The id in the order of whichever location is the current one."""

Side = Literal["player", "foe", "location"]


class Fight(Record):
    stored_as = "fights"
    noun = "fight"

    def check(self, table: Reader) -> None:
        must(len(table.all(Fight)) == 1, "two fights at once")


class Fighter(Record):
    """A seat or a foe has one, under its own id, for as long as it is in the order."""

    stored_as = "fighters"
    noun = "fighter"

    fight: Id
    joined: int
    """The revision at which it did."""

    def check(self, table: Reader) -> None:
        must(table.get(Fight, self.fight), "a fighter with no fight")
        must(can_fight(table, self.id), "someone in the fight who is not at the table")
        must(len(table.all(Fighter)) <= MOST_FIGHTERS, f"more than {MOST_FIGHTERS} in the fight")

    def seat_leaves(self, table: Table, seat: str) -> None:
        if self.id == seat:
            table.remove(self)


class Party(NamedTuple):
    """A player, a foe or the location, as a fight sees it."""

    id: str
    name: str
    side: Side
    foe: Foe | None = None

    @property
    def secret(self) -> bool:
        return self.foe is not None and self.foe.secret

    def known_to(self, viewer: Viewer) -> bool:
        return viewer.is_gm or not self.secret

    def is_passed_over(self, table: Reader) -> bool:
        """A fallen character keeps their turn."""
        return self.foe is not None and self.foe.is_down(table)

    def figure(self, table: Reader) -> Figure | None:
        kit = kit_of(table) if self.side == "player" else None
        return character_of(table, self.id, kit.key) if kit else self.foe


def can_fight(table: Reader, id: str) -> bool:
    if seat := table.get(Seat, id):
        return not seat.is_gm
    foe = table.get(Foe, id)
    return foe is not None and foe.kit == foe_kit(table).key


def acting_location(table: Reader) -> Location | None:
    here = current_location(table)
    return here if here and formula_of(table, here) else None


def parties(table: Reader) -> dict[str, Party]:
    """All who could be in the order, by id: the players, the foes, and the location if it has dice."""
    found = {seat.id: Party(seat.id, seat.name, "player") for seat in table.all(Seat) if not seat.is_gm}
    found |= {foe.id: Party(foe.id, foe.name, "foe", foe) for foe in foes_in_play(table)}
    if here := acting_location(table):
        found[LOCATION] = Party(LOCATION, here.name, "location")
    return found


def need_party(table: Reader, id: str, viewer: Viewer) -> Party:
    """By a glance. A hidden foe reads as one that is not there."""
    party = parties(table.glance).get(id)
    if party is None or not party.known_to(viewer):
        raise NotFound("not_found", "There is no such player or foe at this table. Check the screen and try again.")
    return party


def depend_on(table: Reader, party: Party) -> None:
    """Makes the move depend on their being at the table."""
    if party.side == "location":
        acting_location(table)
    else:
        can_fight(table, party.id)


def running_fight(table: Reader) -> Fight | None:
    return table.newest(Fight)


def need_fighter(table: Reader, party: Party) -> Fighter:
    if party.side == "location":
        raise NotNow("location_is_last", f"{party.name} goes last for as long as the party is there. Choose a fighter.")
    fighter = table.get(Fighter, party.id)
    if fighter is None:
        raise NotNow("not_in_fight", f"{party.name} is not in the fight. The GM can add them.")
    return fighter


class InFight(Action):
    fight: Id

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return running_fight(table) is not None


class Named(Value):
    """A fighter in a log line."""

    name: str
    secret: bool = False

    @classmethod
    def of(cls, party: Party) -> "Named":
        return cls(name=party.name, secret=party.secret)
