"""Long reads of a table's history. Tables take turns at them, so that they never hold up play or each other."""

from collections.abc import Callable
from dataclasses import replace
from typing import IO

import sqlalchemy as sa

from app.play.open_table import OpenTable
from app.play.turns import Turns
from app.rules.action import Recall
from app.rules.entry import Trace
from app.rules.reason import Reason
from app.store import history
from app.store.table_file.writing import export

PAGES = Turns("history")
"""A turn is one page of the log."""
_EXPORTS = Turns("exports")
"""A turn is a whole export, which must be read from one snapshot."""

Reading = Callable[[list[Trace], list[Reason]], None]
"""Takes a page of entries, and the reasons given for them later."""


async def walk(table: OpenTable, span: Recall, read: Reading, only: history.Filter | None = None) -> None:
    """Hands `read` the entries of a span as they stood at its end, oldest first, on another thread."""
    last = span.last or table.state.revision

    def turn_page(connection: sa.Connection, first: int) -> int:
        traces = history.trace_page(connection, table.code, Recall(first, last), only)
        if traces:
            revisions = range(first, traces[-1].entry.revision + 1)
            reasons = history.records(connection, table.code, Reason, revision=revisions)
            read([_as_of(last, trace) for trace in traces], reasons)
        return (traces[-1].entry.revision if len(traces) == history.PAGE else last) + 1

    first = span.first
    while first <= last:
        async with PAGES.turn(table.code):
            first = await table.store.read(turn_page, first)


def _as_of(last: int, trace: Trace) -> Trace:
    """Play goes on during a walk, and may undo a line that is yet to be read."""
    entry = trace.entry
    return replace(trace, entry=replace(entry, undone_by=None)) if (entry.undone_by or 0) > last else trace


async def write_export(table: OpenTable, file: IO[bytes]) -> None:
    async with _EXPORTS.turn(table.code):
        await table.store.read_at_length(export, table.code, file)
