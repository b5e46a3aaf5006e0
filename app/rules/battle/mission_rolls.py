"""A roll can be asked for a mission, while that mission is being played."""

from app.rules.asks.ask import Ask
from app.rules.battle.missions import open_mission
from app.rules.follow_ups import follows
from app.rules.table import Table


@follows(Ask)
def _check_missions(table: Table) -> None:
    for ask in table.added(Ask):
        if ask.mission:
            open_mission(table, ask.mission)
