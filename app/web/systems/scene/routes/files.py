"""Notes and pictures as the bodies of requests and replies, for the API and the pages alike."""

from typing import Annotated

from fastapi import Depends, Response

from app.play.scene import backdrop, converting
from app.play.scene.uploads import on_notes_thread
from app.play.uploads import Upload
from app.rules.reader import NoSuch
from app.rules.scene.exporting import played_notes
from app.rules.scene.locations import Location
from app.rules.scene.pictures import Picture
from app.rules.scene.scenario import Scenario
from app.web.access import Access, Gm
from app.web.downloads import download
from app.web.uploads import FileName, UploadId, file_from_gm

NotesBody = Annotated[bytes, file_from_gm(converting.MOST_BYTES)]
PictureBody = Annotated[bytes, file_from_gm(backdrop.MOST_BYTES)]


async def _notes_upload(body: NotesBody, access: Gm, name: FileName = None, upload_id: UploadId = None) -> Upload:
    return Upload(body, name, access.viewer, access.key, upload_id)


async def _picture_upload(body: PictureBody, access: Gm, name: FileName = None, upload_id: UploadId = None) -> Upload:
    return Upload(body, name, access.viewer, access.key, upload_id)


NotesUpload = Annotated[Upload, Depends(_notes_upload)]
PictureUpload = Annotated[Upload, Depends(_picture_upload)]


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
