"""Reading what a request sends, never more than its limit and never for ever."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from pydantic import BaseModel, ValidationError

from app.rules.complaints import complaint
from app.rules.refusal import Malformed, Refusal, TooLarge
from app.web.guards import Wait

LARGEST_ACTION = 64 * 1024
SILENT_SECONDS = 60.0
SLOWEST_BYTES_A_SECOND = 4000
MOST_HELD = 120_000_000
"""In memory, by all the files that are arriving, waiting their turn or being worked on."""
MOST_HELD_A_TABLE = 45_000_000

M = TypeVar("M", bound=BaseModel)

_held: Counter[str] = Counter()


class TooSlow(Refusal):
    status = 408


def check_declared_size(request: Request, most: int) -> None:
    declared = request.headers.get("content-length", "0")
    if declared.isdecimal() and int(declared) > most:
        raise _too_large(most)


async def chunks(request: Request, most: int) -> AsyncIterator[bytes]:
    """The body as it arrives, refused once it is too large or too slow. Time that the caller takes does not count."""
    check_declared_size(request, most)
    size, patience, more = 0, SILENT_SECONDS, True
    while more:
        asked_at = time.monotonic()
        try:
            async with asyncio.timeout(patience):
                message = await request.receive()
        except TimeoutError:
            raise TooSlow(
                "too_slow", "That took too long to arrive. Check your connection and send it again."
            ) from None
        if message["type"] == "http.disconnect":
            raise Malformed("cut_off", "The request was cut off. Send it again.")
        chunk, more = message.get("body", b""), message.get("more_body", False)
        size += len(chunk)
        if size > most:
            raise _too_large(most)
        patience = patience_after(len(chunk), patience - (time.monotonic() - asked_at))
        if chunk:
            yield chunk


def patience_after(received: int, seconds_left: float) -> float:
    """Each chunk extends the sender's deadline, up to a cap, so that a fast start cannot excuse a long trickle."""
    return min(SILENT_SECONDS, seconds_left + received / SLOWEST_BYTES_A_SECOND)


async def read_body(request: Request) -> bytes:
    """Read a small body before looking at the key, since "too large" is the first refusal."""
    return b"".join([chunk async for chunk in chunks(request, LARGEST_ACTION)])


@asynccontextmanager
async def held_file(request: Request, code: str, most: int) -> AsyncIterator[bytes]:
    """Read a file after looking at the key. It counts towards what may be held until the block ends."""
    size, parts = 0, []
    try:
        async for chunk in chunks(request, most):
            _hold(code, len(chunk))
            size += len(chunk)
            parts.append(chunk)
        file = b"".join(parts)
        parts.clear()
        yield file
    finally:
        _held[code] -= size
        if not _held[code]:
            del _held[code]


def _hold(code: str, size: int) -> None:
    if _held.total() + size > MOST_HELD or _held[code] + size > MOST_HELD_A_TABLE:
        raise Wait("Too many files are on their way here just now.", 10)
    _held[code] += size


def _too_large(most: int) -> TooLarge:
    size = f"{most // 10**6} MB" if most >= 10**6 else f"{most // 1024 if most % 1024 == 0 else most // 1000} kB"
    return TooLarge("too_large", f"That is too large. Keep it under {size}.")


def parse_json(model: type[M], body: bytes) -> M:
    try:
        return model.model_validate_json(body, strict=True)
    except ValidationError as error:
        raise complaint(error) from None


async def _small_body(request: Request) -> bytes:
    return await read_body(request)


SmallBody = Annotated[bytes, Depends(_small_body)]
"""A route's parameter. Put it before the one that asks for a key."""
