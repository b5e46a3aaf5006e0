"""Bringing a reserve on, between rounds."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.battle.army import Army, make_known
from app.rules.battle.battle import Battle, battle_in
from app.rules.battle.factors import Side
from app.rules.battle.muster import check_has_troops, too_many_armies
from app.rules.battle.troops import LARGEST_SIZE, MOST_ARMIES, size_of
from app.rules.fields import Id
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table


class ReserveBrought(Line):
    logged_as = "bring_reserve"

    battle: str
    side: int
    army: str
    name: str
    colour: int
    troops: int
    joins: str
    added: int
    size: int

    def text(self) -> str:
        joined = f"{self.name} ({self.troops:,} strong) joined {self.joins}"
        return f"A reserve takes the field: {joined}, adding {self.added} to make Size {self.size}"


def waiting(table: Reader, battle: Battle, side: int) -> list[Army]:
    """A side's reserves, which are the GM's secret. An army that is disbanded or has come on is no longer one."""
    return [army for id in battle.reserves[side] if id not in battle.army_ids and (army := table.get(Army, id))]


def size_added(battle: Battle, army: Army) -> int:
    return size_of(army.troops, max(force.opening_troops for force in battle.forces), battle.scale)


def check_can_join(battle: Battle, side: int, army: Army) -> None:
    force = battle.forces[side]
    if army.id in battle.army_ids:
        raise NotNow("army_fighting", f"{army.name} is in this battle already. Choose another army.")
    check_has_troops(army)
    if len(force.armies) == MOST_ARMIES:
        raise too_many_armies()
    if (size := force.size + size_added(battle, army)) > LARGEST_SIZE:
        too_large = f"{army.name} would take {force.name} to Size {size:,}, and the most is {LARGEST_SIZE}"
        raise NotNow("too_large", f"{too_large}. Choose a smaller army, or end the battle.")


class BringReserve(Action):
    """Bring an army on to a side, in the `missions` phase. It need not be one of the battle's `reserves`."""

    type: Literal["bring_reserve"]
    who = Who.GM
    battle: Id
    side: Side
    army: Id

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return battle_in(table, "missions") is not None

    def play(self, table: Table, actor: Seat) -> Line:
        battle, army = table.need(Battle, self.battle), table.need(Army, self.army)
        battle.check_phase("missions")
        check_can_join(battle, self.side, army)
        added = size_added(battle, army)
        force = battle.forces[self.side].joined_by(make_known(table, army), added, battle.round)
        table.put(battle.with_side(self.side, force))
        return ReserveBrought(
            battle=battle.id,
            side=self.side,
            army=army.id,
            name=army.name,
            colour=army.colour,
            troops=army.troops,
            joins=force.name,
            added=added,
            size=force.size,
        )
