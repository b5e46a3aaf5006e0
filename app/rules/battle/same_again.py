"""Where a side's orders start from, and a whole round played with the last ones."""

from typing import Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.battle.battle import Battle, Round, running_battle
from app.rules.battle.factors import SIDES
from app.rules.battle.orders import GiveBothOrders, orders_of
from app.rules.battle.reckoning import BattleRound, NextRound, Reckon
from app.rules.battle.roll import roll_of
from app.rules.battle.rolling import RollChaos
from app.rules.dice.boosts import worth_boosting
from app.rules.fields import Id
from app.rules.line import AnyLine, Line
from app.rules.points.stash import Stash
from app.rules.reader import Reader
from app.rules.refusal import NotNow, NotYours, Refusal
from app.rules.seat import Seat, gm_of
from app.rules.table import Table


class RoundRepeated(Line):
    logged_as = "same_again"

    steps: tuple[AnyLine, ...] = Field(min_length=1)
    """The lines that its moves would have had one at a time."""

    def text(self) -> str:
        # The Reckoning's working already shows the orders and the dice.
        told = [step for step in self.steps if step.logged_as == "reckon"] or self.steps
        return ". ".join(["Same again", *(step.text() for step in told)])


def _last_round(table: Reader, battle: Battle) -> BattleRound | None:
    last = table.newest(BattleRound)
    return last if last and last.battle == battle.id else None


def usual_offence(table: Reader, battle: Battle, side: int) -> int:
    """The side's last offence, capped at its Strength, or else an even split with the odd point on offence."""
    last, strength = _last_round(table, battle), battle.strengths[side]
    stance = last.clashes[side].stance if last else None
    # A side that had no Strength gave no orders.
    return min(stance.offence, strength) if stance and stance.offence + stance.defence else (strength + 1) // 2


def round_to_repeat(battle: Battle) -> int:
    return battle.round + 1 if battle.phase == "missions" else battle.round


def gm_commands_both(table: Reader, battle: Battle) -> bool:
    return all(force.commander == gm_of(table).id for force in battle.forces)


def same_again_refusal(table: Reader, battle: Battle) -> Refusal | None:
    if not gm_commands_both(table, battle):
        return NotYours("not_yours", "A player commands a side, and gives its orders. Play the round step by step.")
    try:
        battle.check_phase("orders", "missions")
    except NotNow as refusal:
        return refusal
    if _last_round(table, battle) is None:
        return NotNow("no_last_orders", "There are no orders to repeat yet. Play the first round step by step.")
    return None


def _a_player_could_boost(table: Reader, battle: Battle) -> bool:
    rolls = [roll for side in SIDES if (roll := roll_of(table, battle, "chaos", side))]
    payers = [seat for seat in table.all(Seat) if not seat.is_gm and table.balance(Stash.account_of(seat.id))]
    return any(worth_boosting(table, seat, roll) for seat in payers for roll in rolls)


class SameAgain(Action):
    """Play a whole round with the last orders and the app's dice, where the GM commands both sides.

    It stops before the Reckoning if any player could boost.
    """

    type: Literal["same_again"]
    who = Who.GM
    battle: Id
    round: Round = Field(description="The round to play. In the `missions` phase that is the next one.")

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        battle = running_battle(table)
        return battle is not None and same_again_refusal(table, battle) is None

    def play(self, table: Table, actor: Seat) -> Line:
        battle = table.need(Battle, self.battle)
        if refusal := same_again_refusal(table, battle):
            raise refusal
        if self.round != (due := round_to_repeat(battle)):
            raise NotNow("wrong_round", f"That was for round {self.round}, and round {due} is next. Look again.")
        steps: list[Line | None] = []
        if battle.phase == "missions":
            NextRound(id=self.id, type="next_round", battle=battle.id, round=battle.round).play(table, actor)
        here = self.model_dump(include={"id", "battle", "round"})
        if (battle := table.need(Battle, self.battle)).phase == "orders":
            first, second = offence = [usual_offence(table, battle, side) for side in SIDES]
            if any((given := orders_of(table, side)) and given.offence != offence[side] for side in SIDES):
                table.warn("The last round's orders will replace those already given.")
            steps.append(GiveBothOrders(type="give_both_orders", offence=(first, second), **here).play(table, actor))
        steps.append(RollChaos(type="roll_chaos", **here).play(table, actor))
        if not _a_player_could_boost(table.glance, table.need(Battle, self.battle)):
            steps.append(Reckon(type="reckon", **here).play(table, actor))
        table.created = None
        return RoundRepeated(steps=tuple(filter(None, steps)))
