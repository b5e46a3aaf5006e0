"""Everyone watching one table."""

import asyncio
import logging
from collections.abc import Sequence

from app.play.open_table import OpenTable
from app.rules.entry import Trace
from app.rules.seat import Seat
from app.rules.seats.keys import Key
from app.views.flights import flights
from app.views.look import LOG_MARK, PRESENCE_MARK
from app.web import assets
from app.web.live.drawing import MORPH, Drawing, Moment, draw
from app.web.live.outbox import KEY_REVOKED, TRY_AGAIN, Outbox
from app.web.live.window import Window

log = logging.getLogger("cooltable.live")

MOST_MARKS_REMEMBERED = 50


def marker(table: OpenTable, extra: str = "") -> str:
    """Says how current the screen is, and what the server's clock reads."""
    stamp = f'data-revision="{table.state.revision}" data-now="{table.clock():.0f}"'
    return f'<i id="revision" {stamp}{extra} hx-swap-oob="outerHTML" hidden></i>'


class Audience:
    def __init__(self, table: OpenTable) -> None:
        self._table = table
        self.revision = table.state.revision
        """The one that the screens were last sent."""
        self._outboxes: dict[Window, list[Outbox]] = {}
        self._screens: dict[Window, list[Drawing]] = {}
        self._drawings: list[Drawing] = []
        """Each once, though the stage's are on several screens."""
        self._readers: dict[str, list[Drawing]] = {}
        """The drawings that read a mark, for the marks that have changed lately."""
        self._changed: set[str] | None = set()
        """The marks changed since the last push; `None` if anything may have."""
        self._traces: list[Trace] = []
        self._due = False

    @classmethod
    def of(cls, table: OpenTable) -> "Audience":
        """A new one follows the table once its first socket has entered."""
        return next(iter(table.followers.of_kind(cls)), None) or cls(table)

    def sockets_of(self, key: str) -> int:
        return sum(outbox.key == key for outboxes in self._outboxes.values() for outbox in outboxes)

    def enter(self, window: Window, outbox: Outbox) -> None:
        """Every connect gets every region, so nothing that happened while a page loaded or slept is missed."""
        self._push()
        if not self._outboxes:
            self._table.follow(self)
        self._outboxes.setdefault(window, []).append(outbox)
        try:
            if window not in self._screens:
                self._screens[window] = self._draw_screen(window)
            regions = "".join(drawing.whole(MORPH) for drawing in self._screens[window])
        except Exception:
            log.exception("Could not draw a screen")
            self._drop([window])
            return
        outbox.post(regions + marker(self._table, f' data-version="{assets.version()}"'))

    def leave(self, window: Window, outbox: Outbox) -> None:
        self._outboxes[window].remove(outbox)
        if self._outboxes[window]:
            return
        del self._outboxes[window]
        self._screens.pop(window, None)
        self._forget_unseen()
        if not self._outboxes:
            self._table.unfollow(self)

    def answer_heartbeat(self, outbox: Outbox) -> None:
        """Silence tells a screen that it is cut off, as it is once we cannot see what other processes commit."""
        if self._table.is_in_touch:
            self._push()
            outbox.post(marker(self._table))

    def table_changed(self, traces: Sequence[Trace] | None) -> None:
        if traces is None:
            self._changed = None
        self._traces += traces or ()
        self._note(LOG_MARK, *[mark for trace in traces or () for mark in trace.wrote])

    def presence_changed(self) -> None:
        self._note(PRESENCE_MARK)

    def _note(self, *marks: str) -> None:
        if self._changed is not None:
            self._changed.update(marks)
        if not self._due:
            self._due = True
            asyncio.get_running_loop().call_soon(self._push)

    def _moment(self) -> Moment:
        return Moment(self._table.state, self._table.presence.seats)

    def _draw_screen(self, window: Window) -> list[Drawing]:
        screen, drawn = [], {(each.region.id, each.viewer): each for each in self._drawings}
        moment = self._moment()
        self._readers = {}
        for placed in window.regions():
            key = (placed.region.id, placed.seen_as(window.viewer))
            if not placed.region.on_demand:
                if key not in drawn:
                    drawn[key] = draw(placed.region, moment.look(key[1]))
                    self._drawings.append(drawn[key])
                screen.append(drawn[key])
        return screen

    def _push(self) -> None:
        if not self._due:
            return
        changed, traces = self._changed, self._traces
        self._changed, self._traces, self._due = set(), [], False
        self.revision = self._table.state.revision
        if changed is None or Key.stored_as in changed or Seat.stored_as in changed:
            self._turn_away_the_revoked()
        pushes = self._redraw(changed)
        flown = flights(traces)
        end = marker(self._table, f' data-flights="{flown}"' if flown else "")
        for window, screen in self._screens.items():
            message = "".join(filter(None, map(pushes.get, screen))) + end
            for outbox in self._outboxes[window]:
                outbox.post(message)

    def _redraw(self, changed: set[str] | None) -> dict[Drawing, str]:
        moment, pushes, failed = self._moment(), {}, set()
        for drawing in self._drawings if changed is None else self._reading(changed):
            if drawing not in pushes:
                read = drawing.read
                try:
                    pushes[drawing] = drawing.update(moment)
                except Exception:
                    log.exception("Could not draw the region %s", drawing.region.id)
                    pushes[drawing] = ""
                    failed.add(drawing)
                if drawing.read is not read:
                    self._readers = {}
        if failed:
            self._drop([window for window, screen in self._screens.items() if not failed.isdisjoint(screen)])
        return pushes

    def _reading(self, marks: set[str]) -> list[Drawing]:
        if len(self._readers) > MOST_MARKS_REMEMBERED:
            self._readers = {}
        found = []
        for mark in marks:
            if mark not in self._readers:
                self._readers[mark] = [drawing for drawing in self._drawings if mark in drawing.read]
            found += self._readers[mark]
        return found

    def _turn_away_the_revoked(self) -> None:
        for window, outboxes in self._outboxes.items():
            revoked = [outbox for outbox in outboxes if self._table.viewer(outbox.key) is None]
            for outbox in revoked:
                outbox.close(KEY_REVOKED)
            if len(revoked) == len(outboxes):
                # Its seat may be gone, and with it anything to draw.
                self._screens.pop(window, None)
        self._forget_unseen()

    def _forget_unseen(self) -> None:
        self._readers = {}
        self._drawings = list(dict.fromkeys(each for screen in self._screens.values() for each in screen))

    def _drop(self, windows: Sequence[Window]) -> None:
        """Better a screen that says it is cut off than one that is quietly stale. The others play on."""
        for window in windows:
            self._screens.pop(window, None)
            for outbox in self._outboxes[window]:
                outbox.close(TRY_AGAIN)
        self._forget_unseen()
