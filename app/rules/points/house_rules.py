"""The settings of the points game."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.fields import Name, Points, PointsOrNone
from app.rules.line import Line
from app.rules.record import Single
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.words import listed

TWIST_SIZES = ("minor", "significant", "major", "grand")
TwistPrices = Annotated[tuple[Points, ...], Field(min_length=len(TWIST_SIZES), max_length=len(TWIST_SIZES))]


class HouseRules(Single):
    stored_as = "house_rules"
    noun = "house rule"

    points_name: Name = "Cool points"
    budget_per_player: PointsOrNone = 5
    xp_per_point: PointsOrNone = 1
    pot_carries_over: bool = False
    twist_prices: TwistPrices = (1, 4, 7, 11)
    twists_pay: Literal["gm", "pot", "bank"] = "gm"
    self_compels_from: Literal["bank", "budget"] = "bank"
    self_compels_at_once: bool = False


class HouseRulesSet(Line):
    logged_as = "set_house_rules"

    changes: tuple[str, ...]
    rules: HouseRules

    def text(self) -> str:
        rules = self.rules
        said = {
            "points_name": f"points are called {rules.points_name}",
            "budget_per_player": f"the budget is {rules.budget_per_player} a player",
            "xp_per_point": f"a point left over is {rules.xp_per_point} XP",
            "pot_carries_over": f"the pot {'carries over' if rules.pot_carries_over else 'returns to the bank'}",
            "twist_prices": f"twists cost {'/'.join(map(str, rules.twist_prices))}",
            "twists_pay": f"twists pay the {'GM' if rules.twists_pay == 'gm' else rules.twists_pay}",
            "self_compels_from": f"self-compels come from the {rules.self_compels_from}",
            "self_compels_at_once": f"self-compels {'pay at once' if rules.self_compels_at_once else 'need approval'}",
        }
        changed = [words for name, words in said.items() if name in self.changes]
        return f"House rules: {listed(changed)}" if changed else "The house rules stay as they were"


class SetHouseRules(Action):
    """Change the table's settings for points. Those left out stay as they are."""

    type: Literal["set_house_rules"]
    who = Who.GM
    points_name: Name | None = None
    budget_per_player: PointsOrNone | None = None
    xp_per_point: PointsOrNone | None = None
    pot_carries_over: bool | None = None
    twist_prices: TwistPrices | None = None
    twists_pay: Literal["gm", "pot", "bank"] | None = None
    self_compels_from: Literal["bank", "budget"] | None = None
    self_compels_at_once: bool | None = None

    def play(self, table: Table, actor: Seat) -> Line:
        old = table.one(HouseRules)
        asked = self.model_dump(exclude=set(Action.model_fields), exclude_none=True)
        changes = {name: value for name, value in asked.items() if value != getattr(old, name)}
        return HouseRulesSet(changes=tuple(changes), rules=table.put(old.but(**changes)))
