"""A host's limit on each table's log. It is measured beside play, so a move only compares two numbers."""

from dataclasses import dataclass, field

from app.rules.change import Change
from app.rules.refusal import NotNow
from app.store.log_size import LogSize

ALWAYS_STORED = frozenset({"pause", "resume", "keys", "end_battle"})
"""The pause is for safety. The others let a GM get back in, and end the secret orders that would bar an export."""


@dataclass(slots=True)
class Quota:
    megabytes: float = 0
    """0 is no limit."""
    used: LogSize = field(default_factory=LogSize)

    def check(self, change: Change) -> None:
        is_full = self.megabytes and self.used.bytes >= self.megabytes * 1_000_000
        if is_full and change.trace.entry.line.logged_as not in ALWAYS_STORED:
            raise NotNow(
                "table_full",
                f"This table's log has filled the {self.megabytes:g} MB that this server allows. "
                "The GM can download the table under House rules, or ask whoever runs the server for more room.",
            )
