"""Routes whose body is a file from the GM: reading it, and answering as a tap is answered."""

from collections.abc import AsyncIterator, Awaitable
from dataclasses import replace
from typing import Annotated, Any

from fastapi import Depends, Header, Query, Request, Response
from fastapi.responses import PlainTextResponse

from app.play.open_table import Reply
from app.play.uploads import Upload
from app.play.warnings import AskFirst
from app.views.table.log import recent_line
from app.web.access import Access, Gm
from app.web.bodies import check_declared_size, held_file
from app.web.headers import AGREED
from app.web.rendering import fragment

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


def file_from_gm(most: int) -> Any:
    """Nothing is read until the key is known to be the GM's. A size declared too large is still the first refusal."""

    async def declared(request: Request) -> None:
        check_declared_size(request, most)

    async def read(request: Request, _: Annotated[None, Depends(declared)], access: Gm) -> AsyncIterator[bytes]:
        async with held_file(request, access.table.code, most) as file:
            yield file

    return Depends(read)


def asking(request: Request, upload: Upload) -> Upload:
    return replace(upload, agreed=request.headers.get(AGREED, ""))


async def answer(access: Access, keeping: Awaitable[Reply]) -> Response:
    """Wait for an upload to be stored, and reply as to a tap: with a toast, or a question to ask first."""
    try:
        reply = await keeping
    except AskFirst as question:
        return PlainTextResponse(question.message, question.status, {AGREED: question.token})
    response = fragment("table/toasts.html:done", recent_line(access.look(), reply.entry))
    response.headers["Cooltable-Created"] = reply.created or ""
    return response
