"""Closes connections that ask for nothing. uvicorn by itself waits for ever on one that has sent no whole request."""

import asyncio

from starlette.types import Scope
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from app.web.bodies import patience_after

HEAD_SECONDS = 20.0
LARGEST_HEAD = 256 * 1024
"""Far more than the cookies that any browser sends."""

_CONNECTION = "cooltable.connection"
_TOO_LARGE = b"HTTP/1.1 431 Request Header Fields Too Large\r\nconnection: close\r\ncontent-length: 0\r\n\r\n"


class Connection(HttpToolsProtocol):
    """Has a deadline whenever no request is being answered. While one is, `bodies.chunks` keeps the time."""

    _head_size: int | None = 0
    """`None` from the end of a request's headers to the end of its body."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.stopping = asyncio.Event()
        """The server waits for every reply before it stops, so one that has no end must watch for this."""
        self._due = self.loop.time() + HEAD_SECONDS
        self._timer = self.loop.call_later(HEAD_SECONDS, self._check)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        self.stopping.set()
        super().shutdown()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self.scope["state"][_CONNECTION] = self

    def handle_websocket_upgrade(self) -> None:
        self._timer.cancel()
        super().handle_websocket_upgrade()

    def data_received(self, data: bytes) -> None:
        if self._head_size is not None:
            self._head_size += len(data)
        super().data_received(data)
        if (self._head_size or 0) > LARGEST_HEAD and not self.transport.is_closing():
            self.transport.write(_TOO_LARGE)
            self.transport.close()

    def on_headers_complete(self) -> None:
        self._head_size = None
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        if self.cycle and self.cycle.response_complete:
            # A browser reads its refusal only once it has sent the whole file, which is thrown away here.
            now = self.loop.time()
            self._due = now + patience_after(len(body), self._due - now)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_size = 0
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self._due = self.loop.time() + HEAD_SECONDS
        super().on_response_complete()

    def _check(self) -> None:
        """One timer that looks in now and then, so that a toss pays for none."""
        is_answering = self.cycle and not self.cycle.response_complete
        left = HEAD_SECONDS if is_answering else self._due - self.loop.time()
        if left > 0:
            self._timer = self.loop.call_later(left, self._check)
        else:
            self.transport.close()


def connection_of(scope: Scope) -> Connection | None:
    """`None` under another server."""
    connection: Connection | None = scope.get("state", {}).get(_CONNECTION)
    return connection
