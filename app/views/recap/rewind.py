"""Records as they stood at an earlier revision, worked back from what the log keeps for undo."""

from collections.abc import Sequence

from app.rules.entry import Trace
from app.rules.reader import Reader
from app.rules.record import Record


class Rewind:
    """Give it, oldest first, every later entry that changed one of these kinds."""

    def __init__(self, now: Reader, revision: int, kinds: Sequence[type[Record]]) -> None:
        self._revision = revision
        self._now = {kind.stored_as: {record.id: record for record in now.all(kind)} for kind in kinds}
        self._then: dict[str, dict[str, Record | None]] = {kind: {} for kind in self._now}

    def read(self, traces: Sequence[Trace]) -> None:
        for trace in traces:
            for kind, id, old in trace.before:
                if trace.entry.revision > self._revision and kind in self._then:
                    self._then[kind].setdefault(id, old)

    def table(self) -> Reader:
        records = {
            kind: {id: record for id, record in {**now, **self._then[kind]}.items() if record}
            for kind, now in self._now.items()
        }
        return Reader(records, {})
