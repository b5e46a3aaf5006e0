"""Joining a table, and getting back in."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.play import entering
from app.play.entering import Admission
from app.play.open_table import OpenTable
from app.play.randomness import digest
from app.rules.fields import Id
from app.rules.record import Value
from app.rules.refusal import Malformed, NoKey, NotNow, NotYours
from app.rules.seat import Seat
from app.rules.seats.keys import holder_name
from app.rules.seats.seating import seat_named
from app.rules.viewer import TV, TV_HOLDER
from app.views.look import Look
from app.views.table.heading import heading
from app.views.table.seats import KnockView, my_knock, my_removed_seat, newest_recovery_link, person
from app.web import cookies
from app.web.access import Viewing, admit, table_by_code
from app.web.addresses import go_to, prefix_of
from app.web.api import KeyToMake, SeatToTake
from app.web.bodies import SmallBody
from app.web.forms import LinkToOpen, parse_form
from app.web.invitations import invitations
from app.web.rendering import fragment, page

router = APIRouter(include_in_schema=False)


class SeatToAskFor(Value):
    seat: Id


def door_page(request: Request, table: OpenTable, template: str, status: int = 200, **context: object) -> Response:
    return page(request, template, status, table=heading(Look(table.state, TV)), **context)


def join_page(request: Request, table: OpenTable, status: int = 200, name: str = "", error: str = "") -> Response:
    return door_page(request, table, "pages/join.html", status, name=name, error=error)


def _enter(request: Request, table: OpenTable, admission: Admission, page: str = "") -> Response:
    response = go_to(request, f"/t/{table.code}{page}?as={admission.seat}")
    cookies.keep(request, response, table.code, admission.seat, admission.key)
    return response


def _already_in(request: Request, table: OpenTable, holder: str) -> Response | None:
    key = cookies.key_for(request, table.code, holder)
    return go_to(request, f"/t/{table.code}?as={holder}") if key and table.viewer(key) else None


def _my_knock(request: Request, table: OpenTable, holder: str) -> KnockView | None:
    return my_knock(table.reader, digest(cookies.key_for(request, table.code, holder) or ""))


def _refresh_unless(waiting: object) -> Response:
    """The answer to a page that polls."""
    return Response(status_code=204, headers={} if waiting else {"HX-Refresh": "true"})


def link_to(request: Request, table: OpenTable, link: str, *, to_keep: bool) -> str:
    """The secret follows the `#`, so it reaches no server's log and no chat app's preview."""
    address = invitations.own_address(request, table) if to_keep else invitations.address(table.reader, table.code)
    return f"{address}/t/{table.code}/link#{link}"


@router.get("/t/{code}/join")
async def join_form(request: Request) -> Response:
    return join_page(request, await table_by_code(request))


@router.post("/t/{code}/join")
async def join(request: Request, body: SmallBody) -> Response:
    admit(request)
    table = await table_by_code(request)
    name = ""
    try:
        name = parse_form(SeatToTake, body).name
        seat = seat_named(table.reader, name)
        if seat is None:
            return _enter(request, table, await entering.join(table, name))
    except (Malformed, NotYours, NotNow) as refusal:
        return join_page(request, table, refusal.status, name, refusal.message)
    if already := _already_in(request, table, seat.id):
        return already
    if seat.is_gm:
        return join_page(request, table, 409, name, "That is the GM’s name. Choose another, or use your recovery link.")
    return go_to(request, f"/t/{table.code}/is-this-you?seat={seat.id}")


@router.get("/t/{code}/is-this-you")
async def is_this_you(request: Request, seat: str) -> Response:
    table = await table_by_code(request)
    asked_for = person(table.reader.need(Seat, seat))
    return _already_in(request, table, seat) or door_page(request, table, "pages/is_this_you.html", person=asked_for)


@router.post("/t/{code}/knock")
async def knock(request: Request, body: SmallBody) -> Response:
    admit(request)
    table = await table_by_code(request)
    holder = parse_form(SeatToAskFor, body).seat
    if already := _already_in(request, table, holder):
        return already
    # A second knock would replace this browser's key, and leave the GM a card that lets nobody in.
    if asked := _my_knock(request, table, holder):
        return go_to(request, f"/t/{table.code}/waiting?as={asked.seat}")
    return _enter(request, table, await entering.knock(table, holder), "/waiting")


@router.get("/t/{code}/waiting")
async def waiting(request: Request, holder: Annotated[str, Query(alias="as")] = TV_HOLDER) -> Response:
    table = await table_by_code(request)
    asked = _my_knock(request, table, holder)
    if "hx-request" in request.headers:
        return _refresh_unless(asked)
    here = f"{prefix_of(request)}/t/{table.code}/waiting?as={asked.seat}" if asked else ""
    return _already_in(request, table, holder) or door_page(
        request, table, "pages/waiting.html", knock=asked, here=here
    )


@router.get("/t/{code}/removed")
async def still_removed(request: Request, holder: Annotated[str, Query(alias="as")] = "") -> Response:
    table = await table_by_code(request)
    return _refresh_unless(my_removed_seat(table.reader, digest(cookies.key_for(request, table.code, holder) or "")))


@router.get("/t/{code}/link")
async def link_page(request: Request) -> Response:
    return door_page(request, await table_by_code(request), "pages/link.html", error="")


@router.post("/t/{code}/link")
async def open_link(request: Request, body: SmallBody) -> Response:
    admit(request)
    table = await table_by_code(request)
    try:
        link = parse_form(LinkToOpen, body).link.rpartition("#")[2].strip()
        return _enter(request, table, await entering.redeem(table, link))
    except (Malformed, NoKey) as refusal:
        return door_page(request, table, "pages/link.html", refusal.status, error=refusal.message)


@router.post("/t/{code}/links")
async def make_link(request: Request, body: SmallBody, access: Viewing) -> Response:
    asked = parse_form(KeyToMake, body)
    access.check_is_gm()
    lasting = asked.use == "recovery"
    link = await entering.grant(access.table, asked.seat, "recovery" if lasting else "once", asked_by=access.key)
    name = holder_name(access.table.reader, asked.seat)
    recovery = newest_recovery_link(access.look()) if lasting else None
    return fragment("table/seats.html:link", name, link_to(request, access.table, link.key, to_keep=lasting), recovery)


@router.post("/t/{code}/tv")
async def open_tv(request: Request, access: Viewing) -> Response:
    access.check_is_gm()
    table = access.table
    if already := _already_in(request, table, TV_HOLDER):
        return already
    return _enter(request, table, await entering.grant(table, TV_HOLDER, asked_by=access.key))
