"""Takes actions straight to their handlers, past the router and the layers of FastAPI that they do not use."""

import re
from collections.abc import Awaitable, Callable, Mapping

from fastapi import Request, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from app.rules.refusal import Refusal

Handler = Callable[[Request], Awaitable[Response]]


class Shortcut:
    def __init__(self, app: ASGIApp, posts: Mapping[str, Handler]) -> None:
        """`posts` are by path, each with a `{code}` in it."""
        self._app = app
        self._posts = [(re.compile(path.replace("{code}", "([^/]+)")), handler) for path, handler in posts.items()]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "POST":
            path = scope["path"].removeprefix(scope.get("root_path", ""))
            for pattern, handler in self._posts:
                if match := pattern.fullmatch(path):
                    scope["path_params"] = {"code": match[1]}
                    response = await _answer(Request(scope, receive), handler)
                    return await response(scope, receive, send)
        return await self._app(scope, receive, send)


async def _answer(request: Request, handler: Handler) -> Response:
    try:
        return await handler(request)
    except Refusal as refusal:
        answer: Response = await request.app.exception_handlers[Refusal](request, refusal)
        return answer
