"""Proposing, joining and settling spotlight missions."""

from typing import Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.battle.battle import Battle, battle_in, factor_name
from app.rules.battle.factors import Factor, Side, enemy_of
from app.rules.battle.mission import Fate, Mission, PastMission, finish_mission, mission_of
from app.rules.fields import Id, Text
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.refusal import NotNow, NotYours
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.words import listed, quoted


def _giving_up(factors: tuple[str, ...]) -> str:
    return f", giving up {listed(factors)}" if factors else ""


class MissionAdded(Line):
    logged_as = "add_mission"

    who: str
    army: str
    factor: str
    mission: str
    joined: bool
    gave_up: tuple[str, ...]

    def text(self) -> str:
        did = "volunteered for" if self.joined else "proposed"
        aim = f"to win {self.factor} for {self.army}{_giving_up(self.gave_up)}"
        return f"{self.who} {did} a mission {aim}: {quoted(self.mission)}"


class MissionJoined(Line):
    logged_as = "join_mission"

    who: str
    mission: str
    gave_up: tuple[str, ...]

    def text(self) -> str:
        return f"{self.who} joined the mission {quoted(self.mission)}{_giving_up(self.gave_up)}"


class MissionLeft(Line):
    logged_as = "leave_mission"

    who: str
    mission: str

    def text(self) -> str:
        return f"{self.who} left the mission {quoted(self.mission)}"


class MissionResolved(Line):
    logged_as = "resolve_mission"

    mission: str
    fate: Fate
    factor: str
    holder: str = ""
    kept: bool = False

    def text(self) -> str:
        result = f"{self.factor} {'stays with' if self.kept else 'goes to'} {self.holder}"
        return f"The mission {quoted(self.mission)} was {self.fate}: {result if self.holder else 'nothing changes'}"


def open_mission(table: Reader, id: str) -> tuple[Battle, Mission]:
    if past := table.get(PastMission, id):
        raise NotNow("mission_over", f"That mission is over: it {'' if past.fate == 'lapsed' else 'was '}{past.fate}.")
    mission = table.need(Mission, id)
    return table.need(Battle, mission.battle), mission


def _volunteer(table: Table, battle: Battle, mission: Mission, player: Seat) -> tuple[str, ...]:
    """Gives the names of the factors that the player's character stops supplying."""
    table.check_exists(Seat, player.id)
    # A glance, so that other people's missions can still be undone. `Mission.check` stops an undo doubling anyone up.
    if mission_of(table.glance, player.id):
        raise NotNow("on_a_mission", f"{player.name} is on a mission already. Finish it or leave it first.")
    table.put(mission.but(volunteers=(*mission.volunteers, player.id)))
    supplied = battle.supplied_by(player.id)
    for factor in supplied:
        battle = table.put(battle.with_factor(factor, None))
    return tuple(factor_name(battle.edition, factor) for factor in supplied)


def _any_to_settle(table: Reader) -> bool:
    return bool(battle_in(table, "missions") and table.all(Mission))


class AddMission(Action):
    """Propose a mission for `side`, aimed at one factor. Losing it hands that factor to the enemy."""

    type: Literal["add_mission"]
    who = Who.ANYONE
    battle: Id
    side: Side
    factor: Factor
    text: Text
    join: bool = Field(True, description="A player who proposes a mission goes on it, unless this is false.")

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return battle_in(table, "missions") is not None

    def play(self, table: Table, actor: Seat) -> Line:
        battle = table.need(Battle, self.battle)
        battle.check_phase("missions")
        mission = Mission(id=table.new_id("m"), battle=battle.id, side=self.side, factor=self.factor, text=self.text)
        table.put(mission)
        joined = self.join and not actor.is_gm
        return MissionAdded(
            who=actor.name,
            army=battle.forces[self.side].name,
            factor=factor_name(battle.edition, self.factor),
            mission=self.text,
            joined=joined,
            gave_up=_volunteer(table, battle, mission, actor) if joined else (),
        )


class JoinMission(Action):
    """Volunteer. Any factor that your character supplies becomes neutral."""

    type: Literal["join_mission"]
    who = Who.PLAYER
    mission: Id

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return _any_to_settle(table) and mission_of(table, seat.id) is None

    def play(self, table: Table, actor: Seat) -> Line:
        battle, mission = open_mission(table, self.mission)
        battle.check_phase("missions")
        return MissionJoined(who=actor.name, mission=mission.text, gave_up=_volunteer(table, battle, mission, actor))


class LeaveMission(Action):
    """Step back from a mission. A factor given up for it stays neutral."""

    type: Literal["leave_mission"]
    who = Who.PLAYER
    mission: Id

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return _any_to_settle(table) and mission_of(table, seat.id) is not None

    def play(self, table: Table, actor: Seat) -> Line:
        battle, mission = open_mission(table, self.mission)
        if actor.id not in mission.volunteers:
            raise NotYours("not_yours", f"{actor.name} is not on that mission, so there is nothing to leave.")
        battle.check_phase("missions")
        table.put(mission.without(actor.id))
        return MissionLeft(who=actor.name, mission=mission.text)


class ResolveMission(Action):
    """Record how a mission went for the side that undertook it. The winner's side gets the factor."""

    type: Literal["resolve_mission"]
    who = Who.GM
    mission: Id
    outcome: Literal["won", "lost", "tied", "called_off"]

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return _any_to_settle(table)

    def play(self, table: Table, actor: Seat) -> Line:
        battle, mission = open_mission(table, self.mission)
        battle.check_phase("missions")
        fate: Fate = "called off" if self.outcome == "called_off" else self.outcome
        finish_mission(table, battle, mission, fate)
        line = MissionResolved(mission=mission.text, fate=fate, factor=factor_name(battle.edition, mission.factor))
        holder = {"won": mission.side, "lost": enemy_of(mission.side)}.get(fate)
        if holder is None:
            return line
        kept = battle.factors.get(mission.factor) == holder
        if not kept:
            table.put(battle.with_factor(mission.factor, holder))
        return line.but(holder=battle.forces[holder].name, kept=kept)
