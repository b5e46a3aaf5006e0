"""Each game session's recap, and the ledger and XP as spreadsheets."""

from typing import IO

from fastapi import APIRouter, Request, Response

from app.giving_way import giving_way
from app.play.past import walk
from app.rules.action import Recall
from app.rules.entry import Trace
from app.rules.game_session import GameSession
from app.rules.reader import NoSuch
from app.rules.reason import Reason
from app.store import history
from app.views.recap.ledger import AccountNames, LedgerSheet, Sheet, XpSheet
from app.views.recap.recap import Telling
from app.views.recap.setting import Setting
from app.views.table.heading import heading
from app.web.access import Access, Viewing
from app.web.downloads import long_download, spreadsheet_heading, spreadsheet_rows
from app.web.guards import guards_of
from app.web.hanging_up import unless_hung_up
from app.web.pages.table_page import table_page

router = APIRouter(include_in_schema=False)


@router.get("/t/{code}/recaps/{number}")
async def recap_page(request: Request, access: Viewing, number: int) -> Response:
    table = access.table
    session = next((each for each in await table.stored(GameSession) if each.number == number), None)
    if session is None:
        raise NoSuch(GameSession)
    look = access.look()
    setting, since = Setting(look, session), Recall(session.started, look.revision)
    await unless_hung_up(request, walk(table, since, setting.read, history.changing(setting.KINDS)))
    telling = Telling(look, session, setting)
    await unless_hung_up(request, walk(table, Recall(session.started, session.ended), telling.read))
    return table_page(request, access, "recap/recap.html", recap=telling.recap())


async def _csv(request: Request, access: Access, kind: type[Sheet], ending: str) -> Response:
    table, look = access.table, access.look()
    guards_of(request).exporting(table.code)
    span, names = Recall(1, table.state.revision), AccountNames(look)

    async def write(file: IO[bytes]) -> None:
        await walk(table, span, lambda traces, _: names.learn(traces), history.changing(names.KINDS))
        sheet = kind(look, names, await table.stored(GameSession))

        def write_page(traces: list[Trace], reasons: list[Reason]) -> None:
            file.write(spreadsheet_rows(giving_way(sheet.rows(traces, reasons))))

        file.write(spreadsheet_heading(sheet.titles))
        await walk(table, span, write_page, history.moving(sheet.accounts))

    return await long_download(request, write, "text/csv", heading(look).name, ending)


@router.get("/t/{code}/ledger.csv")
async def ledger(request: Request, access: Viewing) -> Response:
    return await _csv(request, access, LedgerSheet, "-ledger.csv")


@router.get("/t/{code}/xp.csv")
async def xp(request: Request, access: Viewing) -> Response:
    return await _csv(request, access, XpSheet, "-xp.csv")
