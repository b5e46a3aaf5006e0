"""Each game session's recap, and the ledger and XP as spreadsheets."""

import asyncio
from collections.abc import Callable, Iterator

from fastapi import APIRouter, Request, Response

from app.play.past import past
from app.rules.game_session import GameSession
from app.rules.reader import NoSuch
from app.views.recap.ledger import Row, ledger_rows, xp_rows
from app.views.recap.recap import recap
from app.views.table.heading import heading
from app.web.access import Access, Viewing
from app.web.downloads import download, spreadsheet
from app.web.guards import guards_of
from app.web.pages.table_page import table_page

router = APIRouter(include_in_schema=False)


@router.get("/t/{code}/recaps/{number}")
async def recap_page(request: Request, access: Viewing, number: int) -> Response:
    table = access.table
    session = next((each for each in await table.stored(GameSession) if each.number == number), None)
    if session is None:
        raise NoSuch(GameSession)
    traces, _, reasons = await past(table, session.started, session.ended)
    told = await asyncio.to_thread(recap, access.look(), session, traces, reasons)
    return table_page(request, access, "recap/recap.html", recap=told)


async def _csv(request: Request, access: Access, rows: Callable[..., Iterator[Row]], ending: str) -> Response:
    guards_of(request).exporting(access.table.code)
    look = access.look()
    lines = rows(look, *await past(access.table))
    return download(await asyncio.to_thread(spreadsheet, lines), "text/csv", heading(look).name, ending)


@router.get("/t/{code}/ledger.csv")
async def ledger(request: Request, access: Viewing) -> Response:
    return await _csv(request, access, ledger_rows, "-ledger.csv")


@router.get("/t/{code}/xp.csv")
async def xp(request: Request, access: Viewing) -> Response:
    return await _csv(request, access, xp_rows, "-xp.csv")
