"""Draws all that a table about to be imported would show, so that one which would break a page is never let in."""

from collections.abc import Iterable

from app.giving_way import giving_way
from app.play.open_table import OpenTable
from app.rules.entry import Entry
from app.rules.seat import Seat
from app.rules.viewer import TV
from app.views.table.log import log_lines
from app.web.access import Access
from app.web.layout import regions_on, screen_of
from app.web.live.drawing import Rendered, draw
from app.web.systems import all_systems
from app.web.table_view import view_as_json


async def render_all(table: OpenTable, entries: Iterable[Entry]) -> None:
    everyone = [Access(table, viewer, "", "") for viewer in (TV, *(seat.viewer for seat in table.reader.all(Seat)))]
    rendered: Rendered = {}
    for access in everyone:
        view_as_json(access.look())
        for placed in giving_way(regions_on(screen_of(access.viewer)).values()):
            if placed.seen_as(access.viewer) == access.viewer:
                draw(placed.region, access.look()).whole("", rendered)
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
