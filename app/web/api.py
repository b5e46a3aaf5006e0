"""The JSON API's core routes. Each system adds its own."""

import json
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Header, Query, Request, Response

from app.play import entering
from app.play.entering import Admission
from app.play.log import MOST_LINES, lines_after, lines_before, revision_seen
from app.play.open_table import Reply
from app.play.tables import NewTable
from app.rules.catalogue import AnyAction, parse_action
from app.rules.fields import Id, Name
from app.rules.record import Value
from app.rules.refusal import Malformed
from app.rules.seats.keys import Use
from app.rules.setup import Edition
from app.views.table.log_data import LogEntry, log_entries
from app.web.access import Viewing, admit, check_origin, paced, table_by_code, tables_of, to_act
from app.web.bodies import SmallBody, parse_json, read_body
from app.web.guards import guards_of
from app.web.live.events import EventStream
from app.web.password import Password
from app.web.schema import takes
from app.web.table_view import table_view_type, view_as_json

router = APIRouter()

ACTIONS_PATH = "/api/tables/{code}/actions"


class TableToMake(Password):
    name: Name
    dice: Edition = "pool"


class SeatToTake(Value):
    name: Name


class KeyToMake(Value):
    seat: Id
    use: Use = "key"


@dataclass(frozen=True)
class LogPage:
    entries: list[LogEntry]


@router.post(ACTIONS_PATH, response_model=Reply, openapi_extra=takes(AnyAction))
async def take_action(request: Request) -> Response:
    """Take an action. The reply comes once it is safely stored."""
    body = await read_body(request)
    access = await to_act(request)
    reply = await access.table.act(access.key, paced(request, access, parse_action, body))
    said = {"entry": reply.entry, "revision": reply.revision, "created": reply.created}
    return Response(json.dumps(said), media_type="application/json")


@router.post("/api/tables", status_code=201, openapi_extra=takes(TableToMake, keyed=False))
async def make_table(request: Request, body: SmallBody) -> NewTable:
    """Make a table, with keys for its GM and its TV."""
    check_origin(request, required=False)
    guards_of(request).making(request)
    asked = parse_json(TableToMake, body)
    guards_of(request).check_password(request, asked.password)
    return await tables_of(request).create(asked.name, asked.dice)


@router.post("/api/tables/{code}/seats", status_code=201, openapi_extra=takes(SeatToTake, keyed=False))
async def take_seat(request: Request, body: SmallBody) -> Admission:
    """Join as a new player, not yet dealt in."""
    admit(request)
    asked = parse_json(SeatToTake, body)
    return await entering.join(await table_by_code(request), asked.name)


@router.post("/api/tables/{code}/keys", status_code=201, openapi_extra=takes(KeyToMake))
async def make_key(body: SmallBody, access: Viewing) -> Admission:
    """GM only. One more key for a seat or for `tv`. With `use`, it ends a link instead: `/t/{code}/link#{key}`."""
    asked = parse_json(KeyToMake, body)
    access.check_is_gm()
    return await entering.grant(access.table, asked.seat, asked.use, asked_by=access.key)


@router.get("/api/tables/{code}", response_model=table_view_type())
async def see_table(access: Viewing) -> Response:
    """The table as your key may see it."""
    return Response(view_as_json(access.look()), media_type="application/json")


@router.get("/api/tables/{code}/log")
async def read_log(
    access: Viewing,
    before: str | None = None,
    after: str | None = None,
    limit: Annotated[int, Query(ge=1, le=MOST_LINES)] = MOST_LINES,
) -> LogPage:
    """The log lines that you may see, newest first. Page with `before`, the id of the last one that you have.

    With `after` instead, the lines that came later than that one, oldest first.
    """
    table, viewer = access.table, access.viewer
    if before and after:
        raise Malformed("malformed", "Give either “before” or “after”, and not both.")
    if after:
        seen = await revision_seen(table, viewer, after)
        excerpt = await lines_after(table, viewer, seen, table.state.revision, limit)
    else:
        excerpt = await lines_before(table, viewer, before, limit)
    return LogPage(log_entries(access.look(), *excerpt))


@router.get("/api/tables/{code}/events", response_class=EventStream)
async def follow_log(
    access: Viewing, after: str | None = None, last_event_id: Annotated[str | None, Header()] = None
) -> EventStream:
    """Server-sent events: each new log line that you may see, as a `LogEntry`, with its id as the event's.

    The header `Last-Event-ID`, or failing that `after`, starts it just after that line.
    """
    table, seen = access.table, last_event_id or after
    return EventStream(access, await revision_seen(table, access.viewer, seen) if seen else table.state.revision)
