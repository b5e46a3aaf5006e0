"""Notes and pictures for the screens."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.play.scene.uploads import keep_notes, keep_picture
from app.rules.refusal import NotFound
from app.rules.scene.scenario import Scenario
from app.views.scene import notes
from app.web.access import Gm, Viewing
from app.web.pages.table_page import table_page
from app.web.systems.scene.routes.files import NotesUpload, PictureUpload, notes_file, picture_file
from app.web.uploads import answer, asking

router = APIRouter(prefix="/t/{code}", include_in_schema=False)


@router.post("/notes")
async def save_notes(request: Request, upload: NotesUpload, access: Gm, scenario: str | None = None) -> Response:
    return await answer(access, keep_notes(access.table, asking(request, upload), scenario))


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
    return await answer(access, keep_picture(access.table, asking(request, upload), id))


@router.get("/pictures/{id}")
async def picture(access: Viewing, id: str) -> Response:
    response = await picture_file(access, id)
    response.headers["Cache-Control"] = "private, max-age=31536000, immutable"
    return response
