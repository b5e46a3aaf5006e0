"""A mission as a scene: the TV cuts to it, and it can have a fight."""

from typing import Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.battle.battle import FIGHTING, Battle, battle_in
from app.rules.battle.mission import Mission
from app.rules.battle.missions import open_mission
from app.rules.fields import Id, Ids
from app.rules.fight.fight import Fighter, running_fight
from app.rules.fight.mustering import StartFight
from app.rules.follow_ups import follows
from app.rules.invariants import must
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.words import quoted


class Spotlight(Record):
    """Marks the mission with the same id as on the TV. As a record of its own, it is undone apart from volunteering."""

    stored_as = "spotlights"
    noun = "spotlight"

    def check(self, table: Reader) -> None:
        must(table.get(Mission, self.id), "a spotlight on a mission that is over")
        must(len(table.all(Spotlight)) == 1, "two missions in the spotlight")


def spotlit(table: Reader) -> Mission | None:
    light = table.newest(Spotlight)
    return table.get(Mission, light.id) if light else None


def has_the_fight(table: Reader, mission: Mission) -> bool:
    """However the running fight began, it is this mission's unless it goes on without any of the volunteers."""
    if running_fight(table) is None:
        return False
    return not mission.volunteers or any(table.get(Fighter, seat) for seat in mission.volunteers)


def _set_spotlight(table: Table, mission: Mission | None) -> None:
    for light in table.all(Spotlight):
        if mission is None or light.id != mission.id:
            table.remove(light)
    if mission and table.get(Spotlight, mission.id) is None:
        table.check_exists(Mission, mission.id)
        table.put(Spotlight(id=mission.id))


class MissionSpotlit(Line):
    logged_as = "spotlight_mission"
    quiet = True

    mission: str = ""

    def text(self) -> str:
        return f"The spotlight is on {quoted(self.mission)}" if self.mission else "The spotlight returns to the battle"


class SpotlightMission(Action):
    """Cut the TV to a mission, until it is settled or the battle moves on."""

    type: Literal["spotlight_mission"]
    who = Who.GM
    mission: Id | None = Field(None, description="Null cuts back to the battle.")

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return bool(battle_in(table, *FIGHTING) and table.all(Mission))

    def play(self, table: Table, actor: Seat) -> Line:
        mission = open_mission(table.glance, self.mission)[1] if self.mission else None
        _set_spotlight(table, mission)
        return MissionSpotlit(mission=mission.text if mission else "")


class StartMissionFight(Action):
    """Start a fight whose players are a mission's volunteers, and put that mission in the spotlight."""

    type: Literal["start_mission_fight"]
    who = Who.GM
    mission: Id
    foes: Ids | None = Field(None, description="Left out: every revealed foe that is standing.")

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return running_fight(table) is None and any(mission.volunteers for mission in table.all(Mission))

    def play(self, table: Table, actor: Seat) -> Line:
        _, mission = open_mission(table, self.mission)
        if not mission.volunteers:
            raise NotNow("no_volunteers", "Nobody is on that mission yet. Send someone, and then start its fight.")
        start = StartFight(id=self.id, type="start_fight", seats=mission.volunteers, foes=self.foes)
        line = start.play(table, actor)
        _set_spotlight(table, mission)
        return line


def _progress(battle: Battle) -> tuple[int, str, int]:
    """What changes when a battle has news to show: its round, its phase, and its troops, which a reserve adds to."""
    return battle.round, battle.phase, sum(force.troops for force in battle.forces)


@follows(Mission, Battle)
def _cut_back(table: Table) -> None:
    """The TV returns to the armies once the mission is over, or they have something new to show."""
    light = table.glance.newest(Spotlight)
    if light is None:
        return
    was, now = table.before.newest(Battle), table.glance.newest(Battle)
    moved_on = was and now and _progress(was) != _progress(now)
    if moved_on or table.glance.get(Mission, light.id) is None:
        table.remove(light)
