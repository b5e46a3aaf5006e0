"""Saving a battle for later, changing it and throwing it away. All of it is the GM's secret."""

from typing import Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.battle.army import Army, raise_army
from app.rules.battle.factors import SIDES
from app.rules.battle.muster import BattlePlan
from app.rules.battle.prepared_battle import Fought, OfferedMissions, PreparedBattle
from app.rules.fields import Id, Name
from app.rules.follow_ups import follows
from app.rules.line import GmLine, Line
from app.rules.points.threats import Threat, need_open
from app.rules.scene.locations import Location
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.words import counted


class BattlePrepared(GmLine):
    logged_as = "prepare_battle"
    says = "A battle prepared in secret: {name}"

    name: str


class PreparedBattleEdited(GmLine):
    logged_as = "edit_prepared_battle"
    says = "The prepared battle {name} was edited"

    name: str


class PreparedBattleRemoved(GmLine):
    logged_as = "remove_prepared_battle"
    says = "The prepared battle {name} was deleted"

    name: str


class Preparing(BattlePlan, Action):
    who = Who.GM
    name: Name
    location: Id | None = Field(None, description="Play offers the battle while the party is there.")
    missions: OfferedMissions = Field((), description="They are on offer from the start.")

    def prepared_as(self, table: Table, id: str) -> PreparedBattle:
        for seat in (*(self.commanders or ()), *self.suppliers.values()):
            table.check_exists(Seat, seat)
        if self.location:
            table.check_exists(Location, self.location)
        followers = [table.need(Army, army) for side in (*self.allies, *self.reserves) for army in side]
        first, second = (self._leader(table, side) for side in SIDES)
        if self.threat:
            table.check_exists(Threat, self.threat)
        self.check_sides(table)
        if self.threat:
            need_open(table, self.threat)
        as_given = {"name", "location", "allies", "reserves", "factors", "scale", "die", "target", "missions"}
        return PreparedBattle(
            id=id,
            **self.model_dump(include={*as_given, "commanders", "threat"}),
            armies=(first.id, second.id),
            army_names={army.id: army.name for army in (first, second, *followers)},
            suppliers={factor: seat for factor, seat in self.suppliers.items() if factor in self.factors},
        )

    def _leader(self, table: Table, side: int) -> Army:
        if side in self.new_sides:
            return raise_army(table, self.new_names[side], self.new_troops[side], secret=True)
        return table.need(Army, self.armies[side])


def _forget_fighting(table: Table, battle: PreparedBattle) -> None:
    if fought := table.get(Fought, battle.id):
        table.remove(fought)


class PrepareBattle(Preparing):
    """Save a battle in secret, for `start_battle` to take as `prepared`. A new army is raised now, in secret."""

    type: Literal["prepare_battle"]

    def play(self, table: Table, actor: Seat) -> Line:
        table.put(self.prepared_as(table, table.new_id("b")))
        return BattlePrepared(name=self.name)


class EditPreparedBattle(Preparing):
    """Replace the whole of a prepared battle. One that has been fought is then offered in Play again."""

    type: Literal["edit_prepared_battle"]
    prepared: Id

    def play(self, table: Table, actor: Seat) -> Line:
        old = table.need(PreparedBattle, self.prepared)
        table.put(self.prepared_as(table, old.id))
        _forget_fighting(table, old)
        return PreparedBattleEdited(name=self.name)


class RemovePreparedBattle(Action):
    """Delete a prepared battle. Its armies stay."""

    type: Literal["remove_prepared_battle"]
    who = Who.GM
    prepared: Id

    def play(self, table: Table, actor: Seat) -> Line:
        battle = table.need(PreparedBattle, self.prepared)
        missions = f" and {counted(len(battle.missions), 'mission')}" if battle.missions else ""
        table.warn(f"Delete {battle.name}? You would lose its set-up{missions}. Its armies stay.")
        _forget_fighting(table, battle)
        table.remove(battle)
        return PreparedBattleRemoved(name=battle.name)


@follows(Army)
def _remember_the_disbanded(table: Table) -> None:
    """A refusal must call a disbanded army by its last name, and not by the one that it was prepared under."""
    for id in table.written(Army):
        army = table.before.get(Army, id)
        if army is None or table.glance.get(Army, id):
            continue
        for battle in table.glance.all(PreparedBattle):
            if id not in battle.army_names:
                continue
            if not table.glance.get(Fought, battle.id):
                table.warn(f"The prepared battle {battle.name} cannot start without {army.name}.")
            if battle.army_names[id] != army.name:
                table.put(battle.but(army_names=battle.army_names | {id: army.name}))
