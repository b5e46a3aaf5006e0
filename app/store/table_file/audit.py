"""Whether the parts of a file agree with each other, as they would if play had made them."""

import heapq
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from app.rules.entry import Entry, Trace
from app.rules.game_session import GameSession
from app.rules.invariants import Impossible, check_table
from app.rules.ledger import BANK, POT, is_counter, may_be_overdrawn, net, owner_of
from app.rules.reader import NoSuch, Reader
from app.rules.record import Record
from app.rules.refusal import Refusal
from app.rules.seat import Seat
from app.rules.state import State, in_play
from app.rules.table import SERIALS_A_REVISION
from app.rules.undo import Undone
from app.store.table_file.layout import EXPORTED, damaged
from app.store.table_file.reading import Contents

_MOST_ACCOUNTS = 100_000
_UNBALANCED = "its balances do not add up to the transfers in its log"

Stored = Callable[[type[Record]], list[Record]]


class Audit:
    """Checks a file as it goes by, keeping only what is in play. Read all its records, then its log, then `finish`."""

    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._made = re.compile(rf"[a-z]+([0-9]+){contents.tag}[0-9]*")
        self._playing: dict[str, dict[str, Record]] = {}
        self._held: Counter[str] = Counter()
        self._struck: dict[int, list[int]] = {}
        """The lines that are marked undone, by the undo that is yet to come."""
        self._misfit: str | None = None
        """Kept until the log has been read, since a line that is missing from it explains more."""

    def records(self, name: str) -> Iterator[Record]:
        newest: list[tuple[int, Record]] = []
        for record in self._contents.records(name):
            self._misfit = self._misfit or self._fault_in_id(record) or self._fault_in_session(record)
            heapq.heappush(newest, (record.serial, record))
            # One too many is enough for the table to be refused as full.
            if len(newest) > (record.most + 1 if record.latest is None else record.latest):
                heapq.heappop(newest)
            yield record
        self._playing[name] = in_play(EXPORTED[name], (record for _, record in newest))

    def traces(self) -> Iterator[Trace]:
        for trace in self._contents.traces():
            self._check_books(trace)
            self._check_undo(trace.entry)
            for _, _, record in trace.before:
                self._misfit = self._misfit or (self._fault_in_id(record) if record else None)
            yield trace

    def finish(self, stored: Stored) -> State:
        """Gives what is in play, under no code yet."""
        contents = self._contents
        _need(self._held == Counter(contents.balances) and all(contents.balances.values()), _UNBALANCED)
        if self._misfit:
            raise damaged(self._misfit)
        state = State("", contents.tag, contents.revision, self._playing, contents.balances)
        _need(any(seat.is_gm for seat in Reader(state.records, {}).all(Seat)), "it has no GM")
        try:
            for kind in EXPORTED.values():
                kind.check_history(Reader(_History(stored), contents.balances))
            check_table(state)
        except NoSuch as refusal:
            raise damaged(f"an id in it points nowhere (there is no such {refusal.noun})") from None
        except Impossible as refusal:
            raise damaged(f"it would leave {refusal.what}") from None
        except Refusal as refusal:
            raise damaged(refusal.message) from None
        except Exception:
            raise damaged("its records contradict each other") from None
        return state

    def _check_books(self, trace: Trace) -> None:
        held, where = self._held, f"line {trace.entry.revision} of the log"
        for source, target, _ in trace.transfers:
            _need(source != target and is_counter(source) == is_counter(target), f"{where} makes points out of nothing")
        for account, gain in net(trace.transfers).items():
            held[account] += gain
            _need(is_counter(account) or account in (BANK, POT) or owner_of(account), f"{where} pays nobody")
            _need(held[account] >= 0 or may_be_overdrawn(account), f"{where} spends points that were not there")
            if not held[account]:
                del held[account]
        _need(len(held) <= _MOST_ACCOUNTS, _UNBALANCED)

    def _check_undo(self, entry: Entry) -> None:
        struck = self._struck.pop(entry.revision, [])
        if isinstance(entry.line, Undone):
            sound = len(struck) == len(entry.line.lines) and all(line.undoable for line in entry.line.lines)
            _need(sound, f"line {entry.revision} of the log undoes lines that are not marked undone")
        elif struck:
            raise _never_undone(struck[0])
        if entry.undone_by is not None:
            if not (entry.revision < entry.undone_by <= self._contents.revision and entry.line.undoable):
                raise _never_undone(entry.revision)
            self._struck.setdefault(entry.undone_by, []).append(entry.revision)

    def _fault_in_id(self, record: Record) -> str | None:
        """Nothing may carry an id or a serial number that a later move would give out again."""
        newest, match = self._contents.revision, self._made.fullmatch(record.id)
        if not 0 <= record.serial < (newest + 1) * SERIALS_A_REVISION or (match and int(match[1]) > newest):
            return f"a {record.noun} in it is newer than the last line of its log"
        return "a seat in it has an id from another table" if isinstance(record, Seat) and not match else None

    def _fault_in_session(self, session: Record) -> str | None:
        if not isinstance(session, GameSession):
            return None
        last = session.started if session.ended is None else session.ended
        if not 1 <= session.started <= last <= self._contents.revision:
            return "a game session in it lies outside its log"
        if (session.ended is None) != (session.ended_at is None):
            return "a game session in it has only half ended"
        return None


class _History(Mapping[str, Mapping[str, Record]]):
    """Every record, read only if its kind is asked for."""

    def __init__(self, stored: Stored) -> None:
        self._stored = stored

    def __getitem__(self, name: str) -> Mapping[str, Record]:
        return {record.id: record for record in self._stored(EXPORTED[name])}

    def __iter__(self) -> Iterator[str]:
        return iter(EXPORTED)

    def __len__(self) -> int:
        return len(EXPORTED)


def _need(holds: object, otherwise: str) -> None:
    if not holds:
        raise damaged(otherwise)


def _never_undone(revision: int) -> Refusal:
    return damaged(f"line {revision} of the log is marked undone, and no later line undid it")
