"""Making a table from the home page with a starter laid out on it."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import AfterValidator

from app.play.tonight.making import make_evening
from app.rules.refusal import Malformed, NotYours
from app.rules.tonight.starters import STARTERS, StarterKey
from app.rules.tonight.starters.casts import GAMES
from app.web import cookies
from app.web.access import check_origin, tables_of
from app.web.addresses import go_to
from app.web.bodies import SmallBody
from app.web.forms import parse_form
from app.web.guards import guards_of
from app.web.pages.home_page import home_page
from app.web.password import Password

router = APIRouter(include_in_schema=False)


def _offered(game: str) -> str:
    if game not in GAMES:
        raise ValueError(f"must be one of {', '.join(GAMES)}")
    return game


class Evening(Password):
    starter: StarterKey
    game: Annotated[str, AfterValidator(_offered)]


@router.post("/tables/tonight")
async def play_tonight(request: Request, body: SmallBody) -> Response:
    check_origin(request, required=False)
    guards_of(request).making(request)
    chosen = {}
    try:
        asked = parse_form(Evening, body)
        chosen = {"starter": asked.starter, "game": asked.game}
        guards_of(request).check_password(request, asked.password)
    except (Malformed, NotYours) as refusal:
        return await home_page(request, refusal.status, tonight_error=refusal.message, **chosen)
    made = await make_evening(tables_of(request), asked.starter, asked.game)
    response = go_to(request, f"/t/{made.code}?as={made.seat}")
    cookies.keep_first_keys(request, response, made)
    return response


@router.get("/tables/starters/{key}/cover")
async def cover(key: StarterKey) -> Response:
    return Response(STARTERS[key].cover, media_type="image/jpeg", headers={"Cache-Control": "max-age=86400"})
