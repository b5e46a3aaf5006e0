"""A spotlight mission: characters go after one factor, and the winner's side gets it."""

from typing import Literal

from app.rules.battle.battle import FIGHTING, Battle, Round, battle_in
from app.rules.battle.factors import Factor, Side
from app.rules.fields import Text
from app.rules.invariants import must
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.seat import Seat, name_of
from app.rules.table import Table
from app.rules.words import quoted

Fate = Literal["won", "lost", "tied", "called off", "lapsed"]


class Mission(Record):
    """An open one."""

    stored_as = "missions"
    noun = "mission"

    battle: str
    side: Side
    factor: Factor
    text: Text
    volunteers: tuple[str, ...] = ()

    def check(self, table: Reader) -> None:
        battle = battle_in(table, *FIGHTING)
        must(battle and battle.id == self.battle, "a mission with no fighting to decide")
        away = [seat for mission in table.all(Mission) for seat in mission.volunteers]
        for seat in self.volunteers:
            must(table.get(Seat, seat), "a volunteer without a seat")
            must(away.count(seat) == 1, "a volunteer on two missions")

    def without(self, seat: str) -> "Mission":
        return self.but(volunteers=tuple(other for other in self.volunteers if other != seat))

    def seat_leaves(self, table: Table, seat: str) -> None:
        if seat in self.volunteers:
            table.warn(f"{name_of(table, seat)} will leave the mission {quoted(self.text)}.")
            table.put(self.without(seat))


class PastMission(Record):
    """A finished one, kept for the report."""

    stored_as = "past_missions"
    noun = "mission"
    latest = 3
    found_by = ("battle",)

    battle: str
    round: Round
    side: Side
    factor: Factor
    text: Text
    volunteers: tuple[str, ...]
    """Their names."""
    fate: Fate


def mission_of(table: Reader, seat: str) -> Mission | None:
    return next((mission for mission in table.all(Mission) if seat in mission.volunteers), None)


def finish_mission(table: Table, battle: Battle, mission: Mission, fate: Fate) -> None:
    table.remove(mission)
    names = tuple(name_of(table, seat) for seat in mission.volunteers)
    told = mission.model_dump(include={"id", "battle", "side", "factor", "text"})
    table.put(PastMission(**told, round=battle.round, volunteers=names, fate=fate))
