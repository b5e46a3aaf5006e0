"""The tap after a roll, which leaves room for a boost to come first."""

from typing import Literal

from pydantic import Field

from app.rules.action import Who
from app.rules.dice.making import Made, Rolling
from app.rules.dice.plan import RollPlan
from app.rules.dice.rolls import Roll, settle
from app.rules.fields import Id
from app.rules.kits.boxes import illegal
from app.rules.kits.choosing import KitAction, check_kit_in_play
from app.rules.kits.deeds import AMOUNTS, Purpose, check_can_take, do, purpose_of
from app.rules.kits.figures import Figure, find_figure, need_figure
from app.rules.kits.hits import may_apply, may_take, need_hit_or_roll, target_of, use_up
from app.rules.kits.kit import Deed
from app.rules.kits.outcomes import Applied
from app.rules.kits.rolling import SheetRolling
from app.rules.kits.shelf import KITS
from app.rules.line import Line
from app.rules.refusal import NotNow, NotYours
from app.rules.seat import Seat
from app.rules.table import Table


def roll_armour(table: Table, actor: Seat, rolling: Rolling, deed: Deed, figure: Figure) -> Made | None:
    """In a kit whose armour is rolled."""
    dice = KITS[figure.kit].armour_dice(figure.sheet) if deed.does == "harm" else ""
    if not dice:
        return None
    made = rolling.but(secret=figure.secret).roll(table, actor, RollPlan(formula=dice, label="Armour", by=figure.name))
    settle(table, made.roll)
    return made


class ApplyRoll(SheetRolling, KitAction):
    """Act on a kit's roll, once. A hit rolls its damage, and damage, healing or an effect lands on `to`.

    A player can also land on their own character a foe's blow that they could have avoided.

    Real dice and steps are for the roll that this makes, if it makes one: the damage, or the victim's armour.
    """

    type: Literal["apply_roll"]
    who = Who.ANYONE
    roll_id: Id = Field(alias="roll")
    to: Id | None = Field(
        None, description="By default whoever it was aimed at, which only the GM can overrule while they still stand."
    )

    def play(self, table: Table, actor: Seat) -> Line:
        hand = table.hand
        roll = need_hit_or_roll(table, self.roll_id, hand)
        purpose = purpose_of(roll)
        if purpose is None:
            raise NotNow("nothing_to_apply", "That roll does no damage or healing. Roll one that does from a sheet.")
        if not (may_apply(table, roll, hand) or (self.to in (None, purpose.on) and may_take(table, roll, hand))):
            raise NotYours("not_yours", "You can act only on your own rolls. Ask the GM.")
        figure = self._lands_on(table, purpose)
        check_kit_in_play(table, purpose.kit)
        if figure:
            check_kit_in_play(table, figure.kit)
        use_up(table, roll)
        if purpose.dice:
            return self._roll_amount(table, actor, roll, purpose.but(on=figure.id if figure else ""), figure)
        if figure is None:
            raise illegal("Choose whom it lands on.")
        check_can_take(purpose, figure, hand)
        return self._land(table, actor, roll, purpose, figure)

    def _lands_on(self, table: Table, purpose: Purpose) -> Figure | None:
        hand = table.hand
        if self.to not in (None, purpose.on) and not hand.is_gm and target_of(table.glance, purpose, hand):
            raise NotYours("not_yours", "That roll was aimed at someone else. Only the GM can redirect it.")
        to = purpose.by if purpose.does == "own" else self.to or purpose.on
        if not to:
            return None
        # Damage can still be rolled when its target has gone, and then lands on someone else.
        return find_figure(table, to, hand) if purpose.dice and not self.to else need_figure(table, to, hand)

    def _roll_amount(self, table: Table, actor: Seat, roll: Roll, purpose: Purpose, figure: Figure | None) -> Line:
        noted = purpose.but(dice="", move=None, awaits=None).noted()
        plan = RollPlan(formula=purpose.dice, label=AMOUNTS[purpose.does], by=roll.who, purpose=noted)
        victim = figure.owner if figure and purpose.does == "harm" else None
        rolling = self.but(secret=self.secret or roll.secret, target=self.target or victim)
        return Applied(rolls=(rolling.roll(table, actor, plan).line,), secret=rolling.secret)

    def _land(self, table: Table, actor: Seat, roll: Roll, purpose: Purpose, figure: Figure) -> Line:
        armour = roll_armour(table, actor, self, purpose, figure)
        if armour is None:
            self.check_no_dice_asked()
        done = do(table, purpose, figure, roll.result, armour.roll.result.total if armour else 0)
        return Applied(rolls=(armour.line,) if armour else (), outcomes=(done,), secret=figure.secret)
