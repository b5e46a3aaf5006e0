"""What each of a table's open screens was last sent, and what brings it up to date.

Their views take most of an open table's memory. So screens at rest keep only the moment that they show, from which
the same views are built again when the table stirs.
"""

import logging
from collections.abc import Callable
from typing import TypeVar

from app.web.live.drawing import MORPH, Drawing, Moment, draw
from app.web.live.window import Window

log = logging.getLogger("cooltable.live")

T = TypeVar("T")

MOST_MARKS_REMEMBERED = 50


class Screens:
    def __init__(self) -> None:
        self._screens: dict[Window, list[Drawing]] = {}
        """One that is at rest has none."""
        self._drawings: list[Drawing] = []
        """Each once, though the stage's are on several screens."""
        self._readers: dict[str, list[Drawing]] = {}
        """The drawings that read a mark, for the marks that have changed lately."""
        self._shown: Moment | None = None
        self._is_resting = False
        """Whether any screen may be."""

    def whole(self, window: Window, now: Moment) -> str:
        """Every region of that screen. The others must already be up to date."""
        self._shown = now.afresh()
        if not self._screens.get(window):
            self._draw(window, now)
        return "".join(drawing.whole(MORPH) for drawing in self._screens[window])

    def redraw(self, changed: set[str] | None, now: Moment) -> tuple[dict[Window, str], list[Window]]:
        """Gives each screen's push, and the screens that could not be drawn. With `None`, anything may have changed."""
        if changed is None:
            # Views built on waking have today's address, which no moment holds, so they may not be what was sent.
            self.rest()
            return self._each(list(self._screens), lambda window: self.whole(window, now))
        broken = self._wake()
        self._shown = now.afresh()
        pushes, failed = {}, set()
        for drawing in self._reading(changed):
            if drawing not in pushes:
                read = drawing.read
                try:
                    pushes[drawing] = drawing.update(now)
                except Exception:
                    log.exception("Could not draw the region %s", drawing.region.id)
                    pushes[drawing] = ""
                    failed.add(drawing)
                if drawing.read is not read:
                    for mark in set(read).symmetric_difference(drawing.read):
                        self._readers.pop(mark, None)
        if failed:
            broken += [window for window, screen in self._screens.items() if not failed.isdisjoint(screen)]
        sound = ((window, screen) for window, screen in self._screens.items() if window not in broken)
        return {window: "".join(filter(None, map(pushes.get, screen))) for window, screen in sound}, broken

    def forget(self, window: Window) -> None:
        self._screens.pop(window, None)
        self._readers = {}
        self._drawings = list(dict.fromkeys(each for screen in self._screens.values() for each in screen))

    def rest(self) -> None:
        self._screens = {window: [] for window in self._screens}
        self._drawings, self._readers, self._is_resting = [], {}, True

    def _wake(self) -> list[Window]:
        """Gives the screens that could not be drawn."""
        was_resting, self._is_resting, shown = self._is_resting, False, self._shown
        if not (was_resting and shown):
            return []
        resting = [window for window, screen in self._screens.items() if not screen]
        return self._each(resting, lambda window: self._draw(window, shown))[1]

    def _each(self, windows: list[Window], work: Callable[[Window], T]) -> tuple[dict[Window, T], list[Window]]:
        done = {}
        for window in windows:
            try:
                done[window] = work(window)
            except Exception:
                log.exception("Could not draw a screen")
        return done, [window for window in windows if window not in done]

    def _draw(self, window: Window, moment: Moment) -> None:
        screen, drawn = [], {(each.region.id, each.viewer): each for each in self._drawings}
        self._readers = {}
        for placed in window.regions():
            key = (placed.region.id, placed.seen_as(window.viewer))
            if not placed.region.on_demand:
                if key not in drawn:
                    drawn[key] = draw(placed.region, moment.look(key[1]))
                    self._drawings.append(drawn[key])
                screen.append(drawn[key])
        self._screens[window] = screen

    def _reading(self, marks: set[str]) -> list[Drawing]:
        if len(self._readers) > MOST_MARKS_REMEMBERED:
            self._readers = {}
        found = []
        for mark in marks:
            if mark not in self._readers:
                self._readers[mark] = [drawing for drawing in self._drawings if mark in drawing.read]
            found += self._readers[mark]
        return found
