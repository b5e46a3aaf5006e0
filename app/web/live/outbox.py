"""What is waiting to go down one socket. Posting never waits, so a slow screen holds up nobody else."""

import asyncio
from collections import deque
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from app.web.live.direct import direct_sender

MOST_WAITING = 1_000_000
"""Characters. A screen this far behind is dropped, and gets everything afresh when it reconnects."""

KEY_REVOKED = 4401
TOO_MANY = 4429
TRY_AGAIN = 1013


class Outbox:
    def __init__(self, socket: WebSocket, key: str) -> None:
        self.key = key
        self._socket = socket
        self._waiting: deque[str] = deque()
        self._size = 0
        self._send_now = direct_sender(socket)
        self._sending: asyncio.Task[None] | None = None
        self.closed: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        """Done, with a close code, once the socket should end."""

    def post(self, message: str) -> None:
        if self._size > MOST_WAITING:
            self.close(TRY_AGAIN)
        if self.closed.done() or (self._sending is None and self._send_now(message)):
            return
        self._waiting.append(message)
        self._size += len(message)
        if self._sending is None:
            self._sending = asyncio.create_task(self._send())

    def close(self, code: int) -> None:
        self._waiting.clear()
        if self._sending:
            self._sending.cancel()
        if not self.closed.done():
            self.closed.set_result(code)

    async def _send(self) -> None:
        # A socket that has gone is noticed by whoever is reading from it.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._waiting:
                message = self._waiting.popleft()
                self._size -= len(message)
                await self._socket.send_text(message)
            self._sending = None
