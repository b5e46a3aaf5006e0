"""Writing changes."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from app.rules.change import Change
from app.rules.ledger import net
from app.store import schema
from app.store.bulk import insert_rows, placeholder
from app.store.driver import Driver
from app.store.rows import Receipt, Row, entry_row, record_row, transfer_rows

CHANNEL = "cooltable"
"""Where Postgres tells the other processes which table changed."""


_STRIKE = "UPDATE log_entries SET undone_by = {0} WHERE table_code = {0} AND revision = {0}"


class Commit(NamedTuple):
    change: Change
    receipt: Receipt | None = None


class _Work:
    """The rows of several commits, gathered by what is to be done with them."""

    def __init__(self) -> None:
        self.added: defaultdict[sa.Table, list[Row]] = defaultdict(list)
        self.replaced: defaultdict[sa.Table, list[Row]] = defaultdict(list)
        self.other: list[tuple[str, tuple[object, ...]]] = []
        """Statements with `{0}` for each value, and their values."""

    def plan(self, change: Change, receipt: Receipt | None) -> None:
        after = change.after
        code = after.code
        self.added[schema.log_entries].append(entry_row(code, change.trace, change.created, receipt))
        self.added[schema.transfers] += transfer_rows(code, change.trace)
        for account in net(change.trace.transfers):
            if amount := after.balances.get(account):
                self.replaced[schema.balances].append({"table_code": code, "account": account, "amount": amount})
            else:
                self.other.append(("DELETE FROM balances WHERE table_code = {0} AND account = {0}", (code, account)))
        for kind, id, record in change.writes:
            if record:
                self.replaced[schema.RECORD_TABLES[kind]].append(record_row(code, record))
            else:
                self.other.append((f'DELETE FROM "{kind}" WHERE table_code = {{0}} AND id = {{0}}', (code, id)))
        for revision in change.undone:
            self.other.append((_STRIKE, (after.revision, code, revision)))


def save(connection: Driver, commits: Sequence[Commit]) -> None:
    """At most one commit a table. Raises `IntegrityError` if a revision or an action id is taken."""
    # The entries go first and in order of table, so that racing processes wait for each other without deadlock.
    commits = sorted(commits, key=lambda commit: commit.change.after.code)
    work = _Work()
    for commit in commits:
        work.plan(commit.change, commit.receipt)
    for table, rows in work.added.items():
        insert_rows(connection, table, rows)
    for table, rows in work.replaced.items():
        insert_rows(connection, table, rows, replacing=True)
    for statement, values in work.other:
        connection.exec_driver_sql(statement.format(placeholder(connection)), values)
    if connection.dialect.name == "postgresql":
        notify(connection, [commit.change.after.code for commit in commits])


def notify(connection: Driver, codes: Sequence[str]) -> None:
    connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (CHANNEL, " ".join(codes)))


def create(connection: sa.Connection, first: Change, *, demo: bool) -> None:
    """A new table. Raises `IntegrityError` if its code is taken."""
    connection.execute(schema.tables.insert(), {"code": first.after.code, "tag": first.after.tag, "demo": demo})
    save(connection, [Commit(first)])
