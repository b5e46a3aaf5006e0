"""Log lines as data, so that a program need not read the prose."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from app.rules.catalogue import ACTIONS
from app.rules.entry import Entry
from app.rules.ledger import Transfer, is_counter, owner_of
from app.rules.reason import Reason
from app.rules.record import KINDS
from app.rules.viewer import Viewer
from app.views.look import Look, view
from app.views.table.log import log_line, reasons_by_revision

HELD = "held"


@view
class PointsMoved:
    """Each end is a seat's id, `pot`, `bank`, or `held` for points that sit on a threat or a twist."""

    source: Annotated[str, Field(serialization_alias="from")]
    to: str
    points: int


@view
class LogEntry:
    id: str
    type: str
    text: str
    at: float
    undone: bool
    seat: Annotated[str | None, Field(description="Who acted. Null where nobody did, or where that is a secret.")]
    transfers: tuple[PointsMoved, ...]


def log_entries(
    look: Look, entries: Iterable[Entry], reasons: Iterable[Reason], transfers: Mapping[int, Sequence[Transfer]]
) -> list[LogEntry]:
    said, found = reasons_by_revision(reasons), []
    for entry in entries:
        if line := log_line(entry, look.viewer, look.tag, 0, said.get(entry.revision)):
            seat, moved = _actor(entry, look.viewer), _points_moved(transfers[entry.revision])
            found.append(LogEntry(line.id, line.type, line.in_full, line.at, line.undone, seat, moved))
    return found


def _actor(entry: Entry, viewer: Viewer) -> str | None:
    """A plainer line shown in place of a secret one names nobody, unless it has to pass for an ordinary move."""
    shown = entry.line.shown_to(viewer)
    return entry.actor if shown and (type(shown) is type(entry.line) or shown.logged_as in ACTIONS) else None


def _points_moved(transfers: Iterable[Transfer]) -> tuple[PointsMoved, ...]:
    """Every balance of points is public. Counters, such as hidden tension or a foe's health, are not."""
    points = (each for each in transfers if not is_counter(each.source))
    return tuple(PointsMoved(_holder(source), _holder(target), amount) for source, target, amount in points)


def _holder(account: str) -> str:
    owner = owner_of(account)
    if owner is None:
        return account
    kind, id = owner
    return id if KINDS[kind].holds_for_seat else HELD
