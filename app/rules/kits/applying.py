"""The tap after a roll, which leaves room for a boost to come first."""

from typing import Literal

from pydantic import Field

from app.rules.action import Who
from app.rules.dice.plan import RollPlan
from app.rules.dice.rolls import Roll, need_roll, settle
from app.rules.fields import Id
from app.rules.kits.boxes import illegal
from app.rules.kits.choosing import KitAction, check_kit_in_play, foe_kit
from app.rules.kits.deeds import AMOUNTS, Applied, Purpose, came_off, check_can_take, do, purpose_of, rival_of
from app.rules.kits.figures import Figure, find_figure, need_figure
from app.rules.kits.rolling import SheetRolling
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.refusal import NotNow, NotYours
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer


def may_apply(table: Reader, roll: Roll, purpose: Purpose, viewer: Viewer) -> bool:
    roller = find_figure(table.glance, purpose.by, viewer)
    return viewer.is_gm or roll.seat == viewer.seat or bool(roller and viewer.seat and roller.owner == viewer.seat)


class ApplyRoll(SheetRolling, KitAction):
    """Act on a kit's roll, once. A hit rolls its damage, and damage, healing or an effect lands on `to`.

    Real dice and steps are for the roll that this makes, if it makes one: the damage, or the victim's armour.
    """

    type: Literal["apply_roll"]
    who = Who.ANYONE
    roll_id: Id = Field(alias="roll")
    to: Id | None = Field(None, description="By default whoever it was aimed at, which only the GM can overrule.")

    def play(self, table: Table, actor: Seat) -> Line:
        hand = table.hand
        roll = need_roll(table, self.roll_id, hand)
        purpose = purpose_of(roll)
        if purpose is None:
            raise NotNow("nothing_to_apply", "That roll does no damage or healing. Roll one that does from a sheet.")
        if not may_apply(table, roll, purpose, hand):
            raise NotYours("not_yours", "You can act only on your own rolls. Ask the GM.")
        if self.to and purpose.on and self.to != purpose.on and not hand.is_gm:
            raise NotYours("not_yours", "That roll was aimed at someone else. Only the GM can redirect it.")
        to = purpose.by if purpose.does == "own" else self.to or purpose.on
        figure = need_figure(table, to, hand) if to else None
        check_kit_in_play(table, purpose.kit)
        if figure:
            check_kit_in_play(table, figure.kit)
        self._settle(table, roll, hand)
        if purpose.dice:
            return self._roll_amount(table, actor, roll, purpose.but(on=to), figure)
        if figure is None:
            raise illegal("Choose whom it lands on.")
        check_can_take(purpose, figure, hand)
        return self._land(table, actor, roll, purpose, figure)

    def _settle(self, table: Table, roll: Roll, hand: Viewer) -> None:
        rival = rival_of(table, roll, hand)
        settle(table, roll)
        if not came_off(roll, rival):
            raise NotNow("roll_failed", "That roll did not come off. Boost it, or roll again.")
        if rival and not rival.settled:
            settle(table, rival)

    def _roll_amount(self, table: Table, actor: Seat, roll: Roll, purpose: Purpose, figure: Figure | None) -> Line:
        label = AMOUNTS[purpose.does]
        plan = RollPlan(formula=purpose.dice, label=label, by=roll.who, purpose=purpose.but(dice="").noted())
        victim = figure.owner if figure and purpose.does == "harm" else None
        rolling = self.but(secret=self.secret or roll.secret, target=self.target or victim)
        return Applied(rolls=(rolling.roll(table, actor, plan).line,), secret=rolling.secret)

    def _land(self, table: Table, actor: Seat, roll: Roll, purpose: Purpose, figure: Figure) -> Line:
        dice = foe_kit(table).armour_dice(figure.sheet) if purpose.does == "harm" else ""
        if not dice:
            self.check_no_dice_asked()
            return Applied(notes=(do(table, purpose, figure, roll.result),), secret=figure.secret)
        plan = RollPlan(formula=dice, label="Armour", by=figure.name)
        made = self.but(secret=figure.secret).roll(table, actor, plan)
        settle(table, made.roll)
        done = do(table, purpose, figure, roll.result, made.roll.result.total)
        return Applied(rolls=(made.line,), notes=(done,), secret=figure.secret)
