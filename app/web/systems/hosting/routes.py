"""Exporting, importing and deleting a whole table, from the API and from pages."""

from datetime import UTC, datetime
from functools import partial

from fastapi import APIRouter, Request, Response

from app.play.importing import import_table
from app.play.past import write_export
from app.play.randomness import read_code
from app.play.tables import NewTable
from app.rules.fields import TextOrBlank
from app.rules.record import Value
from app.rules.refusal import Malformed
from app.rules.setup import Setup
from app.store.table_file.layout import TableFile
from app.store.table_file.reading import LARGEST_FILE
from app.web.access import Viewing, check_origin, tables_of
from app.web.addresses import go_to, prefix_of
from app.web.bodies import SmallBody, check_declared_size, chunks
from app.web.cookies import keep_first_keys
from app.web.downloads import long_download
from app.web.forms import parse_form
from app.web.guards import Wait, guards_of
from app.web.schema import takes
from app.web.systems.hosting.trial_render import render_all

router = APIRouter()


class TableToDelete(Value):
    code: TextOrBlank = ""


@router.get("/t/{code}/export", include_in_schema=False)
@router.get("/api/tables/{code}/export", response_model=TableFile)
async def export_table(request: Request, access: Viewing) -> Response:
    """GM only. The whole table, without keys or action ids. 409 while a player's orders are secret."""
    access.check_is_gm()
    table = access.table
    guards_of(request).exporting(table.code)
    name = f"{table.reader.one(Setup).name} {datetime.fromtimestamp(table.clock(), UTC):%Y-%m-%d}"
    return await long_download(request, partial(write_export, table), "application/json", name, ".cooltable.json")


@router.post("/api/tables/import", status_code=201, openapi_extra=takes(TableFile, keyed=False))
async def import_file(request: Request) -> NewTable:
    """Make a new table from an exported one. It has a new code and new keys; players get back in by name.

    On a server with a password, send that percent-encoded in a `Cooltable-Password` header.
    """
    check_declared_size(request, LARGEST_FILE)
    check_origin(request, required=False)
    guards_of(request).making(request)
    guards_of(request).check_password(request)
    tables = tables_of(request)
    if tables.import_places.locked():
        raise Wait("Other tables are being imported just now.", 60)
    async with tables.import_places:
        return await import_table(tables, chunks(request, LARGEST_FILE), render_all, request.is_disconnected)


@router.post("/import", include_in_schema=False)
async def import_from_page(request: Request) -> Response:
    made = await import_file(request)
    screen = f"{prefix_of(request)}/t/{made.code}?as={made.seat}&imported=1"
    response = Response(status_code=201, headers={"Location": screen})
    keep_first_keys(request, response, made)
    return response


@router.delete("/api/tables/{code}", status_code=204)
async def delete_table(request: Request, access: Viewing) -> None:
    """GM only. Delete the table and all its history, for good."""
    access.check_is_gm()
    await tables_of(request).delete(access.table.code)


@router.post("/t/{code}/delete", include_in_schema=False)
async def delete_from_page(request: Request, body: SmallBody, access: Viewing) -> Response:
    typed = parse_form(TableToDelete, body).code
    access.check_is_gm()
    if read_code(typed) != access.table.code:
        raise Malformed("wrong_code", "That is not this table's code, so nothing was deleted. Go back and type it.")
    await delete_table(request, access)
    return go_to(request, "/")
