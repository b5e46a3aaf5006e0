"""What a host's monitor asks."""

from fastapi import APIRouter, Request

from app.web.access import tables_of

router = APIRouter()


@router.get("/health", openapi_extra={"security": []})
async def health(request: Request) -> dict[str, str]:
    """200 once the server is ready and can reach its database. 503 while it cannot, or while writes are failing."""
    await tables_of(request).store.check()
    return {"status": "ok"}
