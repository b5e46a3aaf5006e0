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
from app.web.live.drawing import Moment
from app.web.live.outbox import KEY_REVOKED, TRY_AGAIN, Outbox
from app.web.live.screens import Screens
from app.web.live.window import Window

log = logging.getLogger("cooltable.live")

AWAKE_AFTER_A_MOVE = 300.0
AWAKE_AFTER_AN_ARRIVAL = 0.5
"""Seconds until the screens rest. An arrival alone is often a forgotten tab reconnecting, with no play to follow."""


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
        self._screens = Screens()
        self._awake_until = 0.0
        self._rest_timer: asyncio.TimerHandle | None = None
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
            regions = self._screens.whole(window, self._moment())
        except Exception:
            log.exception("Could not draw a screen")
            self._drop([window])
            return
        outbox.post(regions + marker(self._table, f' data-version="{assets.version()}"'))
        self._stay_awake(AWAKE_AFTER_AN_ARRIVAL)

    def leave(self, window: Window, outbox: Outbox) -> None:
        self._outboxes[window].remove(outbox)
        if self._outboxes[window]:
            return
        del self._outboxes[window]
        self._screens.forget(window)
        if not self._outboxes:
            self._table.unfollow(self)
            if self._rest_timer:
                self._rest_timer.cancel()
                self._rest_timer = None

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

    def _push(self) -> None:
        if not self._due:
            return
        changed, traces = self._changed, self._traces
        self._changed, self._traces, self._due = set(), [], False
        was_a_move, self.revision = self.revision != self._table.state.revision, self._table.state.revision
        if changed is None or Key.stored_as in changed or Seat.stored_as in changed:
            self._turn_away_the_revoked()
        pushes, failed = self._screens.redraw(changed, self._moment())
        self._drop(failed)
        flown = flights(traces)
        end = marker(self._table, f' data-flights="{flown}"' if flown else "")
        for window, push in pushes.items():
            for outbox in self._outboxes[window]:
                outbox.post(push + end)
        self._stay_awake(AWAKE_AFTER_A_MOVE if was_a_move else AWAKE_AFTER_AN_ARRIVAL)

    def _stay_awake(self, seconds: float) -> None:
        """One timer that looks in when it might be time, so that a toss pays for none."""
        loop = asyncio.get_running_loop()
        self._awake_until = max(self._awake_until, loop.time() + seconds)
        if self._outboxes and not self._rest_timer:
            self._rest_timer = loop.call_at(self._awake_until, self._rest_if_idle)

    def _rest_if_idle(self) -> None:
        self._rest_timer = None
        if self._awake_until > asyncio.get_running_loop().time():
            self._stay_awake(0)
        else:
            self._screens.rest()

    def _turn_away_the_revoked(self) -> None:
        for window, outboxes in self._outboxes.items():
            revoked = [outbox for outbox in outboxes if self._table.viewer(outbox.key) is None]
            for outbox in revoked:
                outbox.close(KEY_REVOKED)
            if len(revoked) == len(outboxes):
                # Its seat may be gone, and with it anything to draw.
                self._screens.forget(window)

    def _drop(self, windows: Sequence[Window]) -> None:
        """Better a screen that says it is cut off than one that is quietly stale. The others play on."""
        for window in windows:
            self._screens.forget(window)
            for outbox in self._outboxes[window]:
                outbox.close(TRY_AGAIN)
