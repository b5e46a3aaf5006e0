"""Downloading a pack, copying one to another table, and adding one."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from app.play.open_table import Reply
from app.play.packs.moving import copy_pack, file_of, keep_pack
from app.play.packs.reading import LARGEST_PACK
from app.play.uploads import Upload
from app.play.warnings import AskFirst
from app.rules.fields import Id, Name
from app.rules.packs.pack import Pack
from app.rules.record import Value
from app.rules.refusal import NotYours
from app.rules.setup import Setup
from app.views.packs.prep import choices
from app.views.table.heading import heading
from app.web.access import Access, Gm
from app.web.bodies import check_declared_size, chunks, held_file, parse_json
from app.web.downloads import download
from app.web.guards import guards_of
from app.web.headers import AGREED
from app.web.held_tables import held_tables
from app.web.rendering import fragment
from app.web.schema import takes
from app.web.uploads import UploadId, answer, asking

api = APIRouter(prefix="/api/tables/{code}/pack")
pages = APIRouter(prefix="/t/{code}/pack", include_in_schema=False)

LARGEST_CHOICE = 200_000
"""In bytes: enough to name all the prep that a table has room for."""


class Choice(Value):
    name: Name
    chosen: tuple[Id, ...]
    to: str = ""
    """For a copy, the other table's code."""


async def _not_too_large(request: Request) -> None:
    check_declared_size(request, LARGEST_PACK)


async def _pack_upload(_: Annotated[None, Depends(_not_too_large)], access: Gm, upload_id: UploadId = None) -> Upload:
    return Upload(b"", None, access.viewer, access.key, upload_id)


async def _choice(request: Request, access: Gm) -> Choice:
    async with held_file(request, access.table.code, LARGEST_CHOICE) as body:
        return parse_json(Choice, body)


PackUpload = Annotated[Upload, Depends(_pack_upload)]
Chosen = Annotated[Choice, Depends(_choice)]


async def _download(request: Request, access: Access, name: str, chosen: tuple[str, ...] | None) -> Response:
    guards_of(request).exporting(access.table.code)
    return download(await file_of(access.table, name, chosen), "application/json", name, ".pack.json")


@api.get("", response_model=Pack)
async def make_pack(request: Request, access: Gm) -> Response:
    """GM only. All the table's prep as a pack: as it was prepared, with no seats and no history."""
    return await _download(request, access, access.look().one(Setup).name, None)


@api.post("", status_code=201, openapi_extra=takes(bytes))
async def add_pack(request: Request, upload: PackUpload, access: Gm) -> Reply:
    """GM only. Add a pack of up to 100 MB, in secret but for its heroes and template. One undo takes it all back."""
    return await keep_pack(access.table, chunks(request, LARGEST_PACK), upload)


@pages.post("")
async def add_from_page(request: Request, upload: PackUpload, access: Gm) -> Response:
    return await answer(access, keep_pack(access.table, chunks(request, LARGEST_PACK), asking(request, upload)))


async def _other_tables(request: Request, access: Access) -> dict[str, Access]:
    """Those whose GM's key this browser holds, by code, and newest first."""
    seats = reversed((await held_tables(request)).seats)
    return {each.table.code: each for each in seats if each.viewer.is_gm and each.table.code != access.table.code}


@pages.get("/choices")
async def what_can_go_in(request: Request, access: Gm) -> Response:
    others = [heading(each.look()) for each in (await _other_tables(request, access)).values()]
    return fragment("packs/gm.html:choosing", choices(access.look()), others)


@pages.post("/download")
async def download_chosen(request: Request, choice: Chosen, access: Gm) -> Response:
    return await _download(request, access, choice.name, choice.chosen)


@pages.post("/copy")
async def copy_chosen(request: Request, choice: Chosen, access: Gm, upload_id: UploadId = None) -> Response:
    there = (await _other_tables(request, access)).get(choice.to)
    if there is None:
        raise NotYours("not_yours", "This browser does not run that table. Download the pack, and add it there.")
    upload = asking(request, Upload(choice.model_dump_json().encode(), None, there.viewer, there.key, upload_id))
    try:
        await copy_pack(access.table, choice.name, choice.chosen, there.table, upload)
    except AskFirst as question:
        return Response(question.message, question.status, {AGREED: question.token}, "text/plain")
    return fragment("packs/gm.html:copied", heading(there.look()), there.url())
