"""Paging through the stored log, backwards and forwards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.play.open_table import OpenTable
from app.play.past import PAGES
from app.rules.entry import Entry, revision_of
from app.rules.ledger import Transfer
from app.rules.reason import Reason
from app.rules.refusal import NotFound
from app.rules.viewer import Viewer
from app.store import history

MOST_LINES = 100


class Excerpt(NamedTuple):
    """Some entries, with the reasons given for them later and their transfers by revision."""

    entries: Sequence[Entry]
    reasons: Sequence[Reason]
    transfers: Mapping[int, Sequence[Transfer]]


def _no_such_line() -> NotFound:
    return NotFound("not_found", "There is no such line in the log. Start again from the newest.")


async def log_page(
    table: OpenTable, viewer: Viewer, before: str | None, limit: int
) -> tuple[list[Entry], list[Reason]]:
    """The newest entries that the viewer may see, and the reasons given for them later."""
    edge = revision_of(before, table.state.tag) if before else table.state.revision + 1
    if edge is None or (before and edge > table.state.revision):
        raise _no_such_line()
    page: list[Entry] = []
    while len(page) < limit and edge > 1:
        # Any number of lines may be hidden from this viewer, so the search takes turns with other tables'.
        async with PAGES.turn(table.code):
            batch = await table.store.read(history.entries, table.code, edge, MOST_LINES)
        page += [entry for entry in batch if entry.line.shown_to(viewer)]
        edge = batch[-1].revision if batch else 1
    page = page[:limit]
    return page, await _reasons_for(table, page)


async def lines_before(table: OpenTable, viewer: Viewer, before: str | None, limit: int) -> Excerpt:
    """Newest first."""
    page, reasons = await log_page(table, viewer, before, limit)
    return Excerpt(page, reasons, await _transfers_of(table, page))


async def lines_after(table: OpenTable, viewer: Viewer, after: int, last: int, limit: int) -> Excerpt:
    """The oldest entries that the viewer may see, of those past one revision and up to another."""
    page: list[Entry] = []
    while len(page) < limit and after < last:
        revisions = range(after + 1, min(after + MOST_LINES, last) + 1)
        async with PAGES.turn(table.code):
            batch = await table.store.read(history.entries_in, table.code, revisions)
        page += [entry for entry in batch if entry.line.shown_to(viewer)]
        after = revisions[-1]
    page = page[:limit]
    return Excerpt(page, await _reasons_for(table, page), await _transfers_of(table, page))


async def revision_seen(table: OpenTable, viewer: Viewer, entry: str) -> int:
    """The revision of a line that the viewer names. One that is secret from them is refused like one that never was."""
    revision = revision_of(entry, table.state.tag)
    if revision is None or revision > table.state.revision:
        raise _no_such_line()
    found = await table.store.read(history.entries_in, table.code, range(revision, revision + 1))
    if not (found and found[0].line.shown_to(viewer)):
        raise _no_such_line()
    return revision


async def _reasons_for(table: OpenTable, page: Sequence[Entry]) -> list[Reason]:
    revisions = [entry.revision for entry in page]
    return await table.stored(Reason, revision=range(min(revisions), max(revisions) + 1)) if page else []


async def _transfers_of(table: OpenTable, page: Sequence[Entry]) -> Mapping[int, Sequence[Transfer]]:
    return await table.store.read(history.transfers, table.code, [entry.revision for entry in page]) if page else {}
