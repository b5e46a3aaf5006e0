"""A spotlight mission: characters go after one factor, and the winner's side gets it."""

from typing import Literal

from app.rules.asks.ask import Ask, KeptTotal
from app.rules.asks.asking import remove_ask
from app.rules.battle.battle import FIGHTING, Battle, Round, battle_in
from app.rules.battle.factors import Factor, Side
from app.rules.fields import Id, Name, Text
from app.rules.formulas.reading import signed
from app.rules.invariants import must
from app.rules.reader import Reader
from app.rules.record import Record, Value
from app.rules.seat import Seat, name_of
from app.rules.table import Table
from app.rules.words import quoted

Fate = Literal["won", "lost", "tied", "called off", "lapsed"]


class Mission(Record):
    """A mission that is still open."""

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


class MissionRoll(Value):
    """One player's roll for a mission, as the whole table may know it."""

    name: Name
    total: KeptTotal
    goal: KeptTotal | None = None
    opposed: bool = False
    """The goal is what the GM rolled."""
    success: bool | None = None

    def text(self) -> str:
        rolled = f"{self.name} rolled {signed(self.total)}"
        if self.opposed and self.goal is not None:
            return f"{rolled} against the GM’s {signed(self.goal)}"
        rolled += "" if self.goal is None else f" for a goal of {signed(self.goal)}"
        return rolled + {True: " and made it", False: " and failed", None: ""}[self.success]


class MissionAnswer(Record):
    """A copy of an answer to a mission's ask, under the id of its roll. It outlasts the ask, for the report."""

    stored_as = "mission_answers"
    noun = "answer"
    found_by = ("mission", "against")

    mission: Id
    ask: Id
    asked: int
    """The ask's serial, which tells the latest ask from earlier ones."""
    against: Id | None = None
    name: Name
    total: KeptTotal
    goal: KeptTotal | None = None
    success: bool | None = None
    """By the roll's own formula."""
    private: bool = False
    hide_goal: bool = False

    def check(self, table: Reader) -> None:
        must(table.get(Mission, self.mission), "a roll for a mission that is over")
        must(self.against is None or self.goal is not None, "an opposed roll with nothing to match")

    def told(self) -> MissionRoll:
        if self.hide_goal:
            return MissionRoll(name=self.name, total=self.total)
        success = self.total >= self.goal if self.against and self.goal is not None else self.success
        return MissionRoll(
            name=self.name, total=self.total, goal=self.goal, opposed=bool(self.against), success=success
        )


class PastMission(Record):
    """A finished mission, kept for the report."""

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
    seats: tuple[str, ...] = ()
    """Their seats, which may have gone since."""
    rolls: tuple[MissionRoll, ...] = ()


def mission_of(table: Reader, seat: str) -> Mission | None:
    return next((mission for mission in table.all(Mission) if seat in mission.volunteers), None)


def finish_mission(table: Table, battle: Battle, mission: Mission, fate: Fate) -> None:
    """Its asks close with it."""
    answers = table.find(MissionAnswer, "mission", mission.id)
    for ask in table.glance.all(Ask):
        if ask.mission == mission.id:
            remove_ask(table, ask)
    for record in (*answers, mission):
        table.remove(record)
    rolls = tuple(answer.told() for answer in answers if not answer.private)
    names = tuple(name_of(table, seat) for seat in mission.volunteers)
    told = mission.model_dump(include={"id", "battle", "side", "factor", "text"})
    table.put(
        PastMission(**told, round=battle.round, volunteers=names, seats=mission.volunteers, fate=fate, rolls=rolls)
    )
