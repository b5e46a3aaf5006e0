"""A chaos or casualty roll. It waits on the table until it is settled, so that it can be boosted."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from app.rules.battle.battle import Battle, Round, running_battle
from app.rules.battle.edition import Blow, Recovery, Throw
from app.rules.battle.factors import SIDES, Side
from app.rules.dice.boosts import Boostable, Boosting, Standing
from app.rules.formulas.steps import Step
from app.rules.invariants import must
from app.rules.reader import Reader
from app.rules.refusal import NotNow, Refusal
from app.rules.seat import Seat
from app.rules.table import Table

_OVERWHELMING = 1000
"""An offence that deals all the damage that an edition allows."""

Purpose = Literal["chaos", "casualties"]
Modifier = Annotated[int, Field(ge=-99, le=99)]


class BattleRoll(Boostable):
    stored_as = "battle_rolls"
    noun = "roll"
    latest = 6
    found_by = ("battle", "slot")

    battle: str
    round: Round
    purpose: Purpose
    side: Side
    throw: Throw
    modifier: Modifier = 0

    @property
    def slot(self) -> str:
        return _slot(self.battle, self.round, self.purpose, self.side)

    def check(self, table: Reader) -> None:
        must(len(table.find(BattleRoll, "slot", self.slot)) == 1, "a side that rolled twice")
        # Its battle may have passed into history.
        if battle := table.get(Battle, self.battle):
            must(self.round <= battle.round, "a roll for a round that has not begun")
            if self.round == battle.round and self.purpose == "chaos":
                must(all(force.stance for force in battle.forces), "chaos rolled before the orders are revealed")
            must(battle.dice == "pool" or len(self.throw.faces) == 1, "a d20 roll without its one die")

    @classmethod
    def at_hand(cls, table: Reader, seat: Seat) -> Sequence[Boostable]:
        battle = running_battle(table)
        return table.find(cls, "battle", battle.id) if battle else []

    def boost_refusal(self, table: Reader, seat: Seat) -> Refusal | None:
        battle = table.get(Battle, self.battle)
        if battle is None or (battle.phase, battle.round) != (self.purpose, self.round):
            return NotNow("too_late", "That roll has been settled. Save the point for the next one.")
        return None

    def can_improve(self, table: Reader) -> bool:
        battle = table.need(Battle, self.battle)
        if self.purpose == "casualties":
            return recovery_from(battle, self).size < battle.forces[self.side].loss
        damage = blow_from(battle, self).damage
        return damage < min(battle.enemy(self.side).size, battle.edition.blow(self.throw, _OVERWHELMING, 0).damage)

    def standing(self, table: Reader) -> Standing:
        battle = table.need(Battle, self.battle)
        name = f"{battle.forces[self.side].name}: {self.purpose}"
        step = Step.POOL if battle.dice == "pool" else Step.D20_TOTAL
        return Standing(name, battle.edition.describe(self.throw), step, has_target=True)

    def boost(self, table: Table, actor: Seat, target: str | None, face: int | None) -> Boosting:
        battle = table.need(Battle, self.battle)
        roll = table.put(self.but(throw=battle.edition.boost(self.throw, table, face)))
        what = f"the {'chaos' if self.purpose == 'chaos' else 'casualty'} roll of {battle.forces[self.side].name}"
        effect = f"now {battle.edition.describe(roll.throw)}" + ("" if face is None else ", with a real die")
        return Boosting(battle.enemy(self.side).commander, what, effect)


def _slot(battle: str, round: int, purpose: Purpose, side: int) -> str:
    return f"{battle} {round} {purpose} {side}"


def roll_of(table: Reader, battle: Battle, purpose: Purpose, side: int) -> BattleRoll | None:
    """A side's roll in the battle's current round."""
    return next(iter(table.find(BattleRoll, "slot", _slot(battle.id, battle.round, purpose, side))), None)


def dice_for(battle: Battle, purpose: Purpose, side: int) -> int:
    if purpose == "chaos":
        return battle.edition.chaos_dice
    return battle.edition.casualty_dice(battle.forces[side].loss, battle.winner == side)


def owes_roll(table: Reader, battle: Battle, purpose: Purpose, side: int) -> bool:
    return battle.phase == purpose and dice_for(battle, purpose, side) > 0 and not roll_of(table, battle, purpose, side)


def may_roll(battle: Battle, seat: Seat, side: int) -> bool:
    return seat.is_gm or battle.forces[side].commander == seat.id


def blow_from(battle: Battle, roll: BattleRoll) -> Blow:
    own, enemy = battle.forces[roll.side].stance, battle.enemy(roll.side).stance
    assert own and enemy, "chaos is rolled only once the orders are revealed"
    return battle.edition.blow(roll.throw, own.offence, enemy.defence)


def recovery_from(battle: Battle, roll: BattleRoll) -> Recovery:
    force = battle.forces[roll.side]
    recovery = battle.edition.recovery(roll.throw, force.loss, battle.winner == roll.side, roll.modifier)
    return recovery.but(size=max(recovery.size, -force.size))


def check_no_casualties_rolled(table: Reader, battle: Battle) -> None:
    if any(roll_of(table, battle, "casualties", side) for side in SIDES):
        raise NotNow("casualties_rolled", "Casualties have been rolled on that result. Undo those rolls first.")
