"""Notes and pictures for the screens."""

from collections.abc import Awaitable
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from app.play.open_table import Reply
from app.play.scene.uploads import Upload, keep_notes, keep_picture
from app.play.warnings import AskFirst
from app.rules.refusal import NotFound
from app.rules.scene.scenario import Scenario
from app.views.scene import notes
from app.views.table.log import recent_line
from app.web.access import Access, Viewing
from app.web.headers import AGREED
from app.web.pages.table_page import table_page
from app.web.rendering import fragment
from app.web.systems.scene.routes.parts import (
    Gm,
    NotesUpload,
    PictureUpload,
    notes_file,
    picture_file,
)

router = APIRouter(prefix="/t/{code}", include_in_schema=False)


def _asking(request: Request, upload: Upload) -> Upload:
    return replace(upload, agreed=request.headers.get(AGREED, ""))


async def _answer(access: Access, keeping: Awaitable[Reply]) -> Response:
    """In the form that a tap is answered."""
    try:
        reply = await keeping
    except AskFirst as question:
        return PlainTextResponse(question.message, question.status, {AGREED: question.token})
    response = fragment("table/toasts.html:done", recent_line(access.look(), reply.entry))
    response.headers["Cooltable-Created"] = reply.created or ""
    return response


@router.post("/notes")
async def save_notes(request: Request, upload: NotesUpload, access: Gm, scenario: str | None = None) -> Response:
    return await _answer(access, keep_notes(access.table, _asking(request, upload), scenario))


@router.get("/notes/{id}")
async def read_notes(request: Request, access: Gm, id: str, part: Annotated[int, Query(ge=1)] = 1) -> Response:
    look = access.look()
    scenario = look.need(Scenario, id)
    last = -(-len(scenario.script.pieces) // notes.LINES_A_PAGE)
    if part > last:
        raise NotFound("not_found", "The notes end before that page. Go back to the table and open them again.")
    return table_page(request, access, "scene/page.html", notes=notes.page_of(look, scenario, part), at=part, last=last)


@router.get("/notes/{id}/text")
async def download_notes(access: Gm, id: str, played: bool = False) -> Response:
    return await notes_file(access, id, played)


@router.post("/locations/{id}/picture")
async def save_picture(request: Request, upload: PictureUpload, access: Gm, id: str) -> Response:
    return await _answer(access, keep_picture(access.table, _asking(request, upload), id))


@router.get("/pictures/{id}")
async def picture(access: Viewing, id: str) -> Response:
    response = await picture_file(access, id)
    response.headers["Cache-Control"] = "private, max-age=31536000, immutable"
    return response
