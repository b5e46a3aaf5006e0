"""The journal, as a page and in the API."""

import asyncio

from fastapi import APIRouter, Request, Response

from app.play.past import PAGES, walk
from app.rules.action import Recall
from app.store import history
from app.views.journal.journal import Journal, Trail, journal
from app.web.access import Access, Viewing
from app.web.hanging_up import unless_hung_up
from app.web.pages.table_page import table_page

router = APIRouter()


async def _journal(request: Request, access: Access) -> Journal:
    table, look, trail = access.table, access.look(), Trail()
    await unless_hung_up(request, walk(table, Recall(1, look.revision), trail.read, history.changing(trail.KINDS)))
    async with PAGES.turn(table.code):
        return await asyncio.to_thread(journal, look, trail)


@router.get("/t/{code}/journal", include_in_schema=False)
async def journal_page(request: Request, access: Viewing) -> Response:
    known = await _journal(request, access)
    return table_page(request, access, "journal/page.html", journal=known, writes=access.viewer.seat is not None)


@router.get("/api/tables/{code}/journal")
async def see_journal(request: Request, access: Viewing) -> Journal:
    """What this key's journal holds: places visited, all that was revealed, foes met, handouts held and notes."""
    return await _journal(request, access)
