"""Setting up a battle."""

from typing import Self

from pydantic import Field, model_validator

from app.rules.battle.army import Army, make_known, raise_army
from app.rules.battle.battle import Battle, Face, running_battle
from app.rules.battle.factors import SIDES, Factor, Side
from app.rules.battle.force import Force, force_of
from app.rules.battle.orders import reveal_if_ready
from app.rules.battle.troops import MOST_ARMIES, Scale, Troops, sizes_from
from app.rules.fields import Id, NameOrBlank
from app.rules.line import Line
from app.rules.points.threats import Threat, need_open
from app.rules.reader import Reader
from app.rules.record import Value
from app.rules.refusal import NotNow
from app.rules.seat import Seat, gm_of
from app.rules.setup import Setup
from app.rules.table import Table
from app.rules.words import listed

NEW_ARMY = "new"


class Mustered(Value):
    name: str
    troops: int
    armies: tuple["Mustered", ...] = ()
    """Each army, where the side has several."""

    @classmethod
    def of(cls, force: Force) -> "Mustered":
        armies = tuple(Mustered(name=each.name, troops=each.troops) for each in force.armies)
        return Mustered(name=force.name, troops=force.troops, armies=armies if len(armies) > 1 else ())

    def text(self) -> str:
        return listed([f"{each.name} ({each.troops:,} strong)" for each in self.armies or (self,)])


class BattleStarted(Line):
    logged_as = "start_battle"

    sides: tuple[Mustered, Mustered]
    name: str = ""

    def text(self) -> str:
        joined = f"Battle is joined, {self.name}" if self.name else "Battle is joined"
        return f"{joined}: {self.sides[0].text()} against {self.sides[1].text()}"


ArmiesBySide = tuple[tuple[Id, ...], tuple[Id, ...]]


def check_has_troops(army: Army) -> None:
    if not army.troops:
        raise NotNow("no_troops", f"{army.name} has no troops left. Give it some, or choose another army.")


def too_many_armies() -> NotNow:
    return NotNow("too_many_armies", f"A side has at most {MOST_ARMIES} armies, reserves included. Leave one out.")


class Muster(Value):
    """All that a battle's odds need before it starts."""

    armies: tuple[Id, Id] = Field(description=f"Ids. `{NEW_ARMY}` raises one from `new_names` and `new_troops`.")
    allies: ArmiesBySide = Field(default=((), ()), description="Each side's further armies.")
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
        if any(side not in self.new_troops for side in self.new_sides):
            raise ValueError("Say how many troops each new army has.")
        return self

    @property
    def new_sides(self) -> list[int]:
        """The sides that are led by an army which has yet to be raised."""
        return [side for side, id in enumerate(self.armies or ()) if id == NEW_ARMY]

    def _fielded(self, side: int) -> tuple[str, ...]:
        return self.allies[side] if side in self.new_sides else (self.armies[side], *self.allies[side])

    def _named(self, side: int) -> tuple[str, ...]:
        return self._fielded(side)

    def saved(self, table: Reader) -> tuple[list[Army], list[Army]]:
        """Each side's armies in the field, but for a new one."""
        first, second = ([table.need(Army, id) for id in self._fielded(side)] for side in SIDES)
        return first, second

    def check_sides(self, table: Reader) -> None:
        sides = [[table.need(Army, id) for id in self._named(side)] for side in SIDES]
        if any(len(sides[side]) + (side in self.new_sides) > MOST_ARMIES for side in SIDES):
            raise too_many_armies()
        for army in (*sides[0], *sides[1]):
            if army in sides[0] and army in sides[1]:
                raise NotNow("same_army", f"An army cannot fight itself. Take {army.name} off one of the sides.")
            if max(side.count(army) for side in sides) > 1:
                raise NotNow("same_army", f"{army.name} is on its side twice. Choose it only once.")

    def sizes(self, table: Reader) -> tuple[int, int]:
        self.check_sides(table)
        saved = self.saved(table)
        for army in (*saved[0], *saved[1]):
            check_has_troops(army)
        new = {side: self.new_troops[side] for side in self.new_sides}
        first, second = (new.get(side, 0) + sum(army.troops for army in saved[side]) for side in SIDES)
        return sizes_from((first, second), self.scale)


class BattlePlan(Muster):
    """All that it takes to start a battle."""

    name: NameOrBlank = ""
    reserves: ArmiesBySide = Field(default=((), ()), description="Each side's armies in waiting: the GM's secret.")
    commanders: tuple[Id, Id] | None = Field(None, description="Seats. The GM commands both unless given.")
    suppliers: dict[Factor, Id] = Field(default_factory=dict, description="The seat that supplies a held factor.")
    threat: Id | None = Field(None, description="An open threat, to be paid out afterwards.")

    @model_validator(mode="after")
    def _new_armies_are_named(self) -> Self:
        if not all(self.new_names.get(side) for side in self.new_sides):
            raise ValueError("Give each new army a name.")
        return self

    def _named(self, side: int) -> tuple[str, ...]:
        return (*self._fielded(side), *self.reserves[side])


def begin_battle(table: Table, plan: BattlePlan) -> BattleStarted:
    commanders = [table.need(Seat, seat) for seat in plan.commanders] if plan.commanders else [gm_of(table)] * 2
    for seat in plan.suppliers.values():
        table.check_exists(Seat, seat)
    if plan.threat:
        table.check_exists(Threat, plan.threat)
    sizes = plan.sizes(table)
    if running_battle(table):
        raise NotNow("battle_running", "A battle is running already. Close it before starting another.")
    id = table.new_id("b")
    armies = [[make_known(table, army) for army in side] for side in plan.saved(table)]
    for side in plan.new_sides:
        armies[side].insert(0, raise_army(table, plan.new_names[side], plan.new_troops[side]))
    first, second = (force_of(armies[side], sizes[side], commanders[side].id, commanders[side].name) for side in SIDES)
    battle = Battle(
        id=id,
        name=plan.name,
        started_at=table.now,
        dice=table.glance.one(Setup).dice,
        die=plan.die,
        target=plan.target,
        scale=plan.scale,
        forces=(first, second),
        reserves=plan.reserves,
        opening_factors=plan.factors,
        factors=plan.factors,
        suppliers={factor: seat for factor, seat in plan.suppliers.items() if factor in plan.factors},
        threat=need_open(table, plan.threat).id if plan.threat else None,
    )
    reveal_if_ready(table, table.put(battle))
    return BattleStarted(sides=(Mustered.of(first), Mustered.of(second)), name=plan.name)
