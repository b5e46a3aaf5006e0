"""Handouts' pictures. No browser may keep one, since the handout can be taken back."""

from fastapi import APIRouter, Request, Response

from app.play.handouts.uploads import keep_handout_picture
from app.rules.handouts.handout import need_handout
from app.web.access import Gm, Viewing
from app.web.schema import takes
from app.web.systems.scene.routes.files import PictureUpload, stored_picture
from app.web.uploads import answer, asking

api = APIRouter(prefix="/api/tables/{code}/handouts")
pages = APIRouter(prefix="/t/{code}/handouts", include_in_schema=False)

_JPEG = {"image/jpeg": {"schema": {"type": "string"}}}


@api.put("/{id}/picture", status_code=204, openapi_extra=takes(bytes))
async def set_handout_picture(upload: PictureUpload, access: Gm, id: str) -> None:
    """GM only. Give a handout a picture, of up to 20 MB and 60 megapixels. It keeps up to 4,096 pixels a side."""
    await keep_handout_picture(access.table, upload, id)


@api.get("/{id}/picture", response_class=Response, responses={200: {"content": _JPEG}})
@pages.get("/{id}/picture")
async def see_handout_picture(access: Viewing, id: str) -> Response:
    """A handout's picture, for the GM and whoever holds it."""
    return await stored_picture(access, need_handout(access.look(), access.viewer, id).picture)


@pages.post("/{id}/picture")
async def save_picture(request: Request, upload: PictureUpload, access: Gm, id: str) -> Response:
    return await answer(access, keep_handout_picture(access.table, asking(request, upload), id))


@pages.post("")
async def make_from_picture(request: Request, upload: PictureUpload, access: Gm) -> Response:
    return await answer(access, keep_handout_picture(access.table, asking(request, upload), None))
