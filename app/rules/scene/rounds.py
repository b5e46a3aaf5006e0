"""The end of a combat round prompts the GM for the location's own action."""

from typing import Literal

from app.rules.line import GmLine, Line
from app.rules.scene.locations import AtLocation, Cue, clear_cue, need_current
from app.rules.seat import Seat
from app.rules.table import Table


class RoundEnded(GmLine):
    logged_as = "end_round"
    says = "The round ends, and {name} may act"

    name: str


class ActionSkipped(GmLine):
    logged_as = "skip_location_action"
    says = "{name} lets the round go by"
    quiet = True

    name: str


class EndRound(AtLocation):
    """End a combat round, which prompts the GM for the location's own action. Nothing is rolled."""

    type: Literal["end_round"]

    def play(self, table: Table, actor: Seat) -> Line | None:
        here = need_current(table)
        if table.one(Cue).due:
            return None
        table.put(Cue(due=True))
        return RoundEnded(name=here.name)


class SkipLocationAction(AtLocation):
    """Dismiss the prompt without a roll."""

    type: Literal["skip_location_action"]

    def play(self, table: Table, actor: Seat) -> Line | None:
        here = need_current(table)
        if not table.one(Cue).due:
            return None
        clear_cue(table)
        return ActionSkipped(name=here.name)
