"""A location rolls its Rank: for characters to resist its theme, and for its own action."""

from typing import Literal

from pydantic import Field

from app.rules.dice.house_rules import rank_formula
from app.rules.dice.making import Rolling
from app.rules.dice.plan import RollPlan
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.refusal import NotNow
from app.rules.scene.locations import AtLocation, Location, clear_cue, need_current
from app.rules.scene.scenario import clipped
from app.rules.seat import Seat
from app.rules.setup import Setup
from app.rules.table import Table


def formula_of(table: Reader, location: Location) -> str | None:
    """`None` where it has no dice at all: Rank 0 at a dice-pool table."""
    if location.rank == 0 and table.one(Setup).dice == "pool":
        return None
    return rank_formula(table, location.rank)


class LocationRoll(AtLocation, Rolling):
    about: Literal["theme", "virtue", "vice"] = Field("theme", description="What the roll is for.")

    def purpose(self, here: Location) -> str:
        """The GM's words for what the roll is for. Only a theme may be blank."""
        words = {"theme": here.theme, "virtue": here.virtue, "vice": here.vice}[self.about]
        if not words and self.about != "theme":
            raise NotNow("not_filled_in", f"{here.name} has no {self.about}. Give it one, or roll for its theme.")
        return words

    def roll_rank(self, table: Table, actor: Seat, here: Location, label: str) -> Line:
        formula = formula_of(table, here)
        if formula is None:
            raise NotNow("no_rank", f"{here.name} is Rank 0, so it has no dice to roll. Give it a Rank first.")
        return self.roll(table, actor, RollPlan(formula=formula, label=clipped(label), by=here.name)).line


class ResistLocation(LocationRoll):
    """The current location rolls its Rank, for the characters to resist its theme."""

    type: Literal["resist_location"]

    def play(self, table: Table, actor: Seat) -> Line:
        here = need_current(table)
        words = self.purpose(here)
        return self.roll_rank(table, actor, here, f"resist: {words}" if words else "resist the place")


class LocationActs(LocationRoll):
    """The current location takes its own action, rolling its Rank."""

    type: Literal["location_acts"]

    def play(self, table: Table, actor: Seat) -> Line:
        here = need_current(table)
        clear_cue(table)
        return self.roll_rank(table, actor, here, "its own action" if self.about == "theme" else self.purpose(here))
