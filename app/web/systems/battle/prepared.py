"""Setting up battles and preparing them: the regions, and what their scripts ask for."""

from fastapi import APIRouter, Request

from app.rules.battle.factors import Factor
from app.rules.battle.prepared_battle import PreparedBattle
from app.rules.fields import Id
from app.views.battle.muster import battlefields, muster_form, suggested_factors
from app.views.battle.prepared import prepared_here, prepared_page
from app.views.battle.prepared_fields import PreparedBattleFields, prepared_fields
from app.web.access import Viewing
from app.web.long_lists import LongList, routes_for
from app.web.system import Region
from app.web.systems.battle import odds

router = APIRouter()


@router.get("/t/{code}/prepared-battles/{id}", include_in_schema=False)
async def prepared_set_up(access: Viewing, id: Id) -> PreparedBattleFields:
    access.check_is_gm()
    look = access.look()
    return prepared_fields(look, look.need(PreparedBattle, id))


@router.get("/t/{code}/battle/suggestions", include_in_schema=False)
async def suggestions(request: Request, access: Viewing) -> dict[Factor, int]:
    """For the set-up form's fields."""
    access.check_is_gm()
    return suggested_factors(access.look(), odds.muster_asked(request))


ROUTES = [
    router,
    odds.router,
    routes_for(
        LongList("prepared-battles", "battle/prepared.html:prepared_page", prepared_page),
        LongList("battles-here", "battle/prepared.html:here_page", prepared_here),
    ),
]

REGIONS = [
    Region("battles-here", "battle/prepared.html:here", prepared_here, "gm.room", order=35),
    Region("prepared-battles", "battle/prepared.html:prepared_card", prepared_page, "gm.battle", order=25),
    Region("muster", "battle/muster.html:muster", muster_form, "gm.battle", order=30),
    Region("battle-saving", "battle/muster.html:saving", battlefields, "gm.dialogs"),
]
