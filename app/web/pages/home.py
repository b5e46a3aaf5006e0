"""The home page's forms: making a table, finding one, and the demo."""

from fastapi import APIRouter, Request, Response
from pydantic import ConfigDict

from app.play.demo import Demo
from app.play.randomness import read_code
from app.play.tables import DEMO_SECONDS
from app.rules.refusal import Malformed, NotFound, NotYours
from app.rules.viewer import TV_HOLDER
from app.store.demos import demos_among
from app.views.look import Look
from app.views.table.heading import heading
from app.web import cookies
from app.web.access import check_origin, table_by_code, tables_of
from app.web.addresses import go_to
from app.web.api import TableToMake
from app.web.bodies import SmallBody
from app.web.forms import parse_form
from app.web.guards import guards_of
from app.web.pages.home_page import home_page
from app.web.password import Password
from app.web.rendering import page
from app.web.systems import all_systems

router = APIRouter(include_in_schema=False)

DEMOS_KEPT = 3
DEMOS_DROPPED_AT_ONCE = 2
"""A proxy may refuse a reply with more than 4 kB of headers."""
MOST_COOKIES = 500


class DemoToMake(Password):
    """On a server with a password, the button is in the form that makes a table."""

    model_config = ConfigDict(extra="ignore")


@router.get("/")
async def home(request: Request) -> Response:
    return await home_page(request)


@router.post("/tables")
async def make_table(request: Request, body: SmallBody) -> Response:
    check_origin(request, required=False)
    guards_of(request).making(request)
    typed = {}
    try:
        asked = parse_form(TableToMake, body)
        typed = {"name": asked.name, "dice": asked.dice}
        guards_of(request).check_password(request, asked.password)
    except (Malformed, NotYours) as refusal:
        return await home_page(request, refusal.status, name_error=refusal.message, **typed)
    made = await tables_of(request).create(asked.name, asked.dice)
    response = go_to(request, f"/t/{made.code}?as={made.seat}")
    cookies.keep_first_keys(request, response, made)
    return response


@router.get("/join")
async def find_table(request: Request, code: str = "") -> Response:
    request.path_params["code"] = code
    try:
        await table_by_code(request)
    except NotFound as refusal:
        return await home_page(request, refusal.status, code=code[:20], code_error=refusal.message)
    return go_to(request, f"/t/{read_code(code)}")


@router.post("/demo")
async def make_demo(request: Request, body: SmallBody) -> Response:
    check_origin(request, required=False)
    guards_of(request).making(request)
    try:
        guards_of(request).check_password(request, parse_form(DemoToMake, body).password)
    except NotYours as refusal:
        return await home_page(request, refusal.status, name_error=refusal.message)
    made = await tables_of(request).create("The Salt Road", "pool", demo=True)
    table = await tables_of(request).find(made.code)
    assert table is not None
    demo = Demo(table, made)
    for system in all_systems():
        if system.demo:
            await system.demo(demo)
    response = go_to(request, f"/t/{made.code}/demo")
    for holder, key in {
        **{demo.seats[name]: key for name, key in demo.keys.items()},
        TV_HOLDER: made.screen_key,
    }.items():
        cookies.keep(request, response, made.code, holder, key, DEMO_SECONDS)
    await _let_old_demos_go(request, response)
    return response


async def _let_old_demos_go(request: Request, response: Response) -> None:
    """Each demo has a cookie for every seat. They would crowd out real tables', since a browser keeps only so many."""
    held = list(cookies.held(request))[:MOST_COOKIES]
    codes = dict.fromkeys(code for code, _, _ in held)
    demos = await tables_of(request).store.read(demos_among, list(codes))
    # Browsers send their oldest cookies first.
    old = [code for code in codes if code in demos][: 1 - DEMOS_KEPT]
    for demo in old[:DEMOS_DROPPED_AT_ONCE]:
        table = await tables_of(request).find(demo)
        keys = {holder: key for code, holder, key in held if code == demo}
        # Only for someone who has been there, or forgetting would tell a guesser that the table exists.
        if table and any(map(table.viewer, keys.values())):
            for holder in keys:
                cookies.forget(request, response, demo, holder)


@router.get("/t/{code}/demo")
async def demo_doors(request: Request) -> Response:
    table = await table_by_code(request)
    viewers = (table.viewer(key) for code, _, key in cookies.held(request) if code == table.code)
    screens = [heading(Look(table.state, viewer)) for viewer in viewers if viewer]
    return page(request, "pages/demo.html", screens=screens) if screens else go_to(request, f"/t/{table.code}")
