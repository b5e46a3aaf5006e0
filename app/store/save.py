"""Writing changes."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from app.rules.change import Change
from app.rules.ledger import net
from app.store import schema
from app.store.bulk import insert_rows
from app.store.rows import Receipt, Row, entry_row, record_row, transfer_rows

CHANNEL = "cooltable"
"""Where Postgres tells the other processes which table changed."""


class Commit(NamedTuple):
    change: Change
    receipt: Receipt | None = None


@cache
def upsert(table: sa.Table, dialect: str) -> sa.Executable:
    insert = (sqlite if dialect == "sqlite" else postgresql).insert(table)
    values = {column.name: insert.excluded[column.name] for column in table.columns if not column.primary_key}
    statement: sa.Executable = insert.on_conflict_do_update(index_elements=table.primary_key, set_=values)
    return statement


@cache
def _delete(table: sa.Table) -> sa.Executable:
    return table.delete().where(*(column == sa.bindparam(column.name) for column in table.primary_key))


_STRIKE = (
    schema.log_entries.update()
    .where(schema.log_entries.c.table_code == sa.bindparam("code"))
    .where(schema.log_entries.c.revision == sa.bindparam("undone"))
    .values(undone_by=sa.bindparam("by"))
)


class _Work:
    """The rows of several commits, gathered by what is to be done with them."""

    def __init__(self) -> None:
        self.added: defaultdict[sa.Table, list[Row]] = defaultdict(list)
        self.replaced: defaultdict[sa.Table, list[Row]] = defaultdict(list)
        self.other: defaultdict[sa.Executable, list[Row]] = defaultdict(list)

    def plan(self, change: Change, receipt: Receipt | None) -> None:
        after = change.after
        code = after.code
        self.added[schema.log_entries].append(entry_row(code, change.trace, change.created, receipt))
        self.added[schema.transfers] += transfer_rows(code, change.trace)
        for account in net(change.trace.transfers):
            if amount := after.balances.get(account):
                self.replaced[schema.balances].append({"table_code": code, "account": account, "amount": amount})
            else:
                self.other[_delete(schema.balances)].append({"table_code": code, "account": account})
        for kind, id, record in change.writes:
            if record:
                self.replaced[schema.RECORD_TABLES[kind]].append(record_row(code, record))
            else:
                self.other[_delete(schema.RECORD_TABLES[kind])].append({"table_code": code, "id": id})
        for revision in change.undone:
            self.other[_STRIKE].append({"code": code, "undone": revision, "by": after.revision})


def save(connection: sa.Connection, commits: Sequence[Commit]) -> None:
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
    for statement, rows in work.other.items():
        connection.execute(statement, rows)
    if connection.dialect.name == "postgresql":
        notify(connection, [commit.change.after.code for commit in commits])


def notify(connection: sa.Connection, codes: Sequence[str]) -> None:
    connection.execute(sa.select(sa.func.pg_notify(CHANNEL, " ".join(codes))))


def create(connection: sa.Connection, first: Change, *, demo: bool) -> None:
    """A new table. Raises `IntegrityError` if its code is taken."""
    connection.execute(schema.tables.insert(), {"code": first.after.code, "tag": first.after.tag, "demo": demo})
    save(connection, [Commit(first)])
