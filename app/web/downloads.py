"""Files to save."""

import asyncio
import codecs
import csv
import io
import re
import unicodedata
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import AsyncExitStack
from typing import IO
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from app.play.scratch_file import scratch_file
from app.rules.refusal import StorageDown
from app.web.hanging_up import unless_hung_up

_CHUNK = 2**16
_FORMULA_STARTS = ("=", "+", "-", "@")


def _slug(name: str) -> str:
    """Letters, their marks and digits, in any script, with a hyphen for everything between."""
    kept = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in name)
    return "-".join(kept.split())


def _saved_as(name: str, ending: str) -> dict[str, str]:
    """`name` is a user's, in any script; `ending` is ours, such as `-ledger.csv`."""
    slug = _slug(name) or "cooltable"
    unaccented = unicodedata.normalize("NFKD", slug).encode("ascii", "ignore").decode()
    plain = "-".join(re.findall(r"[A-Za-z0-9]+", unaccented)) or "cooltable"
    disposition = f"attachment; filename=\"{plain}{ending}\"; filename*=UTF-8''{quote(slug + ending)}"
    return {"Content-Disposition": disposition}


def download(content: bytes | str, media_type: str, name: str, ending: str) -> Response:
    return Response(content, media_type=media_type, headers=_saved_as(name, ending))


async def long_download(
    request: Request, write: Callable[[IO[bytes]], Awaitable[None]], media_type: str, name: str, ending: str
) -> Response:
    """It is written to disk first, so a slow reader holds nothing up and a failure never leaves half a file."""
    async with AsyncExitStack() as on_failure:
        try:
            file = await on_failure.enter_async_context(scratch_file())
            await unless_hung_up(request, write(file))
            file.flush()
        except OSError as error:
            raise StorageDown("storage_down", "The server has no room to make that file. Try again later.") from error
        closing = on_failure.pop_all()
    headers = {**_saved_as(name, ending), "Content-Length": str(file.tell())}
    return StreamingResponse(_sent(file, closing), media_type=media_type, headers=headers)


async def _sent(file: IO[bytes], closing: AsyncExitStack) -> AsyncIterator[bytes]:
    async with closing:
        file.seek(0)
        while chunk := await asyncio.to_thread(file.read, _CHUNK):
            yield chunk


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from running a player's text as a formula."""
    if isinstance(value, str) and unicodedata.normalize("NFKC", value).lstrip().startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value


def spreadsheet_rows(rows: Iterable[Sequence[object]]) -> bytes:
    """All text is quoted, whatever separator Excel expects."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode()


def spreadsheet_heading(titles: Sequence[str]) -> bytes:
    """With the byte order mark that Excel needs to read UTF-8."""
    return codecs.BOM_UTF8 + spreadsheet_rows([titles])
