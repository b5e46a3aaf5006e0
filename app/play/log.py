"""Paging through the stored log."""

from app.play.open_table import OpenTable
from app.play.past import PAGES
from app.rules.entry import Entry, revision_of
from app.rules.reason import Reason
from app.rules.refusal import NotFound
from app.rules.viewer import Viewer
from app.store import history

MOST_LINES = 100


async def log_page(
    table: OpenTable, viewer: Viewer, before: str | None, limit: int
) -> tuple[list[Entry], list[Reason]]:
    """The newest entries that the viewer may see, and the reasons given for them later."""
    edge = revision_of(before, table.state.tag) if before else table.state.revision + 1
    if edge is None or (before and edge > table.state.revision):
        raise NotFound("not_found", "There is no such line in the log. Start again from the newest.")
    page: list[Entry] = []
    while len(page) < limit and edge > 1:
        # Any number of lines may be hidden from this viewer, so the search takes turns with other tables'.
        async with PAGES.turn(table.code):
            batch = await table.store.read(history.entries, table.code, edge, MOST_LINES)
        page += [entry for entry in batch if entry.line.shown_to(viewer)]
        edge = batch[-1].revision if batch else 1
    page = page[:limit]
    reasons = await table.stored(Reason, revision=range(page[-1].revision, page[0].revision + 1)) if page else []
    return page, reasons
