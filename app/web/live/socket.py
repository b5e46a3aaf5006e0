"""The websocket. It only pushes HTML; all that a screen sends on it is a heartbeat."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from app.rules.refusal import NoKey, NotYours, Refusal
from app.web.access import Access, to_read
from app.web.live.audience import Audience
from app.web.live.outbox import KEY_REVOKED, TOO_MANY, TRY_AGAIN, Outbox
from app.web.live.places import MOST_SOCKETS_A_KEY, has_room
from app.web.live.window import Window

CLOSING_SECONDS = 2


async def live(socket: WebSocket) -> None:
    try:
        access = await to_read(socket)
    except NotYours:
        await socket.close()
        return
    except Refusal as refusal:
        # A browser cannot see why a handshake failed, but it can read a close code.
        await socket.accept()
        await _close(socket, KEY_REVOKED if isinstance(refusal, NoKey) else TRY_AGAIN)
        return
    await socket.accept()
    await _close(socket, await _watch(socket, access))


async def _watch(socket: WebSocket, access: Access) -> int:
    """Gives the code to close with."""
    table, viewer = access.table, access.viewer
    if table.viewer(access.key) is None:
        return KEY_REVOKED
    audience = Audience.of(table)
    window = Window(viewer, is_page="reading" in socket.query_params, is_overlay="overlay" in socket.query_params)
    if not has_room(table, access.key):
        return TOO_MANY
    table.hear(viewer)
    outbox = Outbox(socket, access.key)
    listening = asyncio.create_task(_listen(socket, access, audience, outbox))
    try:
        audience.enter(window, outbox)
        return await outbox.closed
    finally:
        listening.cancel()
        outbox.close(TRY_AGAIN)
        audience.leave(window, outbox)


async def _listen(socket: WebSocket, access: Access, audience: Audience, outbox: Outbox) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        access.table.hear(access.viewer)
        audience.answer_heartbeat(outbox)
    outbox.close(TRY_AGAIN)


async def _close(socket: WebSocket, code: int) -> None:
    reason = f"A key can have {MOST_SOCKETS_A_KEY} windows open. Close one." if code == TOO_MANY else ""
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        await asyncio.wait_for(socket.close(code, reason), CLOSING_SECONDS)
