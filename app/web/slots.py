"""Drawing the regions of a whole screen, slot by slot."""

from collections import defaultdict

from markupsafe import Markup

from app.views.look import Look
from app.web.access import Access
from app.web.layout import Placed, regions_on
from app.web.live.drawing import Drawing, draw


def draw_placed(access: Access, placed: Placed) -> Drawing:
    table = access.table
    return draw(placed.region, Look(table.state, placed.seen_as(access.viewer), table.presence.seats))


def drawn_slots(access: Access, screen: str) -> dict[str, Markup]:
    slots: defaultdict[str, Markup] = defaultdict(Markup)
    for id, placed in regions_on(screen).items():
        if placed.region.on_demand:
            fetch = Markup('<div id="{}" class="region" data-fetch="{}"></div>')
            slots[placed.slot] += fetch.format(id, access.url(f"regions/{id}"))
        else:
            slots[placed.slot] += Markup(draw_placed(access, placed).whole())
    return slots
