"""One region as one viewer last saw it, and the least HTML that brings it up to date.

A server holds dozens of these for each open screen, so they keep views, which are small, and never HTML.
"""

import sys
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any

from app.rules.state import State
from app.rules.viewer import Viewer
from app.views.look import Common, Look, shared
from app.web.live.list_edit import list_edit
from app.web.rendering import macro
from app.web.system import Region

MORPH = ' hx-swap-oob="outerMorph"'

Rendered = dict[tuple[str, int], tuple[Hashable, str]]
"""HTML by macro and by its view's identity, which is quick to look up. Keeping the view keeps its identity its own."""


class Moment:
    """All the screens of a table at one revision. What one has worked out, the others use again."""

    __slots__ = ("_looks", "_present", "_shared", "_state", "rendered")

    def __init__(self, state: State, present: frozenset[str]) -> None:
        self._state = state
        self._present = present
        self._shared: Common = {}
        self._looks: dict[Viewer, Look] = {}
        self.rendered: Rendered = {}

    def afresh(self) -> "Moment":
        """The same moment, without what has been worked out."""
        return Moment(self._state, self._present)

    def look(self, viewer: Viewer) -> Look:
        """One that has read nothing yet, and is good until the next is asked for."""
        look = self._looks.get(viewer)
        if look is None:
            look = self._looks[viewer] = Look(self._state, viewer, self._present, self._shared)
        look.read = set()
        return look


@lru_cache(maxsize=2048)
def _render_small(name: str, view: Hashable) -> str:
    """Small views come round again, as a tile does each time its seat is back to three points."""
    return str(macro(name)(view))


def _html(region: Region, view: Hashable, rendered: Rendered | None) -> str:
    """A view is rendered once, however many see it."""
    name, rendered = region.macro, {} if rendered is None else rendered
    found = rendered.get((name, id(view)))
    if found is None:
        found = rendered[name, id(view)] = (view, _render_small(name, view) if region.small else str(macro(name)(view)))
    return found[1]


class Drawing:
    __slots__ = ("_kept", "read", "region", "view", "viewer")

    def __init__(self, region: Region, look: Look) -> None:
        self.region = region
        self.viewer: Viewer = look.viewer
        self._kept: Any = None
        self.read: tuple[str, ...] = ()
        """The marks that its view read. It stays the same object for as long as they are the same."""
        self.view = self._build(look)

    def whole(self, swap: str = "", rendered: Rendered | None = None) -> str:
        return f'<div id="{self.region.id}" class="region"{swap}>{_html(self.region, self.view, rendered)}</div>'

    def update(self, moment: Moment) -> str:
        """Gives what to push: nothing if the view is the same."""
        before, self.view = self.view, self._build(moment.look(self.viewer))
        return self._since(before, moment.rendered)

    def _build(self, look: Look) -> Any:
        look.kept = self._kept
        view = self.region.view(look)
        self._kept = look.kept
        if len(look.read) != len(self.read) or not look.read.issuperset(self.read):
            self.read = shared(tuple(map(sys.intern, look.read)))
        return view

    def _since(self, before: Any, rendered: Rendered) -> str:
        if self.view == before:
            return ""
        if not self.region.small:
            # Viewers whose views came out equal share one object, and so one rendering.
            self.view = next((view for view, _ in rendered.values() if _same(view, self.view)), self.view)
        return self.whole(MORPH, rendered)


def _same(one: Hashable, other: Hashable) -> bool:
    return type(one) is type(other) and one == other


class ListDrawing(Drawing):
    """Sends only the items that changed or went, and those that came in at either end."""

    __slots__ = ()

    def whole(self, swap: str = "", rendered: Rendered | None = None) -> str:
        return f'<ul id="{self.region.id}" class="{self.region.id}"{swap}>{self._items(self.view, rendered)}</ul>'

    def _items(self, items: Sequence[Any], rendered: Rendered | None, swap: str = "") -> str:
        region, html = self.region, ""
        for item in items:
            html += f'<li id="{region.id}-{item.id}"{swap}>{_html(region, item, rendered)}</li>'
        return html

    def _since(self, before: Any, rendered: Rendered) -> str:
        edit = list_edit(before, self.view)
        if edit is None:
            return self.whole(MORPH, rendered)
        id = self.region.id
        push = self._items(edit.changed, rendered, MORPH) if edit.changed else ""
        for item in edit.gone:
            push += f'<li id="{id}-{item.id}" hx-swap-oob="delete"></li>'
        if edit.on_top:
            push += f'<ul id="{id}" hx-swap-oob="afterbegin">{self._items(edit.on_top, rendered)}</ul>'
        if edit.below:
            push += f'<ul id="{id}" hx-swap-oob="beforeend">{self._items(edit.below, rendered)}</ul>'
        return push


def draw(region: Region, look: Look) -> Drawing:
    return (ListDrawing if region.each else Drawing)(region, look)
