"""Static files, held in memory ready compressed, under an address that changes whenever any of them does."""

import gzip
import hashlib
import re
from functools import cache
from typing import NamedTuple

from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from app.files import STATIC, TEMPLATES
from app.rules.refusal import NotFound

router = APIRouter(include_in_schema=False)

# Not from `mimetypes`, which on Windows believes whatever the registry says.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".png": "image/png",
}
_ICONS = "vendor/lucide/"
STYLESHEET = "css/all.css"
TV_STYLESHEET = "css/tv.css"
"""For the TV and the pages that lead to it. Chromium 87 knows all that is in it."""
_NOT_FOR_THE_TV = ("/gm.css", "/phone.css", "/controls.css", "/forms.css")
_NOT_FOR_PLAY = "/home.css"
_COMMENT = re.compile(rb"/\*.*?\*/", re.DOTALL)
_COMMENT_LINE = re.compile(rb"^ *(?://.*|/\*\*[^*\n]*\*/)$", re.MULTILINE)
"""In a script. The line stays, empty, so that an error's line number is the source's."""


class Asset(NamedTuple):
    media_type: str
    plain: bytes
    zipped: bytes


def _shared_first(name: str) -> tuple[bool, bool]:
    return "/base/" not in name, "/table/" not in name


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in STATIC.rglob("*") if path.is_file())
    files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    # One request for all the components' styles. The shared ones come first, so a system's own can override them.
    sheets = sorted((name for name in files if name.endswith(".css")), key=_shared_first)
    rules = {name: _COMMENT.sub(b"", files[name]) for name in sheets}
    return {
        **files,
        **{name: _COMMENT_LINE.sub(b"", content) for name, content in files.items() if name.startswith("js/")},
        STYLESHEET: b"\n".join(rules[name] for name in sheets if not name.endswith(_NOT_FOR_PLAY)),
        TV_STYLESHEET: b"\n".join(rules[name] for name in sheets if not name.endswith(_NOT_FOR_THE_TV)),
    }


@cache
def _asset(name: str) -> Asset:
    content = _files()[name]
    return Asset(_TYPES.get(name[name.rfind(".") :], "text/plain"), content, gzip.compress(content))


@cache
def version() -> str:
    """Covers the templates too, so that an open screen can tell that the server was upgraded."""
    templates = (path.read_bytes() for path in sorted(TEMPLATES.rglob("*.html")))
    return hashlib.sha256(b"".join((*_files().values(), *templates))).hexdigest()[:10]


@cache
def scripts(for_gm: bool) -> tuple[str, ...]:
    """Those of a phone or the GM screen. A phone is spared any in a folder called `gm`."""
    names = (name for name in _files() if name.startswith("js/") and not name.startswith("js/tv/"))
    return tuple(name for name in names if for_gm or "/gm/" not in name)


@cache
def sprite() -> Markup:
    """Every icon once, for `icon()` to point at."""
    symbols = []
    for name, content in _files().items():
        if name.startswith(_ICONS) and (drawing := re.search(r"<svg[^>]*>(.*)</svg>", content.decode(), re.DOTALL)):
            shapes = " ".join(drawing[1].split()).replace("> <", "><")
            symbols.append(f'<symbol id="i-{name[len(_ICONS) : -4]}" viewBox="0 0 24 24">{shapes}</symbol>')
    return Markup(f'<svg class="sprite" aria-hidden="true">{"".join(symbols)}</svg>')


@cache
def icon(name: str) -> Markup:
    if f"{_ICONS}{name}.svg" not in _files():
        raise LookupError(f"There is no icon called {name}")
    return Markup('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>').format(name)


def prepare_all() -> None:
    for name in _files():
        _asset(name)
    version()
    sprite()


@router.get("/static/{stamp}/{name:path}")
async def static_file(request: Request, stamp: str, name: str) -> Response:
    if name not in _files():
        raise NotFound("not_found", "There is no such file. Reload the page.")
    asset = _asset(name)
    lasting = "public, max-age=31536000, immutable" if stamp == version() else "no-cache"
    headers = {"Cache-Control": lasting, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(asset.zipped, headers={**headers, "Content-Encoding": "gzip"}, media_type=asset.media_type)
    return Response(asset.plain, headers=headers, media_type=asset.media_type)
