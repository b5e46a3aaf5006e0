"""Lets a push go straight onto the wire. Through ASGI, each costs a turn of the event loop and five layers of calls."""

from collections.abc import Callable
from struct import pack

from fastapi import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_SEND_NOW = "cooltable.send_now"
_WHOLE_TEXT_FRAME = 0x81


class DirectSocket(WebSocketsSansIOProtocol):
    """For a server that does not compress its sockets."""

    async def run_asgi(self) -> None:
        self.scope["extensions"][_SEND_NOW] = {"send": self._send_now}
        await super().run_asgi()

    def _send_now(self, text: str) -> bool:
        """False, having sent nothing, if the socket is backed up or closing, or the text is long."""
        data = text.encode()
        size = len(data)
        if size > 0xFFFF or self.close_sent or self.transport.is_closing() or not self.writable.is_set():
            return False
        # RFC 6455, section 5.2: a length of 126 says that the true one follows in two bytes.
        head = pack("!BB", _WHOLE_TEXT_FRAME, size) if size < 126 else pack("!BBH", _WHOLE_TEXT_FRAME, 126, size)
        self.transport.write(head + data)
        return True


def direct_sender(socket: WebSocket) -> Callable[[str], bool]:
    """Under another server, it never sends."""
    send: Callable[[str], bool] = socket.scope.get("extensions", {}).get(_SEND_NOW, {}).get("send", lambda text: False)
    return send
