"""What the notes editor asks before it saves. None of these stores anything."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from app.play.scene import converting, editing
from app.play.scene.decoding import decode_notes
from app.play.scene.from_markdown import is_markdown
from app.play.scene.uploads import on_notes_thread
from app.rules.scene.notes.script import script_of
from app.rules.scene.scenario import Scenario
from app.views.scene import editor
from app.web.access import Gm
from app.web.rendering import fragment, macro
from app.web.systems.scene.routes.files import NotesBody
from app.web.uploads import FileName

router = APIRouter(prefix="/t/{code}/notes", include_in_schema=False)


@router.post("/convert")
async def convert(
    body: NotesBody,
    access: Gm,
    name: FileName = None,
    format: converting.Asked | None = None,
    level: Annotated[int | None, Query(ge=1, le=6)] = None,
    code_page: str | None = None,
    rich: bool = False,
) -> Response:
    """`rich` says that the page also holds the HTML of what was pasted."""

    def read() -> Response:
        made = converting.convert(body, name, format=format, level=level, code_page=code_page)
        formats = editing.other_formats(made, name, has_html=rich)
        said = editor.Reading(made.format, formats, not name, made.level, made.levels, made.code_page, made.code_pages)
        # What to send in order to read it in the same way again. A Word file is always known by its bytes.
        reading = {"format": made.format != "docx" and made.format, "level": level, "code_page": code_page}
        reply = {
            "text": made.text,
            "reading": {option: value for option, value in reading.items() if value},
            "isProse": editing.is_prose(made),
            "said": macro("scene/editor.html:reading")(said),
        }
        return JSONResponse(reply)

    return await on_notes_thread(access.table, read)


@router.post("/decode")
async def decode(body: NotesBody, access: Gm, name: FileName = None) -> Response:
    """A text file's words, unconverted. Our pages use `convert`, but 0.1.0 had this route."""
    return PlainTextResponse(await on_notes_thread(access.table, lambda: decode_notes(body, name)))


@router.post("/preview")
async def preview(body: NotesBody, access: Gm, scenario: str | None = None, part: int = 1) -> Response:
    look = access.look()
    replacing = look.get(Scenario, scenario) if scenario else None

    def draw() -> Response:
        text = decode_notes(body)
        notes = editor.preview(look, script_of(text), replacing, part, is_markdown=is_markdown(text))
        return fragment("scene/editor.html:preview", notes)

    return await on_notes_thread(access.table, draw)


@router.post("/retype")
async def retype(body: NotesBody, access: Gm, line: int, kind: editing.Choice) -> Response:
    text = await on_notes_thread(access.table, lambda: editing.retyped(decode_notes(body), line, kind))
    return PlainTextResponse(text)
