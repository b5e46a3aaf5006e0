"""The log as server-sent events. Nothing is read until the last page has gone out, so a slow reader costs one page."""

import asyncio
import logging
from contextlib import suppress

from fastapi import Response
from pydantic import TypeAdapter
from starlette.types import Message, Receive, Scope, Send

from app.play.log_follower import LogFollower
from app.play.open_table import no_key
from app.rules.refusal import Refusal, TooFast
from app.views.look import Look
from app.views.table.log_data import LogEntry, log_entries
from app.web.access import Access
from app.web.connections import Connection, connection_of
from app.web.live.places import MOST_SOCKETS_A_KEY, has_room

log = logging.getLogger("cooltable.live")

HEARTBEAT_SECONDS = 15.0
STALLED_SECONDS = 60.0
CLOSING_SECONDS = 1.0

_HEARTBEAT = b": still here\n\n"
_HEADERS = [(b"content-type", b"text/event-stream; charset=utf-8"), (b"x-accel-buffering", b"no")]
"""The second tells nginx to pass each event on at once."""
_ENTRY = TypeAdapter(LogEntry)


def _body(data: bytes, *, more: bool = True) -> Message:
    return {"type": "http.response.body", "body": data, "more_body": more}


def _event(entry: LogEntry) -> bytes:
    """JSON escapes line breaks, so no text can end the event or begin another."""
    return b"id: %b\ndata: %b\n\n" % (entry.id.encode(), _ENTRY.dump_json(entry, by_alias=True))


class EventStream(Response):
    media_type = "text/event-stream"

    def __init__(self, access: Access, after: int, status_code: int = 200) -> None:
        super().__init__(status_code=status_code)
        self._table = access.table
        self._follower = LogFollower(access.table, access.key, after)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        table, follower = self._table, self._follower
        if table.viewer(follower.key) is None:
            raise no_key()
        if not has_room(table, follower.key):
            raise TooFast("too_many", f"A key can have {MOST_SOCKETS_A_KEY} windows and streams open. Close one.")
        connection = connection_of(scope)
        hung_up = asyncio.create_task(_hang_up(receive))
        tasks = [asyncio.create_task(self._send_events(send)), asyncio.create_task(follower.ended.wait())]
        if connection:
            tasks.append(asyncio.create_task(connection.stopping.wait()))
        table.follow(follower)
        try:
            await asyncio.wait([hung_up, *tasks], return_when=asyncio.FIRST_COMPLETED)
        finally:
            table.unfollow(follower)
            for task in (hung_up, *tasks):
                task.cancel()
        await _close(send, receive, connection)

    async def _send_events(self, send: Send) -> None:
        try:
            await send({"type": "http.response.start", "status": self.status_code, "headers": _HEADERS})
            await send(_body(_HEARTBEAT))
            while True:
                data = await self._next()
                async with asyncio.timeout(STALLED_SECONDS):
                    await send(_body(data))
        except (Refusal, TimeoutError):
            pass  # The reader comes back with its last id, and is then told what is wrong, if anything still is.
        except Exception:
            log.exception("Could not stream a log")

    async def _next(self) -> bytes:
        """Events, or a heartbeat. Its time is kept from the last thing sent, so secret lines do not put it off."""
        table, follower, clock = self._table, self._follower, asyncio.get_running_loop().time
        due = clock() + HEARTBEAT_SECONDS
        while True:
            try:
                async with asyncio.timeout_at(due):
                    await follower.wait()
            except TimeoutError:
                if table.is_in_touch:
                    return _HEARTBEAT
                due = clock() + HEARTBEAT_SECONDS
                continue
            excerpt = await follower.read()
            if entries := log_entries(Look(table.state, follower.viewer), *excerpt):
                return b"".join(map(_event, entries))


async def _hang_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _close(send: Send, receive: Receive, connection: Connection | None) -> None:
    """A reader that has stopped would keep its connection, and a stopping server, waiting. It is cut off."""
    with suppress(TimeoutError):
        await asyncio.wait_for(send(_body(b"", more=False)), CLOSING_SECONDS)
    if connection and connection.transport.get_write_buffer_size():
        connection.transport.abort()
        await _hang_up(receive)
