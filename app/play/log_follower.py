"""Following a table's log for one key, from any revision, at the reader's own pace."""

import asyncio
from collections import deque
from collections.abc import Sequence

from app.play.log import MOST_LINES, Excerpt, lines_after
from app.play.open_table import OpenTable, no_key
from app.rules.entry import Trace
from app.rules.viewer import Viewer

MOST_KEPT = 20
"""A follower that keeps up is served from these latest commits. One that is further behind reads the store."""


class LogFollower:
    """Follows the log for one event stream. Its place is only a revision, so any process can resume it."""

    def __init__(self, table: OpenTable, key: str, revision: int) -> None:
        self.key = key
        self.revision = revision
        """The last one that has been read."""
        self.ended = asyncio.Event()
        """Set once the key no longer opens the table."""
        self._table = table
        self._latest: deque[Trace] = deque(maxlen=MOST_KEPT)
        self._changed = asyncio.Event()

    def table_changed(self, traces: Sequence[Trace] | None) -> None:
        if traces is None:
            self._latest.clear()
        self._latest.extend(traces or ())
        self._changed.set()
        # A table goes back to an earlier revision only when its database is restored from a backup.
        if self._table.viewer(self.key) is None or self._table.state.revision < self.revision:
            self.ended.set()

    def presence_changed(self) -> None:
        """Who is here is no part of the log."""

    @property
    def viewer(self) -> Viewer:
        viewer = self._table.viewer(self.key)
        if viewer is None:
            raise no_key()
        return viewer

    async def wait(self) -> None:
        """Until there is more to read."""
        while self.revision >= self._table.state.revision:
            self._changed.clear()
            await self._changed.wait()

    async def read(self) -> Excerpt:
        """The next page at most, oldest first. It may hold secrets, which a view leaves out."""
        unread = [trace for trace in self._latest if trace.entry.revision > self.revision]
        self._latest.clear()
        if unread and unread[0].entry.revision == self.revision + 1:
            self.revision = unread[-1].entry.revision
            return Excerpt(
                [each.entry for each in unread], (), {each.entry.revision: each.transfers for each in unread}
            )
        last = min(self._table.state.revision, self.revision + MOST_LINES)
        excerpt = await lines_after(self._table, self.viewer, self.revision, last, MOST_LINES)
        self.revision = last
        return excerpt
