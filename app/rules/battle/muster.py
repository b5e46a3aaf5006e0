"""Setting up a battle."""

from typing import Literal, Self

from pydantic import Field, model_validator

from app.rules.action import Action, Who
from app.rules.battle.army import Army, raise_army
from app.rules.battle.battle import Battle, Face, Force, running_battle
from app.rules.battle.factors import SIDES, Factor, Side
from app.rules.battle.orders import reveal_if_ready
from app.rules.battle.troops import Scale, Troops, sizes_from
from app.rules.fields import Id, NameOrBlank
from app.rules.line import Line
from app.rules.points.threats import Threat, need_open
from app.rules.reader import Reader
from app.rules.record import Value
from app.rules.refusal import NotNow
from app.rules.seat import Seat, gm_of
from app.rules.setup import Setup
from app.rules.table import Table

NEW_ARMY = "new"


class Mustered(Value):
    name: str
    troops: int

    def text(self) -> str:
        return f"{self.name} ({self.troops:,} strong)"


class BattleStarted(Line):
    logged_as = "start_battle"

    sides: tuple[Mustered, Mustered]

    def text(self) -> str:
        return f"Battle is joined: {self.sides[0].text()} against {self.sides[1].text()}"


class Muster(Value):
    """All that a battle's odds need before it starts."""

    armies: tuple[Id, Id] = Field(description=f"Ids. `{NEW_ARMY}` raises one from `new_names` and `new_troops`.")
    new_names: dict[Side, NameOrBlank] = Field(default_factory=dict)
    new_troops: dict[Side, Troops] = Field(default_factory=dict)
    factors: dict[Factor, Side] = Field(default_factory=dict, description="Leave out the neutral ones.")
    scale: Scale = 1
    die: Face = 10
    target: Face = 8

    @model_validator(mode="after")
    def _can_be_fought(self) -> Self:
        if self.target > self.die:
            raise ValueError(f"A d{self.die} never shows {self.target}. Choose a target from 2 to {self.die}.")
        if any(self.armies[side] == NEW_ARMY and side not in self.new_troops for side in SIDES):
            raise ValueError("Say how many troops each new army has.")
        return self

    def sizes(self, table: Reader) -> tuple[int, int]:
        saved = {side: table.need(Army, id) for side, id in enumerate(self.armies) if id != NEW_ARMY}
        if saved and self.armies[0] == self.armies[1]:
            raise NotNow("same_army", "An army cannot fight itself. Choose two different armies.")
        for army in saved.values():
            if not army.troops:
                raise NotNow("no_troops", f"{army.name} has no troops left. Give it some, or choose another army.")
        first, second = (saved[side].troops if side in saved else self.new_troops[side] for side in SIDES)
        return sizes_from((first, second), self.scale)


class StartBattle(Muster, Action):
    """Start a battle, in the edition of the table's dice. `die` and `target` are for the dice pool edition."""

    type: Literal["start_battle"]
    who = Who.GM
    commanders: tuple[Id, Id] | None = Field(None, description="Seats. The GM commands both unless given.")
    suppliers: dict[Factor, Id] = Field(default_factory=dict, description="The seat that supplies a held factor.")
    threat: Id | None = Field(None, description="An open threat, to be paid out afterwards.")

    @model_validator(mode="after")
    def _new_armies_are_named(self) -> Self:
        if any(self.armies[side] == NEW_ARMY and not self.new_names.get(side) for side in SIDES):
            raise ValueError("Give each new army a name.")
        return self

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return running_battle(table) is None

    def play(self, table: Table, actor: Seat) -> Line:
        commanders = [table.need(Seat, seat) for seat in self.commanders] if self.commanders else [gm_of(table)] * 2
        for seat in self.suppliers.values():
            table.check_exists(Seat, seat)
        if self.threat:
            table.check_exists(Threat, self.threat)
        sizes = self.sizes(table)
        if running_battle(table):
            raise NotNow("battle_running", "A battle is running already. Close it before starting another.")
        id = table.new_id("b")
        first, second = (self._force(table, side, sizes[side], commanders[side]) for side in SIDES)
        battle = Battle(
            id=id,
            started_at=table.now,
            dice=table.glance.one(Setup).dice,
            die=self.die,
            target=self.target,
            scale=self.scale,
            forces=(first, second),
            opening_factors=self.factors,
            factors=self.factors,
            suppliers={factor: seat for factor, seat in self.suppliers.items() if factor in self.factors},
            threat=need_open(table, self.threat).id if self.threat else None,
        )
        reveal_if_ready(table, table.put(battle))
        return BattleStarted(
            sides=(Mustered(name=first.name, troops=first.troops), Mustered(name=second.name, troops=second.troops))
        )

    def _force(self, table: Table, side: int, size: int, commander: Seat) -> Force:
        if self.armies[side] == NEW_ARMY:
            army = raise_army(table, self.new_names[side], self.new_troops[side])
        else:
            army = table.need(Army, self.armies[side])
        return Force(
            army=army.id,
            name=army.name,
            colour=army.colour,
            troops=army.troops,
            commander=commander.id,
            commander_name=commander.name,
            starting_size=size,
            size=size,
        )
