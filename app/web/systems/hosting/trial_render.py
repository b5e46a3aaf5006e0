"""Draws all that a table about to be imported would show, so that one which would break a page is never let in."""

from collections.abc import Iterable, Iterator

from app.giving_way import giving_way
from app.play.open_table import OpenTable
from app.rules.entry import Entry
from app.rules.seat import Seat
from app.rules.viewer import TV
from app.views.table.log import log_lines
from app.web.access import Access
from app.web.layout import regions_on, screen_of
from app.web.live.drawing import Rendered, draw
from app.web.long_lists import LongList
from app.web.rendering import macro
from app.web.systems import all_systems
from app.web.table_view import view_as_json


def _long_lists() -> Iterator[LongList]:
    """A system names its long lists only in its routes."""
    for route in (route for system in all_systems() for router in system.routes for route in router.routes):
        served_by = getattr(getattr(route, "endpoint", None), "__self__", None)
        if isinstance(served_by, LongList):
            yield served_by


def _render_further_pages(long_list: LongList, access: Access, seen: set[object]) -> None:
    """Rows that an earlier viewer was shown in just the same way are not drawn again."""
    paging = long_list.view(access.look(), 0).paging
    for number in giving_way(range(1, paging.last + 1) if paging else ()):
        page = long_list.view(access.look(), number)
        if page.rows not in seen:
            seen.add(page.rows)
            macro(long_list.macro)(page)


async def render_all(table: OpenTable, entries: Iterable[Entry]) -> None:
    everyone = [Access(table, viewer, "", "") for viewer in (TV, *(seat.viewer for seat in table.reader.all(Seat)))]
    rendered: Rendered = {}
    for access in everyone:
        view_as_json(access.look())
        for placed in giving_way(regions_on(screen_of(access.viewer)).values()):
            if placed.seen_as(access.viewer) == access.viewer:
                draw(placed.region, access.look()).whole("", rendered)
    for long_list in _long_lists():
        seen: set[object] = set()
        for access in everyone:
            if access.viewer.is_gm or not long_list.gm_only:
                _render_further_pages(long_list, access, seen)
    # The past can be long, so it is read by one viewer of each sort.
    readers = {screen_of(access.viewer): access for access in everyone}.values()
    for access in readers:
        for system in all_systems():
            if system.history:
                await system.history(access)
    looks = [access.look() for access in readers]
    for entry in entries:
        for look in looks:
            for line in log_lines(look, [entry], ()):
                line.in_full.encode()
