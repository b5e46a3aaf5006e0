"""Every transfer of points, in names that people know."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from app.rules.entry import Trace
from app.rules.game_session import GameSession
from app.rules.ledger import BANK, POT, is_counter, net
from app.rules.points.stash import Stash
from app.rules.points.threats import Threat
from app.rules.points.twists import Twist
from app.rules.reason import Reason
from app.rules.seat import Seat
from app.views.look import Look
from app.views.table.log import log_line, reasons_by_revision

Row = tuple[str | int, ...]


def account_names(look: Look, traces: Sequence[Trace]) -> dict[str, str]:
    """Things that are gone are named from the values that the log kept for undo."""
    gone = (record for trace in traces for _, _, record in trace.before)
    names = {BANK: "Bank", POT: "Pot"}
    for record in (*gone, *look.all(Seat), *look.all(Threat), *look.all(Twist)):
        if isinstance(record, Seat):
            names[record.counter("xp")] = record.name
            names[Stash.account_of(record.id)] = "Budget" if record.is_gm else record.name
        elif isinstance(record, Threat):
            names[record.account] = f"Threat: {record.name}"
        elif isinstance(record, Twist):
            names[record.account] = f"Twist: {record.text}"
    return names


def _described(
    look: Look, traces: Sequence[Trace], sessions: Sequence[GameSession], reasons: Sequence[Reason]
) -> Iterator[tuple[Trace, Row, Row]]:
    """Each entry that moved anything, with the cells that go before its figures and after."""
    said = reasons_by_revision(reasons)
    for trace in filter(lambda trace: trace.transfers, traces):
        entry = trace.entry
        session = next((each.number for each in reversed(sessions) if each.started <= entry.revision), "")
        when = f"{datetime.fromtimestamp(entry.at, UTC):%Y-%m-%d %H:%M:%S}"
        line = log_line(entry, look.viewer, look.tag, 0, said.get(entry.revision))
        words = (line.text, line.remark) if line else ("", "")
        yield trace, (when, session), (*words, "yes" if entry.undone_by else "")


def ledger_rows(
    look: Look, traces: Sequence[Trace], sessions: Sequence[GameSession], reasons: Sequence[Reason]
) -> Iterator[Row]:
    """An undone line stays, and its undo follows as transfers the other way, so the rows add up to the balances."""
    names = account_names(look, traces)
    yield ("Time (UTC)", "Game session", "From", "To", "Points", "What happened", "Reason", "Undone")
    for trace, first, last in _described(look, traces, sessions, reasons):
        for source, target, amount in trace.transfers:
            if not is_counter(source):
                yield (*first, names.get(source, "Unknown"), names.get(target, "Unknown"), amount, *last)


def xp_rows(
    look: Look, traces: Sequence[Trace], sessions: Sequence[GameSession], reasons: Sequence[Reason]
) -> Iterator[Row]:
    names, totals = account_names(look, traces), dict[str, int]()
    yield ("Time (UTC)", "Game session", "Player", "XP", "Total XP", "What happened", "Reason", "Undone")
    for trace, first, last in _described(look, traces, sessions, reasons):
        for account, gain in net(trace.transfers).items():
            if is_counter(account) and account in names and gain:
                totals[account] = totals.get(account, 0) + gain
                yield (*first, names[account], gain, totals[account], *last)
