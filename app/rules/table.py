"""The table as a rule sees it: a scratch copy that notes what the rule reads and writes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from app.rules.chance import Dice
from app.rules.change import Change
from app.rules.entry import Entry, Trace, Write
from app.rules.follow_ups import follow_up
from app.rules.invariants import check_change
from app.rules.ledger import SUPPLY, Transfer, may_be_overdrawn
from app.rules.line import Line
from app.rules.reader import R, Reader, balance_mark, marks_of
from app.rules.record import KINDS, Record
from app.rules.refusal import NotNow
from app.rules.state import KEPT, State, in_play
from app.rules.viewer import TV, Viewer

SERIALS_A_REVISION = 1_000_000


class Table(Reader):
    def __init__(self, state: State, dice: Dice, now: float, history: Sequence[Trace] = ()) -> None:
        self._records: dict[str, dict[str, Record]]
        self._balances: dict[str, int]
        super().__init__(dict(state.records), dict(state.balances))
        self._state = state
        self._dice = dice
        self.now = now
        self.tag = state.tag
        self.revision = state.revision + 1
        """The revision that this move will make."""
        self.history = history
        """The entries that the action asked to recall, oldest first."""
        self.hand: Viewer = TV
        """Whose hand makes the move. The GM acting for a player has that seat, and still the GM's sight and rights."""
        self.created: str | None = None
        """The id given in the reply: the first one made, unless the rule sets another."""
        self.undone: set[int] = set()
        self._revealed = False
        self._warnings: list[str] = []
        self._ids = 0
        self._serials = 0
        self._transfers: list[Transfer] = []
        self._before: dict[tuple[str, str], Record | None] = {}
        self._wrote: set[str] = set()
        self._copied: set[str] = set()

    @property
    def before(self) -> Reader:
        """A glance at the table as it was before this move."""
        return Reader(self._state.records, self._state.balances)

    def has_written(self, kinds: Iterable[type[Record]]) -> bool:
        return any(kind.stored_as in self._copied for kind in kinds)

    def written(self, kind: type[Record]) -> list[str]:
        """The ids of the records that this move has put or removed so far."""
        return [id for stored_as, id in self._before if stored_as == kind.stored_as]

    def added(self, kind: type[R]) -> list[R]:
        """By a glance, the records that this move has made so far."""
        made = (self.glance.get(kind, id) for id in self.written(kind) if self._before[kind.stored_as, id] is None)
        return [record for record in made if record]

    def roll(self, sides: int) -> int:
        """The table is its own `Dice`, so that it knows when a move has rolled."""
        self.reveal()
        return self._dice.roll(sides)

    def reveal(self) -> None:
        """Say that this move shows a secret or enters real dice, so that only the GM can undo it."""
        self._revealed = True

    def warn(self, sentence: str) -> None:
        """Say what this move would lose, or why it may be a slip. A screen asks before going on; the API does not."""
        if sentence not in self._warnings:
            self._warnings.append(sentence)

    def new_id(self, letter: str) -> str:
        id = f"{letter}{self.revision}{self.tag}{self._ids or ''}"
        self._ids += 1
        self.created = self.created or id
        return id

    def put(self, record: R, *, undo_removes: bool = False) -> R:
        """Add or replace a record. With `undo_removes`, an undo clears it rather than restoring its old value."""
        old = self._records.get(record.stored_as, {}).get(record.id)
        if old is None:
            self._serials += 1
        serial = old.serial if old else self.revision * SERIALS_A_REVISION + self._serials
        record = record if record.serial == serial else record.but(serial=serial)
        self.write(Write(record.stored_as, record.id, record))
        if undo_removes:
            self._before[record.stored_as, record.id] = None
        return record

    def remove(self, record: Record) -> None:
        for name in record.counters:
            self.sweep(record.counter(name), SUPPLY)
        self.write(Write(record.stored_as, record.id, None))

    def write(self, write: Write) -> None:
        """Set a record's value exactly. Rules use `put` and `remove`."""
        kind, id, record = write
        if kind not in self._copied:
            self._copied.add(kind)
            self._records[kind] = dict(self._records.get(kind, {}))
        old = self._records[kind].get(id)
        self._before.setdefault((kind, id), old)
        self._wrote.add(kind)
        for value in filter(None, (old, record)):
            self._wrote.update(marks_of(value))
        if record:
            self._records[kind][id] = record
        else:
            self._records[kind].pop(id, None)

    def move(self, source: str, target: str, amount: int) -> None:
        have = self._balances.get(source, 0)
        if amount > have and not may_be_overdrawn(source):
            raise NotNow("not_enough_points", f"That takes {amount}, and there is only {have} to take. Try less.")
        self.transfer(Transfer(source, target, amount))

    def transfer(self, transfer: Transfer) -> None:
        """Move without asking whether the source can pay just now; overdrafts are still refused at the end."""
        source, target, amount = transfer
        if amount == 0:
            return
        self._transfers.append(transfer)
        for account, gain in ((source, -amount), (target, amount)):
            if account != SUPPLY:
                self._wrote.add(balance_mark(account))
                if balance := self._balances.pop(account, 0) + gain:
                    self._balances[account] = balance

    def sweep(self, source: str, target: str) -> int:
        """Move all that an account holds, and say how much that was."""
        amount = self.balance(source)
        self.move(source, target, amount)
        return amount

    def count(self, counter: str, gain: int) -> None:
        """Raise or lower a counter (`record.counter(name)`, or a `#name` of the whole table). It cannot go below 0."""
        if gain < 0:
            self.move(counter, SUPPLY, -gain)
        else:
            self.move(SUPPLY, counter, gain)

    def finish(self, line: Line, actor: str | None = None, *, stand_in: bool = False) -> Change:
        """End the move, whether or not it was an action: run its follow-ups, and check what it leaves."""
        follow_up(self)
        writes = tuple(Write(kind, id, self._records[kind].get(id)) for kind, id in self._before)
        for kind in self._copied:
            self._records[kind] = in_play(KINDS[kind], self._records[kind].values())
            if not self._records[kind]:
                del self._records[kind]
        entry = Entry(self.revision, self.now, line, actor, stand_in, self._revealed)
        after = self._next_state(entry)
        check_change(after, writes, self._transfers, whole=bool(self.undone))
        before = tuple(Write(*key, record) for key, record in self._before.items()) if line.undoable else ()
        trace = Trace(entry, tuple(self._transfers), before, frozenset(self.read), frozenset(self._wrote))
        return Change(trace, writes, tuple(sorted(self.undone)), self.created, after, tuple(self._warnings))

    def _next_state(self, entry: Entry) -> State:
        state = self._state
        audience = entry.line.audience
        recent = {name: self._struck(entries) for name, entries in state.recent.items()}
        recent[audience] = (entry, *recent[audience][: KEPT[audience] - 1])
        return State(state.code, state.tag, self.revision, self._records, self._balances, recent)

    def _struck(self, entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
        if not self.undone:
            return entries
        return tuple(replace(old, undone_by=self.revision) if old.revision in self.undone else old for old in entries)
