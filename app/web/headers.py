"""Our own headers, and those that every reply carries."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

AGREED = "Cooltable-Agreed"
"""On a reply it marks a question. The page sends it back with the same tap to say yes."""

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'self'"
)
_ALWAYS = [
    (b"content-security-policy", _POLICY.encode()),
    # Anything stricter makes browsers send `Origin: null` with their own posts.
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]
_NO_STORE = (b"cache-control", b"no-store")


class SafeHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def add_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [*message["headers"], *_ALWAYS]
                message["headers"] = headers if _NO_STORE[0] in dict(headers) else [*headers, _NO_STORE]
            await send(message)

        await self._app(scope, receive, add_headers if scope["type"] == "http" else send)
