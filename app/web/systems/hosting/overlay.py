"""The overlay for a stream: its page, its link, and trading the link's key for a cookie."""

from fastapi import APIRouter, Request, Response

from app.play import entering
from app.play.open_table import no_key
from app.rules.viewer import TV, TV_HOLDER
from app.web import cookies
from app.web.access import Access, Viewing, admit, table_by_code
from app.web.addresses import prefix_of
from app.web.bodies import SmallBody
from app.web.forms import LinkToOpen, parse_form
from app.web.invitations import invitations
from app.web.layout import OVERLAY
from app.web.rendering import fragment, page
from app.web.slots import drawn_slots

router = APIRouter(include_in_schema=False)


@router.get("/t/{code}/overlay")
async def overlay(request: Request) -> Response:
    table = await table_by_code(request)
    key = cookies.key_for(request, table.code, TV_HOLDER)
    if not key or table.viewer(key) != TV:
        # Not a 401: an embedded browser can take that for a page that failed to load.
        return page(request, "screens/overlay.html")
    access = Access(table, TV, key, prefix_of(request))
    socket, slots = access.url("live", overlay=1), drawn_slots(access, OVERLAY)
    return page(request, "screens/overlay.html", socket=socket, slots=slots, revision=table.state.revision)


@router.post("/t/{code}/overlay")
async def open_overlay(request: Request, body: SmallBody) -> Response:
    admit(request)
    table = await table_by_code(request)
    key = parse_form(LinkToOpen, body).link
    if table.viewer(key) != TV:
        raise no_key()
    response = Response(status_code=204)
    cookies.keep(request, response, table.code, TV_HOLDER, key)
    return response


@router.post("/t/{code}/overlay-link")
async def make_overlay_link(request: Request, access: Viewing) -> Response:
    access.check_is_gm()
    table = access.table
    granted = await entering.grant(table, TV_HOLDER, asked_by=access.key)
    link = f"{invitations.own_address(request, table)}/t/{table.code}/overlay#{granted.key}"
    return fragment("hosting/broadcast.html:overlay_link", link)
