"""One key's event stream, kept open through a simulation."""

import asyncio
from itertools import chain

from app.rules.entry import revision_of
from tests.support.events import entry_in


class Stream:
    def __init__(self, world, key):
        self._world, self._key = world, key
        self._revision = world.table.state.revision
        self._last = None
        self._response = None

    async def read(self):
        """The lines sent since the last reading. After a restart it resumes from the last of them."""
        world, state = self._world, self._world.table.state
        if self._response is None:
            headers = {"Authorization": f"Bearer {self._key}", "Last-Event-ID": self._last or ""}
            request = world.http.build_request("GET", f"/api/tables/{world.code}/events", headers=headers)
            self._response = (await world.http.send(request, stream=True)).raise_for_status()
            self._lines = self._response.aiter_lines()
            self._revision = self._revision if self._last else state.revision
        viewer, found = world.table.viewer(self._key), []
        shown = (entry.revision for entry in chain(*state.recent.values()) if entry.line.shown_to(viewer))
        newest = max(shown, default=0)
        while self._revision < newest:
            if entry := entry_in(await asyncio.wait_for(anext(self._lines), 20)):
                revision = revision_of(entry["id"], state.tag)
                assert revision > self._revision, "a stream repeated itself"
                self._revision, self._last = revision, entry["id"]
                found.append(entry)
        return found

    async def close(self):
        if self._response:
            await self._response.aclose()
        self._response = None
