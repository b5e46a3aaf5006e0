"""What the API's routes for notes and pictures share with the pages'."""

from collections.abc import AsyncIterator, Awaitable
from dataclasses import replace
from typing import Annotated, Any

from fastapi import Depends, Header, Query, Request, Response
from fastapi.responses import PlainTextResponse

from app.play.open_table import Reply
from app.play.scene import backdrop, converting
from app.play.scene.uploads import Upload, on_notes_thread
from app.play.warnings import AskFirst
from app.rules.reader import NoSuch
from app.rules.scene.exporting import played_notes
from app.rules.scene.locations import Location
from app.rules.scene.pictures import Picture
from app.rules.scene.scenario import Scenario
from app.views.table.log import recent_line
from app.web.access import Access, Viewing
from app.web.bodies import check_declared_size, held_file
from app.web.downloads import download
from app.web.headers import AGREED
from app.web.rendering import fragment


async def _gm(access: Viewing) -> Access:
    access.check_is_gm()
    return access


Gm = Annotated[Access, Depends(_gm)]


def _file_from_gm(most: int) -> Any:
    """Nothing is read until the key is known to be the GM's. A size declared too large is still the first refusal."""

    async def declared(request: Request) -> None:
        check_declared_size(request, most)

    async def read(request: Request, _: Annotated[None, Depends(declared)], access: Gm) -> AsyncIterator[bytes]:
        async with held_file(request, access.table.code, most) as file:
            yield file

    return Depends(read)


NotesBody = Annotated[bytes, _file_from_gm(converting.MOST_BYTES)]
PictureBody = Annotated[bytes, _file_from_gm(backdrop.MOST_BYTES)]
FileName = Annotated[str | None, Query(max_length=255, description="The file's name, for a refusal to quote.")]
UploadId = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=1,
        max_length=64,
        description="Made up by the client, like an action's id. Sending the same one again changes nothing.",
    ),
]


async def _notes_upload(body: NotesBody, access: Gm, name: FileName = None, upload_id: UploadId = None) -> Upload:
    return Upload(body, name, access.viewer, access.key, upload_id)


async def _picture_upload(body: PictureBody, access: Gm, name: FileName = None, upload_id: UploadId = None) -> Upload:
    return Upload(body, name, access.viewer, access.key, upload_id)


NotesUpload = Annotated[Upload, Depends(_notes_upload)]
PictureUpload = Annotated[Upload, Depends(_picture_upload)]


def asking(request: Request, upload: Upload) -> Upload:
    return replace(upload, agreed=request.headers.get(AGREED, ""))


async def answer(access: Access, keeping: Awaitable[Reply]) -> Response:
    """In the form that a tap is answered."""
    try:
        reply = await keeping
    except AskFirst as question:
        return PlainTextResponse(question.message, question.status, {AGREED: question.token})
    response = fragment("table/toasts.html:done", recent_line(access.look(), reply.entry))
    response.headers["Cooltable-Created"] = reply.created or ""
    return response


async def notes_file(access: Access, id: str, played: bool) -> Response:
    look = access.look()
    scenario = look.need(Scenario, id)
    text = await on_notes_thread(access.table, lambda: played_notes(look, scenario)) if played else scenario.text
    return download(text, "text/plain", scenario.name, ".txt")


async def picture_file(access: Access, id: str | None) -> Response:
    """One that is a secret from the viewer reads just like one that does not exist."""
    places = access.look().all(Location)
    known = any(place.picture == id and place.known_to(access.viewer) for place in places)
    return await stored_picture(access, id if known else None)


async def stored_picture(access: Access, id: str | None) -> Response:
    """For a caller that has checked who may see it."""
    if id:
        for picture in await access.table.stored(Picture, id=id):
            return Response(picture.jpeg, media_type="image/jpeg")
    raise NoSuch(Picture)
