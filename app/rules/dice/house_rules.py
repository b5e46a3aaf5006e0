"""The settings of the dice tray."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.formulas.notation import MAX_SIDES
from app.rules.formulas.steps import Step
from app.rules.invariants import must
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Single
from app.rules.refusal import NotYours
from app.rules.seat import Seat
from app.rules.setup import Setup
from app.rules.table import Table
from app.rules.viewer import Viewer

Face = Annotated[int, Field(ge=2, le=MAX_SIDES)]
RealDice = Literal["anyone", "gm"]


class DiceRules(Single):
    stored_as = "dice_rules"
    noun = "house rule"

    real_dice: RealDice = "anyone"
    pool_die: Face = 10
    pool_target: Face = 8

    def check(self, table: Reader) -> None:
        must(self.pool_target <= self.pool_die, "a pool whose target no face of its die can reach")


def may_enter_real_dice(table: Reader, viewer: Viewer) -> bool:
    return viewer.is_gm or table.glance.one(DiceRules).real_dice == "anyone"


def check_real_dice(table: Table) -> None:
    """For every move that enters real dice."""
    if not may_enter_real_dice(table, table.hand):
        raise NotYours("not_yours", "At this table only the GM enters real dice. Roll in the app, or ask the GM.")
    table.reveal()


def rank_formula(table: Reader, rank: int) -> str:
    """What something with this many dice rolls, such as a location or a threat: `3d10>=8`, or `d20+6`."""
    if table.glance.one(Setup).dice == "d20":
        return f"d20+{Step.D20_TOTAL.apply(0, rank)}"
    rules = table.glance.one(DiceRules)
    return f"{Step.POOL.apply(0, rank)}d{rules.pool_die}>={rules.pool_target}"


class DiceRulesSet(Line):
    logged_as = "set_dice_rules"

    rules: DiceRules

    def text(self) -> str:
        rules = self.rules
        who = "only the GM" if rules.real_dice == "gm" else "anyone"
        return f"House rules: {who} enters real dice, and pools are d{rules.pool_die} at {rules.pool_target} or more"


class SetDiceRules(Action):
    """Choose who may enter real dice, and the die and target of the table's usual pool."""

    type: Literal["set_dice_rules"]
    who = Who.GM
    real_dice: RealDice | None = None
    pool_die: Face | None = None
    pool_target: Face | None = None

    def play(self, table: Table, actor: Seat) -> Line:
        asked = self.model_dump(exclude=set(Action.model_fields), exclude_none=True)
        return DiceRulesSet(rules=table.put(table.one(DiceRules).but(**asked)))
