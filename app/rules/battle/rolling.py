"""Rolling chaos and casualties, in the app or with real dice."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, ValidationInfo, model_validator

from app.rules.action import Action, Who
from app.rules.battle.battle import Battle, Round, battle_in
from app.rules.battle.factors import SIDES, Side
from app.rules.battle.roll import BattleRoll, Modifier, Purpose, dice_for, may_roll, owes_roll
from app.rules.battle.troops import MOST_MUSTERED
from app.rules.dice.house_rules import check_real_dice
from app.rules.fields import Id
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Value
from app.rules.refusal import NotNow, NotYours
from app.rules.seat import Seat
from app.rules.table import Table

ChaosResult = Annotated[int, Field(ge=0, le=20)]
CasualtyResult = Annotated[int, Field(ge=0, le=2 * MOST_MUSTERED)]

_BY_SIDE = "Real dice by side, in place of `result`. Only these sides roll."


class Thrown(Value):
    army: str
    result: str
    real: bool
    modifier: int = 0

    def text(self) -> str:
        modifier = f", with {self.modifier:+} from the GM".replace("-", "−") if self.modifier else ""
        return f"{self.army} rolled {self.result}{' on real dice' if self.real else ''}{modifier}"


class ChaosRolled(Line):
    logged_as = "roll_chaos"

    round: int
    rolls: tuple[Thrown, ...]

    def text(self) -> str:
        return f"Chaos in round {self.round}: {'; '.join(roll.text() for roll in self.rolls)}"


class CasualtiesRolled(Line):
    logged_as = "roll_casualties"

    rolls: tuple[Thrown, ...]

    def text(self) -> str:
        return f"Casualties: {'; '.join(roll.text() for roll in self.rolls)}"


class BattleRolling(Action):
    purpose: ClassVar[Purpose]
    who = Who.ANYONE
    battle: Id
    side: Side | None = Field(None, description="Without it, all of your sides that have not rolled.")
    result: int | None = None
    results: dict[Side, CasualtyResult] = Field(default_factory=dict, description=_BY_SIDE)

    @model_validator(mode="after")
    def _real_dice_given_once(self, info: ValidationInfo) -> Self:
        if self.results and self.result is not None:
            raise ValueError("Give real dice as either a result or results.")
        # The GM's form holds both sides' boxes, whichever side's button is tapped.
        is_form = info.context and info.context.get("form")
        if self.side is not None and self.results.keys() - {self.side} and not is_form:
            raise ValueError("The results are for a side that is not rolling. Leave out either them or the side.")
        return self

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        battle = battle_in(table, cls.purpose)
        return any(battle and may_roll(battle, seat, s) and owes_roll(table, battle, cls.purpose, s) for s in SIDES)

    def sides(self, table: Table, actor: Seat, round: int | None = None) -> tuple[Battle, list[int]]:
        """The battle, and the sides that roll now."""
        if self.results or self.result is not None:
            check_real_dice(table)
        battle = table.need(Battle, self.battle)
        named = sorted(self.results) if self.side is None else [self.side]
        sides = named or [side for side in SIDES if may_roll(battle, actor, side)]
        if not sides or not all(may_roll(battle, actor, side) for side in sides):
            raise NotYours("not_yours", "Only a side's commander or the GM rolls for it. You can boost the roll.")
        battle.check_phase(self.purpose, round=round)
        owing = [side for side in sides if owes_roll(table, battle, self.purpose, side)]
        if not owing or (named and owing != named):
            if any(dice_for(battle, self.purpose, side) for side in sides if side not in owing):
                raise NotNow("already_rolled", "That has been rolled already. Boost it, or ask the GM to undo it.")
            raise NotNow("nothing_lost", "A side that lost no Size has no casualties to roll. Leave it out.")
        if self.result is not None and len(owing) > 1:
            raise NotNow("which_side", "Both sides have yet to roll. Say which side the real dice are for.")
        return battle, owing

    def throw(self, table: Table, battle: Battle, side: int, modifier: int = 0) -> Thrown:
        edition, count = battle.edition, dice_for(battle, self.purpose, side)
        result = self.results.get(side, self.result)
        throw = edition.roll(table, count) if result is None else edition.enter(result, count)
        id, purpose = table.new_id("x"), self.purpose
        roll = BattleRoll(id=id, battle=battle.id, round=battle.round, purpose=purpose, side=side, throw=throw)
        table.put(roll.but(modifier=modifier))
        return Thrown(army=battle.forces[side].name, result=edition.describe(throw), real=throw.real, modifier=modifier)


class RollChaos(BattleRolling):
    """Roll chaos, once the orders are revealed. `result` is real dice: the successes, or the d20's face."""

    type: Literal["roll_chaos"]
    purpose = "chaos"
    round: Round
    result: ChaosResult | None = None
    results: dict[Side, ChaosResult] = Field(default_factory=dict, description=_BY_SIDE)

    def play(self, table: Table, actor: Seat) -> Line:
        battle, sides = self.sides(table, actor, self.round)
        return ChaosRolled(round=battle.round, rolls=tuple(self.throw(table, battle, side) for side in sides))


class RollCasualties(BattleRolling):
    """Roll to recover lost Size; it applies when the battle closes. The GM's `modifier` is for the d20 edition."""

    type: Literal["roll_casualties"]
    purpose = "casualties"
    result: CasualtyResult | None = None
    modifier: Modifier = 0
    modifiers: dict[Side, Modifier] = Field(default_factory=dict, description="By side, in place of `modifier`.")

    @model_validator(mode="after")
    def _modifiers_agree(self) -> Self:
        if "modifier" in self.model_fields_set and set(self.modifiers.values()) - {self.modifier}:
            raise ValueError("The modifier and the modifiers disagree. Give only one of them.")
        return self

    def play(self, table: Table, actor: Seat) -> CasualtiesRolled:
        modifiers = [self.modifiers.get(side, self.modifier) for side in SIDES]
        if any(modifiers) and not table.hand.is_gm:
            raise NotYours("not_yours", "Only the GM can add a modifier. Ask them to make this roll.")
        battle, sides = self.sides(table, actor)
        if any(modifiers) and not battle.edition.takes_modifier:
            raise NotNow("no_modifier", "Only the d20 edition takes a modifier. Leave it out.")
        return CasualtiesRolled(rolls=tuple(self.throw(table, battle, side, modifiers[side]) for side in sides))
