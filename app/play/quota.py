"""A host's limit on each table's log. It is measured beside play, so a move only compares two numbers."""

from dataclasses import dataclass, field

from app.rules.change import Change
from app.rules.reader import Reader
from app.rules.refusal import NotNow
from app.rules.seat import gm_of
from app.rules.seats.keys import Key, KeysChanged
from app.store.log_size import LogSize

ALWAYS_STORED = frozenset({"resume", "end_battle", "end_liars_dice"})
"""These let a GM end the secret orders or cups that would bar an export. Each needs a limited line before it."""
SPARE_BYTES = 1_000_000
"""Room above the quota for the pause, which is for safety, and for keys."""
GM_KEYS_AN_HOUR = 5
"""Once that is gone too. A table can be imported far above its quota, and its GM must still get in."""


@dataclass(slots=True)
class Quota:
    megabytes: float = 0
    """0 is no limit."""
    used: LogSize = field(default_factory=LogSize)
    _gm_keys_at: list[float] = field(default_factory=list)

    def check(self, change: Change) -> None:
        is_full = self.megabytes and self.used.bytes >= self.megabytes * 1_000_000
        if is_full and not self._spares(change):
            raise NotNow(
                "table_full",
                f"This table's log has filled the {self.megabytes:g} MB that this server allows. "
                "The GM can download the table under House rules, or ask whoever runs the server for more room.",
            )

    def _spares(self, change: Change) -> bool:
        entry = change.trace.entry
        if entry.line.logged_as in ALWAYS_STORED:
            return True
        has_room = self.used.bytes < self.megabytes * 1_000_000 + SPARE_BYTES
        if not isinstance(entry.line, KeysChanged):
            return has_room and entry.line.logged_as == "pause"
        if has_room:
            return entry.line.how != "asked"
        self._gm_keys_at = [at for at in self._gm_keys_at if abs(entry.at - at) < 3600]
        if len(self._gm_keys_at) >= GM_KEYS_AN_HOUR or not _gives_the_gm_a_key(change):
            return False
        self._gm_keys_at.append(entry.at)
        return True


def _gives_the_gm_a_key(change: Change) -> bool:
    gm = gm_of(Reader(change.after.records, change.after.balances))
    return any(isinstance(record, Key) and record.holder == gm.id for _, _, record in change.writes)
