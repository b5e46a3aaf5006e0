"""Every transfer of points, in names that people know."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime

from app.rules.entry import Trace
from app.rules.game_session import GameSession
from app.rules.ledger import BANK, POT, SUPPLY, is_counter, net
from app.rules.points.stash import Stash
from app.rules.points.threats import Threat
from app.rules.points.twists import Twist
from app.rules.reason import Reason
from app.rules.record import Record
from app.rules.seat import Seat
from app.views.look import Look
from app.views.table.log import log_line, reasons_by_revision

Row = tuple[str | int, ...]


class AccountNames:
    """Things that are gone are named from the values that the log kept for undo."""

    KINDS = (Seat, Threat, Twist)

    def __init__(self, look: Look) -> None:
        self._now = dict(_named(record for kind in self.KINDS for record in look.all(kind)))
        self.of = {BANK: "Bank", POT: "Pot", **self._now}

    def learn(self, traces: Sequence[Trace]) -> None:
        earlier = _named(record for trace in traces for _, _, record in trace.before)
        self.of.update((account, name) for account, name in earlier if account not in self._now)


def _named(records: Iterable[Record | None]) -> Iterator[tuple[str, str]]:
    for record in records:
        if isinstance(record, Seat):
            yield record.counter("xp"), record.name
            yield Stash.account_of(record.id), "Budget" if record.is_gm else record.name
        elif isinstance(record, Threat):
            yield record.account, f"Threat: {record.name}"
        elif isinstance(record, Twist):
            yield record.account, f"Twist: {record.text}"


class Sheet(ABC):
    """Give it the log in order, a page at a time."""

    titles: tuple[str, ...]
    accounts: str
    """How the accounts that it shows begin."""

    def __init__(self, look: Look, names: AccountNames, sessions: Sequence[GameSession]) -> None:
        self._look = look
        self._names = names.of
        self._sessions = sessions

    def rows(self, traces: Sequence[Trace], reasons: Sequence[Reason]) -> Iterator[Row]:
        said = reasons_by_revision(reasons)
        for trace in traces:
            entry = trace.entry
            begun = bisect_right(self._sessions, entry.revision, key=lambda session: session.started)
            session = self._sessions[begun - 1].number if begun else ""
            when = f"{datetime.fromtimestamp(entry.at, UTC):%Y-%m-%d %H:%M:%S}"
            line = log_line(entry, self._look.viewer, self._look.tag, 0, said.get(entry.revision))
            words = (line.text, line.remark) if line else ("", "")
            for figures in self._figures(trace):
                yield (when, session, *figures, *words, "yes" if entry.undone_by else "")

    @abstractmethod
    def _figures(self, trace: Trace) -> Iterator[Row]: ...


class LedgerSheet(Sheet):
    """An undone line stays, and its undo follows as transfers the other way, so the rows add up to the balances."""

    titles = ("Time (UTC)", "Game session", "From", "To", "Points", "What happened", "Reason", "Undone")
    accounts = ""

    def _figures(self, trace: Trace) -> Iterator[Row]:
        for source, target, amount in trace.transfers:
            if not is_counter(source):
                yield self._names.get(source, "Unknown"), self._names.get(target, "Unknown"), amount


class XpSheet(Sheet):
    titles = ("Time (UTC)", "Game session", "Player", "XP", "Total XP", "What happened", "Reason", "Undone")
    accounts = f"{SUPPLY}xp@"

    def __init__(self, look: Look, names: AccountNames, sessions: Sequence[GameSession]) -> None:
        super().__init__(look, names, sessions)
        self._totals = Counter[str]()

    def _figures(self, trace: Trace) -> Iterator[Row]:
        for account, gain in net(trace.transfers).items():
            if is_counter(account) and account in self._names and gain:
                self._totals[account] += gain
                yield self._names[account], gain, self._totals[account]
