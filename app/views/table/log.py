"""The log, as one viewer may read it."""

from collections.abc import Iterable, Mapping
from itertools import chain, islice
from operator import attrgetter
from typing import NamedTuple

from app.rules.entry import Entry, entry_id
from app.rules.reason import Reason
from app.rules.state import RECENT
from app.rules.undo import horizon, undo_deadline, undo_refusal
from app.rules.viewer import Viewer
from app.views.look import Look, view

SHORT_LOG = RECENT
TV_LOG = 3
_REVISION = attrgetter("revision")


@view
class LogLine:
    id: str
    type: str
    text: str
    remark: str
    at: float
    undone: bool
    can_undo: bool
    undo_until: float | None
    """A player's time to undo runs out; the GM's does not."""
    can_explain: bool

    @property
    def in_full(self) -> str:
        return f"{self.text}: “{self.remark}”" if self.remark else self.text


def log_line(entry: Entry, viewer: Viewer, tag: str, oldest_to_undo: int, reason: str | None) -> LogLine | None:
    line = entry.line.shown_to(viewer)
    if line is None:
        return None
    standing = entry.undone_by is None
    mine = viewer.seat is not None and entry.actor == viewer.seat
    can_undo = undo_refusal(entry, viewer, oldest_to_undo) is None
    disguised = type(line) is not type(entry.line)
    return LogLine(
        id=entry_id(entry.revision, tag),
        type=line.logged_as,
        text=f"{line.text()} (the GM acting for them)" if entry.stand_in and not disguised else line.text(),
        remark=line.remark() if reason is None else reason,
        at=entry.at,
        undone=not standing,
        can_undo=can_undo,
        undo_until=undo_deadline(entry, viewer) if can_undo else None,
        can_explain=mine and standing and line.takes_reason,
    )


def reasons_by_revision(reasons: Iterable[Reason]) -> Mapping[int, str]:
    return {reason.revision: reason.text for reason in reasons}


def log_lines(look: Look, entries: Iterable[Entry], reasons: Iterable[Reason]) -> Iterable[LogLine]:
    oldest, said = horizon(look), reasons_by_revision(reasons)
    lines = (log_line(entry, look.viewer, look.tag, oldest, said.get(entry.revision)) for entry in entries)
    return filter(None, lines)


class _Built(NamedTuple):
    news: tuple[Entry, ...]
    around: object
    lines: tuple[LogLine, ...]


def short_log(look: Look) -> tuple[LogLine, ...]:
    """Every commit rebuilds this for every viewer, so one more line of news is simply put on top of the last."""
    recent = look.recent
    news, secrets = recent["everyone"], (recent["some"], recent["gm"])
    reasons, most = look.all(Reason), SHORT_LOG if look.viewer.seat else TV_LOG
    around = (secrets, horizon(look), reasons)
    before = look.kept
    if before and news and before.around == around and before.news[: RECENT - 1] == news[1:]:
        lines = (*log_lines(look, news[:1], reasons), *before.lines)[:most]
    else:
        entries = sorted(chain(news, *secrets), key=_REVISION, reverse=True)
        lines = tuple(islice(log_lines(look, entries, reasons), most))
    look.kept = _Built(news, around, lines)
    return lines


def recent_line(look: Look, entry: str | None) -> LogLine | None:
    found = (each for each in chain(*look.recent.values()) if entry_id(each.revision, look.tag) == entry)
    return next(iter(log_lines(look, found, look.all(Reason))), None)
