"""The log, as one viewer may read it."""

from collections.abc import Iterable, Mapping
from itertools import chain, islice
from operator import attrgetter
from typing import NamedTuple

from app.rules.entry import Entry, entry_id, revision_of
from app.rules.reason import Reason
from app.rules.state import RECENT
from app.rules.undo import Undone, horizon, undo_deadline, undo_refusal
from app.rules.viewer import TV, Viewer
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


class _Latest(NamedTuple):
    """What every viewer's short log is made from."""

    news: tuple[Entry, ...]
    secrets: tuple[tuple[Entry, ...], ...]
    oldest_to_undo: int
    reasons: list[Reason]
    newest: LogLine | None
    """The latest news, as the TV reads it."""


def _latest(look: Look) -> _Latest:
    recent, oldest, reasons = look.recent, horizon(look), look.all(Reason)
    news = recent["everyone"]
    newest = log_line(news[0], look.viewer, look.tag, oldest, None) if news else None
    return _Latest(news, (recent["some"], recent["gm"]), oldest, reasons, newest)


def _is_one_more_line(before: _Latest, now: _Latest) -> bool:
    follows = len(now.news) > 1 and before.news and now.news[1] is before.news[0]
    return bool(follows) and before[1:4] == now[1:4] and not isinstance(now.news[0].line, Undone)


def short_log(look: Look) -> tuple[LogLine, ...]:
    """Every commit rebuilds this for every viewer, so one more line of news is simply put on top of the last."""
    now, most = look.public(_latest), SHORT_LOG if look.viewer.seat else TV_LOG
    if look.kept and _is_one_more_line(look.kept[0], now) and (line := _newest(look, now)):
        lines = (line, *look.kept[1][: most - 1])
    else:
        entries = sorted(chain(now.news, *now.secrets), key=_REVISION, reverse=True)
        lines = tuple(islice(log_lines(look, entries, now.reasons), most))
    look.kept = (now, lines)
    return lines


def _newest(look: Look, latest: _Latest) -> LogLine | None:
    """A player who only looks on gets the TV's line itself, which is then rendered once for them all."""
    entry, viewer = latest.news[0], look.viewer
    if not viewer.is_gm and viewer.seat != entry.actor and entry.line.shown_to(viewer) is entry.line.shown_to(TV):
        return latest.newest
    return log_line(entry, viewer, look.tag, latest.oldest_to_undo, None)


def recent_line(look: Look, entry: str | None) -> LogLine | None:
    revision = revision_of(entry or "", look.tag)
    found = next((each for each in chain(*look.recent.values()) if each.revision == revision), None)
    return next(iter(log_lines(look, (found,), look.all(Reason))), None) if found else None
