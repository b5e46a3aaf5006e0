"""What a rule decided, ready to be stored."""

from dataclasses import dataclass

from app.rules.entry import Trace, Write
from app.rules.state import State


@dataclass(frozen=True, slots=True)
class Change:
    trace: Trace
    writes: tuple[Write, ...]
    undone: tuple[int, ...]
    """The revisions that this undoes."""
    created: str | None
    after: State
    """The table once this is stored. After an undo, history may have to refill it: see `Record.latest`."""
    warnings: tuple[str, ...] = ()
    """What a person should be told before it is stored."""
