"""Undo, for every system. It reverses a line's transfers and restores its records; nothing is ever replayed."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.entry import Entry, Trace
from app.rules.fields import Id
from app.rules.game_session import GameSession
from app.rules.ledger import may_be_overdrawn, net
from app.rules.line import AnyLine, Line
from app.rules.reader import Reader, record_mark
from app.rules.recall import recall_entry, recall_since
from app.rules.refusal import NotNow, NotYours, Refusal
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.rules.words import counted, listed, quoted

PLAYER_SECONDS = 30
MOST_NAMED = 3


class Blocked(NotNow):
    """Later lines depend on the one to undo. `blocking` has those that the asker may see, newest first."""

    def __init__(self, blocking: Sequence[Entry], viewer: Viewer) -> None:
        self.blocking = [entry for entry in blocking if entry.line.shown_to(viewer)]
        self.can_cascade = viewer.is_gm and all(entry.line.undoable for entry in blocking)
        lines = [line for entry in self.blocking if (line := entry.line.shown_to(viewer))]
        if self.can_cascade:
            advice = "Undo them together, or leave it."
        elif viewer.is_gm:
            advice = "Not all of that can be undone, so put it right with a new move."
        else:
            advice = "Ask the GM to undo it."
        self.summary = f"Later play depends on that. {advice}"
        """The message without the lines, for a screen that lists them apart."""
        self.texts = [line.text() for line in lines]
        super().__init__("undo_blocked", f"Later play depends on that{_naming(lines)}. {advice}")


def _naming(lines: Sequence[Line]) -> str:
    named = [quoted(line.text()) for line in lines[:MOST_NAMED]]
    if len(lines) > MOST_NAMED:
        named.append(counted(len(lines) - MOST_NAMED, "more line"))
    return f": {listed(named)}" if named else ""


class Undone(Line):
    logged_as = "undo"
    undoable = False

    who: str
    lines: tuple[AnyLine, ...] = Field(min_length=1)
    """Oldest first."""

    def text(self) -> str:
        return f"{self.who} undid{_naming(self.lines)}"

    def shown_to(self, viewer: Viewer) -> Line | None:
        shown = tuple(filter(None, (line.shown_to(viewer) for line in self.lines)))
        if not shown:
            return None
        return self if shown == self.lines else self.but(lines=shown)

    @property
    def is_private(self) -> bool:
        return any(line.is_private for line in self.lines)


def horizon(table: Reader) -> int:
    """The oldest revision that can be undone."""
    session = table.newest(GameSession)
    return session.started if session else 1


def is_standing(entry: Entry) -> bool:
    return entry.undone_by is None and not isinstance(entry.line, Undone)


def undo_refusal(entry: Entry, viewer: Viewer, oldest: int) -> Refusal | None:
    """Why this viewer may not undo that line, leaving aside the time and later lines. `oldest` is the `horizon`."""
    if not viewer.is_gm and (viewer.seat is None or entry.actor != viewer.seat):
        return NotYours("not_yours", "You can undo only your own moves. Ask the GM.")
    if entry.undone_by:
        return NotNow("already_undone", "That line has been undone already.")
    if not entry.line.undoable:
        return NotNow("cannot_undo", "That kind of line cannot be undone. Put it right with a new move.")
    if entry.revision < oldest:
        return NotNow("too_old", "That was before this game session started. Put it right with an adjustment.")
    if not viewer.is_gm and entry.revealed:
        return NotNow("revealed", "That move rolled or revealed something, so only the GM can undo it.")
    return None


def undo_deadline(entry: Entry, viewer: Viewer) -> float | None:
    """When a player's time to undo runs out. The GM's never does."""
    return None if viewer.is_gm else entry.at + PLAYER_SECONDS


class Undo(Action):
    """Take back a log line. With `cascade`, the GM also takes back the later lines that depend on it."""

    type: Literal["undo"]
    who = Who.ANYONE
    entry: Id
    cascade: bool = False

    def play(self, table: Table, actor: Seat) -> Line:
        if self.cascade and not actor.is_gm:
            raise NotYours("not_yours", "Only the GM can undo several lines together.")
        target = recall_entry(table, self.entry, actor.viewer)
        if refusal := undo_refusal(target.entry, actor.viewer, horizon(table)):
            raise refusal
        if (deadline := undo_deadline(target.entry, actor.viewer)) and table.now > deadline:
            raise NotNow("too_late", f"You have {PLAYER_SECONDS} seconds to undo a move. Ask the GM.")
        *dependants, _ = doomed = _with_dependants(table, target)
        if dependants:
            refusal = Blocked([trace.entry for trace in dependants], actor.viewer)
            if not (self.cascade and refusal.can_cascade):
                raise refusal
        for trace in sorted(doomed, key=lambda trace: -trace.entry.revision):
            _reverse(table, trace)
        return Undone(who=actor.name, lines=tuple(trace.entry.line for trace in reversed(doomed)))


def _with_dependants(table: Table, target: Trace) -> list[Trace]:
    """The dependants, newest first, and then the target."""
    first = target.entry.revision
    doomed = {first: target}
    while True:
        standing = [trace for trace in recall_since(table, first) if is_standing(trace.entry)]
        _add_readers(doomed, standing)
        shortfall = _overdrawn(table, list(doomed.values()))
        if shortfall is None:
            break
        if debits := _newest_debits([trace for trace in standing if trace.entry.revision not in doomed], *shortfall):
            doomed |= {trace.entry.revision: trace for trace in debits}
        elif first > horizon(table):
            # Earlier undos can leave an older line spending what this one brought in.
            first = horizon(table)
        else:
            raise NotNow("cannot_undo", "What that line gave has been spent. Put it right with an adjustment.")
    del doomed[target.entry.revision]
    return [*(doomed[revision] for revision in sorted(doomed, reverse=True)), target]


def _add_readers(doomed: dict[int, Trace], standing: Sequence[Trace]) -> None:
    """Add each line that read or wrote what an earlier doomed line wrote."""
    changed: set[str] = set()
    for trace in standing:
        rewrote = any(record_mark(kind, id) in changed for kind, id, _ in trace.before)
        if trace.entry.revision in doomed or rewrote or not changed.isdisjoint(trace.read):
            doomed[trace.entry.revision] = trace
            changed |= trace.wrote


def _overdrawn(table: Table, doomed: Sequence[Trace]) -> tuple[str, int] | None:
    """An account that undoing these would overdraw, and by how much."""
    for account, gain in net(transfer for trace in doomed for transfer in trace.transfers).items():
        if gain > table.balance(account) and not may_be_overdrawn(account):
            return account, gain - table.balance(account)
    return None


def _newest_debits(traces: Sequence[Trace], account: str, shortfall: int) -> list[Trace]:
    """As few as cover the shortfall, or all that there are."""
    debits = []
    for trace in reversed(traces):
        if shortfall > 0 and (gain := net(trace.transfers)[account]) < 0:
            debits.append(trace)
            shortfall += gain
    return debits


def _reverse(table: Table, trace: Trace) -> None:
    for transfer in reversed(trace.transfers):
        table.transfer(transfer.reversed())
    for write in trace.before:
        table.write(write)
    table.undone.add(trace.entry.revision)
