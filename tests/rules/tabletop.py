"""A table played straight through the rules, with no server and no storage."""

import itertools
import json
import random
import re
from dataclasses import replace

import pytest

from app.rules.action import decide
from app.rules.catalogue import KINDS, parse_action
from app.rules.entry import entry_id
from app.rules.invariants import check_table
from app.rules.ledger import POT
from app.rules.points.stash import Stash
from app.rules.reader import Reader
from app.rules.refusal import Refusal
from app.rules.seat import Seat
from app.rules.seats.seating import join
from app.rules.setup import set_up
from app.rules.state import State, in_play
from app.rules.table import Table
from app.rules.viewer import TV
from app.store.table_file.layout import SAFE_NAME


class LoadedDice:
    """Gives the faces in `next`, and after them seeded ones."""

    def __init__(self, seed=0):
        self.next = []
        self.random = random.Random(seed)

    def roll(self, sides):
        return self.next.pop(0) if self.next else self.random.randint(1, sides)


class Tabletop:
    """`table.act("Ana", "toss", to=table.ben)`: seats act by name, and their ids are attributes."""

    def __init__(self, players=("Ana", "Ben", "Cy", "Dee"), dice="pool"):
        self.state = State("TABLE1", "test")
        self.dice = LoadedDice()
        self.now = 1_000_000.0
        self.traces = []
        self.stored = {}
        self.viewers = {"TV": TV}
        self._ids = itertools.count()
        self.change(lambda table: set_up(table, "Tuesday", dice))
        self._know("GM")
        for name in players:
            self.join(name)

    @property
    def reader(self):
        return Reader(self.state.records, self.state.balances)

    def join(self, name):
        self.change(lambda table: join(table, name))
        self._know(name)

    def _know(self, name):
        seat = self.reader.newest(Seat)
        self.viewers[name] = seat.viewer
        setattr(self, name.lower(), seat.id)

    def change(self, rule):
        """Run a rule that is not an action."""
        table = Table(self.state, self.dice, self.now, self.traces)
        return self._keep(table.finish(rule(table)))

    def act(self, by, type, /, **fields):
        """Gives the `Change`, whose `created` is the id of what it made. `entry` is then its log line's id."""
        action = parse_action(json.dumps({"id": str(next(self._ids)), "type": type, **fields}))
        change = decide(Table(self.state, self.dice, self.now, self.traces), self.viewers[by], action)
        return change and self._keep(change)

    def refused(self, by, type, /, **fields):
        """Gives the refusal, with its `status`, `error` and `message`."""
        with pytest.raises(Refusal) as raised:
            self.act(by, type, **fields)
        return raised.value

    def _keep(self, change):
        names = [*(id for _, id, _ in change.writes), *change.after.balances]
        assert not [name for name in names if not re.fullmatch(SAFE_NAME, name)], "an import would refuse these"
        for kind, id, record in change.writes:
            self.stored.setdefault(kind, {})[id] = record
        records = {name: in_play(KINDS[name], filter(None, kind.values())) for name, kind in self.stored.items()}
        self.state = replace(change.after, records={name: kind for name, kind in records.items() if kind})
        for revision in change.undone:
            old = self.traces[revision - 1]
            self.traces[revision - 1] = replace(old, entry=replace(old.entry, undone_by=self.state.revision))
        self.traces.append(change.trace)
        self.entry = entry_id(self.state.revision, self.state.tag)
        check_table(self.state)
        return change

    def points(self, *names):
        """The balances of these seats, or of `pot`, in order."""
        accounts = [POT if name == "pot" else Stash.account_of(self.viewers[name].seat) for name in names]
        return [self.reader.balance(account) for account in accounts]

    def log(self, name="TV"):
        """The sentences that this viewer can see, oldest first."""
        lines = (trace.entry.line.shown_to(self.viewers[name]) for trace in self.traces)
        return [f"{line.text()} {line.remark()}".strip() for line in lines if line]
