"""Starting a battle, as set up now or as it was prepared."""

from typing import Literal, Self

from pydantic import Field, model_validator

from app.rules.action import Action, Who
from app.rules.battle.battle import Battle, running_battle
from app.rules.battle.mission import Mission
from app.rules.battle.muster import NEW_ARMY, BattlePlan, begin_battle
from app.rules.battle.prepared_battle import Fought, OfferedMissions, PreparedBattle
from app.rules.fields import Id
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.seat import Seat
from app.rules.table import Table


def _begin(table: Table, plan: BattlePlan, missions: OfferedMissions) -> Line:
    line = begin_battle(table, plan)
    battle = table.all(Battle)[-1]
    for offered in missions:
        table.put(Mission(id=table.new_id("m"), battle=battle.id, **offered.model_dump()))
    return line


class StartBattle(BattlePlan, Action):
    """Start a battle, in the edition of the table's dice. `die` and `target` are for the dice pool edition."""

    type: Literal["start_battle"]
    who = Who.GM
    armies: tuple[Id, Id] | None = Field(  # type: ignore[assignment]  # It is None only beside `prepared`.
        None, description=f"Ids, unless `prepared`. `{NEW_ARMY}` raises one from `new_names` and `new_troops`."
    )
    missions: OfferedMissions = Field((), description="They are on offer from the start.")
    prepared: Id | None = Field(None, description="A prepared battle, in place of every other field.")

    @model_validator(mode="after")
    def _is_set_up_or_prepared(self) -> Self:
        if not (self.armies or self.prepared):
            raise ValueError("Choose two armies, or a prepared battle.")
        if self.prepared and self.model_fields_set - {"prepared", *Action.model_fields}:
            raise ValueError("A prepared battle starts as it was saved. Edit it to change anything.")
        return self

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return running_battle(table) is None

    def play(self, table: Table, actor: Seat) -> Line:
        if self.prepared is None:
            return _begin(table, self, self.missions)
        prepared = table.need(PreparedBattle, self.prepared)
        line = _begin(table, prepared.need_plan(table), prepared.missions)
        table.put(Fought(id=prepared.id))
        return line
