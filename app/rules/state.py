"""All that is in play at a table, at one revision. Never changed: a commit makes the next one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from app.rules.entry import Entry
from app.rules.line import Audience
from app.rules.record import Record

RECENT = 20
KEPT: Mapping[Audience, int] = {"everyone": RECENT, "some": 5 * RECENT, "gm": RECENT, "nobody": RECENT}
"""How many log entries are kept at hand for each audience, so that a secret never crowds out what a player saw."""


@dataclass(frozen=True, slots=True)
class State:
    code: str
    tag: str
    """Ends every id made here, so that an id from another table is never mistaken for one of ours."""
    revision: int = 0
    records: Mapping[str, Mapping[str, Record]] = field(default_factory=dict)
    """By kind and id, oldest first. A kind with no records is left out."""
    balances: Mapping[str, int] = field(default_factory=dict)
    """An empty account is left out."""
    recent: Mapping[Audience, tuple[Entry, ...]] = field(default_factory=lambda: dict.fromkeys(KEPT, ()))
    """The latest entries for each audience, newest first."""


def in_play(kind: type[Record], records: Iterable[Record]) -> dict[str, Record]:
    ordered = sorted(records, key=lambda record: record.serial)
    first = 0 if kind.latest is None else max(0, len(ordered) - kind.latest)
    return {record.id: record for record in ordered[first:]}
