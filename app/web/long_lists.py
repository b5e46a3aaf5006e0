"""The further pages of lists that are too long for a screen."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from app.views.look import Look
from app.views.paging import Page
from app.web.access import Viewing
from app.web.rendering import fragment, macro


@dataclass(frozen=True)
class LongList:
    name: str
    macro: str
    """It is given one page, and ends with `ui.further(page)`."""
    view: Callable[[Look, int], Page[Any]]
    gm_only: bool = True

    async def serve(self, access: Viewing, part: Annotated[int, Query(ge=1)]) -> Response:
        if self.gm_only:
            access.check_is_gm()
        shown = self.view(access.look(), part)
        return fragment("ui.html:further_page", self.name, shown.paging, macro(self.macro)(shown))


def routes_for(*lists: LongList) -> APIRouter:
    router = APIRouter(prefix="/t/{code}/lists", include_in_schema=False)
    for each in lists:
        router.add_api_route(f"/{each.name}", each.serve)
    return router
