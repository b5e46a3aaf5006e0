"""The GM's odds: of the running battle, of one being set up, and of a prepared one."""

from fastapi import APIRouter, Request, Response
from starlette.datastructures import QueryParams

from app.play.battle.odds import work_out_odds
from app.rules.battle.muster import Muster
from app.rules.battle.odds import Odds
from app.rules.battle.prepared_battle import PreparedBattle
from app.rules.fields import Id
from app.views.battle.odds import Matchup, odds_view, planned_matchup, running_matchup
from app.web.access import Access, Viewing
from app.web.bodies import SmallBody, parse_json
from app.web.forms import parse_form
from app.web.rendering import fragment
from app.web.schema import takes

router = APIRouter()


def _muster_fields(request: Request) -> list[tuple[str, str]]:
    return [pair for pair in request.query_params.multi_items() if pair[0].partition(".")[0] in Muster.model_fields]


def muster_asked(request: Request) -> Muster:
    """From the set-up form's fields, in the address."""
    return parse_form(Muster, str(QueryParams(_muster_fields(request))).encode())


def _prepared_matchup(access: Access, id: str) -> Matchup:
    access.check_is_gm()
    look = access.look()
    return planned_matchup(look, look.need(PreparedBattle, id).need_plan(look))


async def _odds(access: Access, matchup: Matchup) -> Odds:
    return await work_out_odds(access.table.code, matchup.edition, matchup.sizes, matchup.factors)


@router.get("/api/tables/{code}/battle/odds")
async def battle_odds(access: Viewing) -> Odds:
    """GM only. The exact odds of the running battle from its current Sizes, for every pair of standing orders."""
    access.check_is_gm()
    return await _odds(access, running_matchup(access.look()))


@router.post("/api/tables/{code}/battle/odds", openapi_extra=takes(Muster))
async def planned_battle_odds(body: SmallBody, access: Viewing) -> Odds:
    """GM only. The same for a battle that has not been started. It changes nothing."""
    muster = parse_json(Muster, body)
    access.check_is_gm()
    return await _odds(access, planned_matchup(access.look(), muster))


@router.get("/t/{code}/battle/odds", include_in_schema=False)
async def odds_grid(request: Request, access: Viewing) -> Response:
    """For the running battle, or for the set-up form's fields."""
    muster = muster_asked(request) if _muster_fields(request) else None
    access.check_is_gm()
    matchup = planned_matchup(access.look(), muster) if muster else running_matchup(access.look())
    return fragment("battle/odds.html:grid", odds_view(matchup, await _odds(access, matchup)))


@router.get("/api/tables/{code}/prepared_battles/{id}/odds")
async def prepared_battle_odds(access: Viewing, id: Id) -> Odds:
    """GM only. The exact odds of a prepared battle, with the troops as they are today and without its reserves."""
    return await _odds(access, _prepared_matchup(access, id))


@router.get("/t/{code}/prepared-battles/{id}/odds", include_in_schema=False)
async def prepared_odds_grid(access: Viewing, id: Id) -> Response:
    matchup = _prepared_matchup(access, id)
    return fragment("battle/odds.html:grid", odds_view(matchup, await _odds(access, matchup)))
