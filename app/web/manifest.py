"""What a phone needs to put a table on its home screen."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from app.web import assets
from app.web.addresses import prefix_of

router = APIRouter(include_in_schema=False)

_FELT = "#0a1c16"
_ICON_SIZES = (192, 512)


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    """It has no `start_url`, so that the icon opens the very page that was added: that table, as that seat."""
    root = prefix_of(request)
    icons = [
        {
            "src": f"{root}/static/{assets.version()}/icons/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in _ICON_SIZES
    ]
    described = {
        "name": "Cooltable",
        "scope": f"{root}/",
        "display": "standalone",
        "background_color": _FELT,
        "theme_color": _FELT,
        "icons": icons,
    }
    return JSONResponse(described, media_type="application/manifest+json")
