"""Pages to read rather than play from: the rules, the API reference, the history and the full log."""

from fastapi import APIRouter, Request, Response

from app.play.log import MOST_LINES, log_page
from app.views.table.log import log_lines
from app.web.access import Viewing
from app.web.pages.table_page import table_page
from app.web.reference import reference
from app.web.rendering import page
from app.web.systems import all_systems

router = APIRouter(include_in_schema=False)


@router.get("/rules")
async def rules(request: Request) -> Response:
    return page(request, "pages/rules.html", chapters=[system.rules for system in all_systems() if system.rules])


@router.get("/docs")
async def api_reference(request: Request) -> Response:
    return page(request, "pages/reference.html", reference=reference(request.app.openapi()))


@router.get("/t/{code}/history")
async def history(request: Request, access: Viewing) -> Response:
    sections = [await system.history(access) for system in all_systems() if system.history]
    return table_page(request, access, "pages/history.html", sections=sections)


@router.get("/t/{code}/log")
async def full_log(request: Request, access: Viewing, before: str | None = None) -> Response:
    lines = list(log_lines(access.look(), *await log_page(access.table, access.viewer, before, MOST_LINES)))
    earlier = access.url("log", before=lines[-1].id) if len(lines) == MOST_LINES else None
    return table_page(request, access, "pages/log.html", lines=lines, earlier=earlier)
