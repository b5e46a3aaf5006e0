"""The three screens, the regions that they fetch, and their taps."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse

from app.play.tables import DEMO_SECONDS
from app.play.warnings import AskFirst
from app.rules.refusal import NotFound
from app.rules.undo import Blocked, Undo
from app.store.demos import demos_among
from app.views.table.heading import heading
from app.views.table.log import recent_line
from app.web import cookies
from app.web.access import Access, Viewing, access_to, paced, table_by_code, to_act
from app.web.bodies import read_body
from app.web.forms import parse_action_form
from app.web.headers import AGREED
from app.web.invitations import invitations
from app.web.layout import panes_on, regions_on, screen_of
from app.web.live.drawing import MORPH
from app.web.pages.arriving import door, fell_back_to_tv, welcome
from app.web.rendering import fragment, page
from app.web.slots import draw_placed, drawn_slots

router = APIRouter(include_in_schema=False)


@router.get("/t/{code}")
async def screen(request: Request) -> Response:
    table = await table_by_code(request)
    access = access_to(request, table)
    if access is None or fell_back_to_tv(request, access):
        return door(request, table)
    table.hear(access.viewer)
    invitations.redraw_if_stale(table)
    name = screen_of(access.viewer)
    response = page(
        request,
        f"screens/{name}.html",
        table=heading(access.look()),
        revision=table.state.revision,
        url=access.url,
        slots=drawn_slots(access, name),
        panes=[(pane.id, pane.label) for pane in panes_on(name)],
        welcome=welcome(request, access),
    )
    await _renew_cookie(request, response, access)
    return response


async def _renew_cookie(request: Request, response: Response, access: Access) -> None:
    code, holder = access.table.code, access.viewer.holder
    if cookies.key_for(request, code, holder) == access.key:
        is_demo = await access.table.store.read(demos_among, [code])
        cookies.keep(request, response, code, holder, access.key, DEMO_SECONDS if is_demo else cookies.LONGEST_SECONDS)


@router.get("/t/{code}/regions/{id}")
async def region(access: Viewing, id: str) -> Response:
    placed = regions_on(screen_of(access.viewer)).get(id)
    if placed is None:
        raise NotFound("not_found", "This screen has no such part. Reload the page.")
    return HTMLResponse(draw_placed(access, placed).whole(MORPH))


@router.post("/t/{code}/act")
async def tap(request: Request) -> Response:
    body = await read_body(request)
    access = await to_act(request)
    action = paced(request, access, parse_action_form, body)
    try:
        reply = await access.table.act(access.key, action, agreed=request.headers.get(AGREED, ""))
    except AskFirst as question:
        return PlainTextResponse(question.message, question.status, {AGREED: question.token})
    except Blocked as refusal:
        entry = action.entry if isinstance(action, Undo) and refusal.can_cascade else None
        return fragment("table/toasts.html:blocked", refusal.summary, entry, refusal.texts, status=409)
    response = fragment("table/toasts.html:done", None if action.anonymous else recent_line(access.look(), reply.entry))
    response.headers["Cooltable-Created"] = reply.created or ""
    return response
