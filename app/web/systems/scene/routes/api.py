"""Notes and pictures in the JSON API."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import TypeAdapter

from app.play.scene.converting import Asked
from app.play.scene.uploads import keep_notes, keep_picture, on_notes_thread
from app.rules.scene.exporting import outline_of
from app.rules.scene.locations import Location
from app.rules.scene.notes.outline import Outline
from app.rules.scene.scenario import Scenario
from app.views.scene.fields import ScenarioLineFields, scenario_lines
from app.views.scene.lines import Marks
from app.web.access import Access, Gm, Viewing
from app.web.schema import takes
from app.web.systems.scene.routes.files import NotesUpload, PictureUpload, notes_file, picture_file

router = APIRouter(prefix="/api/tables/{code}")

_OUTLINE = TypeAdapter(Outline)
_LINES = TypeAdapter(tuple[ScenarioLineFields, ...])

Guessed = Annotated[Asked | None, Query(description="How to read it. Left out, the file itself shows how.")]
Given = Annotated[Asked, Query(description="How to read it. Nothing is converted unless this asks for it.")]


def _gives(media_type: str) -> dict[str, Any]:
    return {"response_class": Response, "responses": {200: {"content": {media_type: {"schema": {"type": "string"}}}}}}


async def _outline(access: Access, id: str | None, status: int = 200) -> Response:
    look = access.look()
    scenario = look.need(Scenario, str(id))
    json = await on_notes_thread(access.table, lambda: _OUTLINE.dump_json(outline_of(look, scenario)))
    return Response(json, status, media_type="application/json")


@router.post("/notes", status_code=201, response_model=Outline, openapi_extra=takes(bytes))
async def import_notes(upload: NotesUpload, access: Gm, format: Guessed = None) -> Response:
    """GM only. Import a secret scenario: the shorthand or Markdown, up to 500 kB, or a `.docx` of up to 20 MB."""
    reply = await keep_notes(access.table, upload, format=format)
    return await _outline(access, reply.created, 201)


@router.put("/notes/{id}", response_model=Outline, openapi_extra=takes(bytes))
async def replace_notes(upload: NotesUpload, access: Gm, id: str, format: Given = "shorthand") -> Response:
    """GM only. Replace a scenario's notes. Lines keep their keys and ticks. One reworded or moved turns secret."""
    await keep_notes(access.table, upload, id, format)
    return await _outline(access, id)


@router.get("/notes/{id}", response_model=Outline)
async def see_notes(access: Gm, id: str) -> Response:
    """GM only. A scenario, as it was written."""
    return await _outline(access, id)


@router.get("/notes/{id}/lines", response_model=tuple[ScenarioLineFields, ...])
async def see_lines(access: Gm, id: str) -> Response:
    """GM only. Each line of a scenario as it stands, with the key by which to reveal or tick it."""
    look = access.look()
    marks = Marks(look, look.need(Scenario, id))
    json = await on_notes_thread(access.table, lambda: _LINES.dump_json(scenario_lines(marks)))
    return Response(json, media_type="application/json")


@router.get("/notes/{id}/text", **_gives("text/plain"))
async def export_notes(access: Gm, id: str, played: bool = False) -> Response:
    """GM only. A scenario in its notation: as written, or with `played` its uses and conditions as they stand."""
    return await notes_file(access, id, played)


@router.put("/locations/{id}/picture", status_code=204, openapi_extra=takes(bytes))
async def set_picture(upload: PictureUpload, access: Gm, id: str) -> None:
    """GM only. Give a location a picture, of up to 20 MB and 60 megapixels."""
    await keep_picture(access.table, upload, id)


@router.get("/locations/{id}/picture", **_gives("image/jpeg"))
async def see_picture(access: Viewing, id: str) -> Response:
    """A location's picture. Until the location has been entered, only the GM can fetch it."""
    place = access.look().get(Location, id)
    return await picture_file(access, place.picture if place else None)
