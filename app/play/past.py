"""Long reads of a table's history. They queue, so that they never hold up play."""

from typing import NamedTuple

from app.play.open_table import OpenTable
from app.rules.action import Recall
from app.rules.entry import Trace
from app.rules.game_session import GameSession
from app.rules.reason import Reason
from app.store import history


class Past(NamedTuple):
    traces: list[Trace]
    sessions: list[GameSession]
    reasons: list[Reason]


async def past(table: OpenTable, first: int = 1, last: int | None = None) -> Past:
    """The entries between two revisions, and all that is needed to put them into words."""
    traces = await table.store.read_at_length(history.traces, table.code, Recall(first, last or table.state.revision))
    return Past(traces, await table.stored(GameSession), await table.stored(Reason))
