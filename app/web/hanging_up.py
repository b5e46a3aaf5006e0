"""Dropping long work that nobody is waiting for any more."""

import asyncio
from collections.abc import Awaitable

from fastapi import Request

from app.rules.refusal import Malformed


async def unless_hung_up(request: Request, work: Awaitable[None]) -> None:
    """For a request whose body is not needed."""
    working, listening = asyncio.ensure_future(work), asyncio.create_task(_hang_up(request))
    try:
        done, _ = await asyncio.wait((working, listening), return_when=asyncio.FIRST_COMPLETED)
    finally:
        working.cancel()
        listening.cancel()
    if working not in done:
        raise Malformed("cut_off", "The request was cut off. Send it again.")
    working.result()


async def _hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
