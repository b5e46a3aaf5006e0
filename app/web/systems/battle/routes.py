"""Battle reports."""

from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from app.play.past import walk
from app.rules.action import Recall
from app.rules.battle.battle import Battle
from app.rules.battle.mission import PastMission
from app.rules.battle.reckoning import BattleRound
from app.rules.battle.roll import BattleRoll
from app.rules.fields import Id
from app.rules.reader import NoSuch
from app.rules.refusal import NotNow
from app.store import history
from app.views.battle.course import Move, made_at, moves_in
from app.views.battle.markdown import as_markdown
from app.views.battle.report import report, summary
from app.web.access import Access, Viewing
from app.web.hanging_up import unless_hung_up
from app.web.pages.table_page import table_page
from app.web.rendering import macro

router = APIRouter()


async def _moves(request: Request, access: Access, battle: Battle) -> list[Move]:
    # One battle runs at a time, so its lines end where the next one's begin.
    later = (made_at(each) for each in await access.table.stored(Battle) if each.serial > battle.serial)
    span = Recall(made_at(battle), next(later, None))
    moves: list[Move] = []
    reading = walk(
        access.table, span, lambda page, _: moves.extend(moves_in(page, battle.id)), history.changing([Battle])
    )
    await unless_hung_up(request, reading)
    return moves


@router.get("/t/{code}/battles/{id}", include_in_schema=False)
async def battle_report(request: Request, access: Viewing, id: Id) -> Response:
    stored = access.table.stored
    battle = next(iter(await stored(Battle, id=id)), None)
    if battle is None:
        raise NoSuch(Battle)
    if battle.phase != "over":
        raise NotNow("battle_running", "That battle is still running. Its report is ready once the GM closes it.")
    rounds, missions = await stored(BattleRound, battle=id), await stored(PastMission, battle=id)
    told = report(
        battle,
        await _moves(request, access, battle),
        rounds,
        missions,
        await stored(BattleRoll, battle=id),
    )
    return table_page(request, access, "battle/report.html", report=told, as_markdown=as_markdown(told))


async def past_battles(access: Access) -> Markup:
    battles = [summary(battle) for battle in reversed(await access.table.stored(Battle, phase="over"))]
    return macro("battle/camp.html:history")(battles, access.url)
