"""Which regions and panes each of the three screens has."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from jinja2 import nodes

from app.files import TEMPLATES
from app.rules.viewer import TV, Viewer
from app.views.look import Look, shared, view
from app.web.rendering import templates
from app.web.system import Pane, Region, System
from app.web.systems import all_systems

_MADE_OF_OTHER_SLOTS = {"phone.home"}
SCREENS = ("gm", "phone", "tv")
STAGE = "stage"
"""The slots that the TV shows, and phones too. Their regions are always drawn with the TV's view."""
OVERLAY = "overlay"
"""What a stream lays over its picture. It too is always drawn with the TV's view."""


class Placed(NamedTuple):
    region: Region
    slot: str

    def seen_as(self, viewer: Viewer) -> Viewer:
        return TV if self.slot.startswith((STAGE, OVERLAY)) else viewer


def screen_of(viewer: Viewer) -> str:
    return "gm" if viewer.is_gm else "phone" if viewer.seat else "tv"


@cache
def regions_on(screen: str) -> dict[str, Placed]:
    areas = (screen,) if screen in ("gm", OVERLAY) else (screen, STAGE)
    regions = sorted((region for system in all_systems() for region in system.regions), key=lambda each: each.order)
    placed = [Placed(region, slot) for region in regions for slot in region.slots.split() if slot.startswith(areas)]
    by_id = {each.region.id: each for each in placed}
    if len(by_id) < len(placed):
        raise ValueError(f"A region id is used twice on the {screen} screen")
    return by_id


@cache
def panes_on(screen: str) -> tuple[Pane, ...]:
    panes = (pane for system in all_systems() for pane in system.panes if pane.screen == screen)
    return tuple(sorted(panes, key=lambda pane: pane.order))


def slots_of(screen: str) -> set[str]:
    """Each pane's own, and those that the screen's template names as `slots["gm.bar"]`."""
    named = _slots_named_in(f"screens/{screen}.html") | {f"{screen}.{pane.id}" for pane in panes_on(screen)}
    return {slot for slot in named if slot.startswith((screen, STAGE))} - _MADE_OF_OTHER_SLOTS


def _slots_named_in(template: str) -> set[str]:
    tree = templates.parse((TEMPLATES / template).read_text(encoding="utf-8"))
    included = (_slots_named_in(node.template.as_const()) for node in tree.find_all(nodes.Include))
    lookups = (node for node in tree.find_all(nodes.Getitem) if node.node == nodes.Name("slots", "load"))
    return {node.arg.value for node in lookups if isinstance(node.arg, nodes.Const)}.union(*included)


def check_regions(systems: Iterable[System]) -> None:
    """At start-up, since a region in a slot that no screen has would otherwise just never show."""
    slots = set().union(*map(slots_of, (*SCREENS, OVERLAY)))
    for region in (region for system in systems for region in system.regions):
        for slot in set(region.slots.split()) - slots:
            likely = ", ".join(get_close_matches(slot, slots))
            raise ValueError(f"The region {region.id} is in the slot {slot}, which no screen has. Try: {likely}")


@view
class Tab:
    id: str
    label: str
    icon: str
    key: str


def tabs(look: Look) -> tuple[Tab, ...]:
    panes = panes_on(screen_of(look.viewer))
    return shared(tuple(Tab(pane.id, pane.label, pane.icon, pane.key) for pane in panes if pane.shown(look)))
