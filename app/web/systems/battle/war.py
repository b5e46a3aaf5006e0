"""The page about the whole war."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from markupsafe import Markup

from app.play.battle.war import read_stretch
from app.views.battle.war import has_war, war
from app.web.access import Access, Viewing
from app.web.pages.table_page import table_page
from app.web.rendering import macro
from app.web.systems.battle.routes import past_battles

LARGEST_SERIAL = 2**63 - 1

router = APIRouter()


@router.get("/t/{code}/war", include_in_schema=False)
async def war_page(
    request: Request, access: Viewing, before: Annotated[int | None, Query(ge=0, le=LARGEST_SERIAL)] = None
) -> Response:
    stretch = await read_stretch(access.table, access.viewer, before)
    to_date = before is None
    return table_page(
        request,
        access,
        "battle/war.html",
        war=war(access.look(), stretch.battles, stretch.recruitments, stretch.missions, to_date=to_date),
        to_date=to_date,
        earlier=stretch.earlier,
        missions_left_out=stretch.missions_left_out,
    )


async def history(access: Access) -> Markup:
    """The way to the war, and then each battle's report."""
    way = macro("battle/camp.html:way_to_the_war")(access.url) if has_war(access.look()) else Markup()
    return way + await past_battles(access)
