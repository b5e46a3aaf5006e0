"""The end of the fighting, and closing the battle."""

from typing import Literal, Self

from pydantic import Field, model_validator

from app.rules.action import Action, Who
from app.rules.battle.army import Army
from app.rules.battle.battle import FIGHTING, Battle, battle_in, running_battle
from app.rules.battle.factors import SIDES, Side
from app.rules.battle.force import Force
from app.rules.battle.mission import Mission, finish_mission
from app.rules.battle.orders import clear_orders
from app.rules.battle.roll import Modifier, check_no_casualties_rolled, owes_roll, recovery_from, roll_of
from app.rules.battle.rolling import CasualtiesRolled, CasualtyResult, RollCasualties, Thrown
from app.rules.fields import Id
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Value
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.words import quoted


class FightingEnded(Line):
    logged_as = "end_battle"
    says = "The GM called an end to the fighting. {outcome}"

    outcome: str


class Toll(Value):
    name: str
    troops: int
    survivors: int
    armies: tuple["Toll", ...] = ()
    """Each army, where the side has several."""

    @classmethod
    def of(cls, force: Force) -> "Toll":
        pairs = zip(force.armies, force.survivors_by_army, strict=True)
        armies = tuple(Toll(name=each.name, troops=each.troops, survivors=left) for each, left in pairs)
        several = armies if len(armies) > 1 else ()
        return Toll(name=force.name, troops=force.troops, survivors=force.survivors, armies=several)

    def text(self) -> str:
        tolls = self.armies or (self,)
        return ", ".join(f"{each.survivors:,} of {each.troops:,} remain of {each.name}" for each in tolls)


class BattleClosed(Line):
    logged_as = "close_battle"

    round: int
    outcome: str
    tolls: tuple[Toll, Toll]
    rolls: tuple[Thrown, ...] = ()
    """Real dice entered with the closing."""

    def text(self) -> str:
        first, second = self.tolls
        ended = f"The battle of {first.name} against {second.name} ended in round {self.round}"
        text = f"{ended}. {self.outcome}: {first.text()}, and {second.text()}"
        return f"{CasualtiesRolled(rolls=self.rolls).text()}. {text}" if self.rolls else text


def stop_fighting(table: Table, battle: Battle, winner: int | None = None) -> Battle:
    """Orders still secret are never shown, and open missions lapse."""
    clear_orders(table, *SIDES)
    if battle.phase == "chaos" and any(roll_of(table.glance, battle, "chaos", side) for side in SIDES):
        table.warn("The chaos rolled this round will never be reckoned.")
    for mission in table.all(Mission):
        table.warn(f"The mission {quoted(mission.text)} will lapse, as the fighting ends.")
        finish_mission(table, battle, mission, "lapsed")
    return table.put(battle.but(phase="casualties", winner=battle.last_standing if winner is None else winner))


class EndBattle(Action):
    """Stop the fighting for a retreat, a surrender or a truce; or name the winner, until casualties are rolled."""

    type: Literal["end_battle"]
    who = Who.GM
    battle: Id
    winner: Side | None = Field(None, description="Left out, a winner already named stays. Null takes that back.")
    no_winner: bool = Field(False, description="The same as a null `winner`, which a form cannot send.")

    @model_validator(mode="before")
    @classmethod
    def _null_is_meant(cls, fields: object) -> object:
        if isinstance(fields, dict) and "winner" in fields and fields["winner"] is None:
            return {"no_winner": True, **fields}
        return fields

    @model_validator(mode="after")
    def _one_outcome(self) -> Self:
        if self.no_winner and self.winner is not None:
            raise ValueError("Either name a winner or say that there is none.")
        return self

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        battle = running_battle(table)
        return battle is not None and not any(roll_of(table, battle, "casualties", side) for side in SIDES)

    def play(self, table: Table, actor: Seat) -> Line:
        battle = table.need(Battle, self.battle)
        battle.check_phase(*FIGHTING, "casualties")
        check_no_casualties_rolled(table, battle)
        winner = battle.winner if self.winner is None and not self.no_winner else self.winner
        return FightingEnded(outcome=stop_fighting(table, battle, winner).outcome)


class CloseBattle(Action):
    """Apply the casualty rolls, and write the survivors back. A side that has not rolled recovers nothing."""

    type: Literal["close_battle"]
    who = Who.GM
    battle: Id
    results: dict[Side, CasualtyResult] = Field(default_factory=dict, description="Real dice to enter first, by side.")
    modifiers: dict[Side, Modifier] = Field(default_factory=dict, description="For those results, on a d20.")

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return battle_in(table, "casualties") is not None

    def play(self, table: Table, actor: Seat) -> Line:
        battle = table.need(Battle, self.battle)
        battle.check_phase("casualties")
        rolls = self._enter_results(table, actor)
        for side in SIDES:
            if battle.forces[side].loss and owes_roll(table, battle, "casualties", side):
                table.warn(f"With no casualty roll, {battle.forces[side].name} will recover nothing.")
            if roll := roll_of(table, battle, "casualties", side):
                battle = battle.with_force(side, recovered=recovery_from(battle, roll).size)
            force = battle.forces[side]
            battle = battle.with_commander(side, table.glance.need(Seat, force.commander))
            for army, survivors in zip(force.army_ids, force.survivors_by_army, strict=True):
                table.put(table.need(Army, army).but(troops=survivors))
        table.put(battle.but(phase="over"))
        first, second = map(Toll.of, battle.forces)
        return BattleClosed(round=battle.round, outcome=battle.outcome, tolls=(first, second), rolls=rolls)

    def _enter_results(self, table: Table, actor: Seat) -> tuple[Thrown, ...]:
        if not self.results:
            return ()
        given = self.model_dump(include={"id", "battle", "results", "modifiers"})
        line = RollCasualties(type="roll_casualties", **given).play(table, actor)
        table.created = None
        return line.rolls
