"""Takes actions and sockets straight to their handlers, past the router and the layers of FastAPI.

Those would cost each action time, and each socket memory for as long as it is open.
"""

import re
from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

from fastapi import Request, Response, WebSocket
from starlette.types import ASGIApp, Receive, Scope, Send

from app.rules.refusal import Refusal

Handler = Callable[[Request], Awaitable[Response]]
SocketHandler = Callable[[WebSocket], Awaitable[None]]
H = TypeVar("H")


class Shortcut:
    def __init__(self, app: ASGIApp, posts: Mapping[str, Handler], sockets: Mapping[str, SocketHandler]) -> None:
        """`posts` and `sockets` are by path, each with a `{code}` in it."""
        self._app = app
        self._posts = _by_pattern(posts)
        self._sockets = _by_pattern(sockets)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "POST" and (handler := _find(self._posts, scope)):
            response = await _answer(Request(scope, receive), handler)
            await response(scope, receive, send)
        elif scope["type"] == "websocket" and (watch := _find(self._sockets, scope)):
            await watch(WebSocket(scope, receive, send))
        else:
            await self._app(scope, receive, send)


def _by_pattern(handlers: Mapping[str, H]) -> list[tuple[re.Pattern[str], H]]:
    return [(re.compile(path.replace("{code}", "([^/]+)")), handler) for path, handler in handlers.items()]


def _find(handlers: list[tuple[re.Pattern[str], H]], scope: Scope) -> H | None:
    path = scope["path"].removeprefix(scope.get("root_path", ""))
    for pattern, handler in handlers:
        if match := pattern.fullmatch(path):
            scope["path_params"] = {"code": match[1]}
            return handler
    return None


async def _answer(request: Request, handler: Handler) -> Response:
    try:
        return await handler(request)
    except Refusal as refusal:
        answer: Response = await request.app.exception_handlers[Refusal](request, refusal)
        return answer
