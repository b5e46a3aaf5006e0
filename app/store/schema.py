"""The SQL tables. Each kind of record gets one, with a column for each plain field and JSON for the nested ones."""

from enum import StrEnum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import sqlalchemy as sa
from sqlalchemy.types import TypeEngine

from app.rules.catalogue import KINDS
from app.rules.record import Record

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

_PLAIN: dict[object, TypeEngine[Any]] = {
    str: sa.Text(),
    int: sa.BigInteger(),
    bool: sa.Boolean(),
    float: sa.Double(),
    bytes: sa.LargeBinary(),
}


def _table_code() -> sa.Column[str]:
    return sa.Column("table_code", sa.Text, sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True)


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("tag", sa.Text, nullable=False),
    sa.Column("demo", sa.Boolean, nullable=False),
)

# Each commit adds one row, so the primary key is the compare-and-set on a table's revision.
log_entries = sa.Table(
    "log_entries",
    metadata,
    _table_code(),
    sa.Column("revision", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("line", sa.JSON, nullable=False),
    sa.Column("audience", sa.Text, nullable=False),
    sa.Column("actor", sa.Text),
    sa.Column("stand_in", sa.Boolean, nullable=False),
    sa.Column("revealed", sa.Boolean, nullable=False),
    sa.Column("undone_by", sa.BigInteger),
    sa.Column("trace", sa.JSON, nullable=False),
    sa.Column("created", sa.Text),
    sa.Column("sender", sa.Text),
    sa.Column("action_id", sa.Text),
    sa.Column("action_digest", sa.Text),
    sa.Index(None, "table_code", "sender", "action_id", unique=True),
    sa.Index(None, "table_code", "audience", "revision"),
)

transfers = sa.Table(
    "transfers",
    metadata,
    _table_code(),
    sa.Column("revision", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("target", sa.Text, nullable=False),
    sa.Column("amount", sa.BigInteger, nullable=False),
)

balances = sa.Table(
    "balances",
    metadata,
    _table_code(),
    sa.Column("account", sa.Text, primary_key=True),
    sa.Column("amount", sa.BigInteger, nullable=False),
)

# Only processes that share a Postgres database need to tell each other who is there.
presence = sa.Table(
    "presence",
    metadata,
    _table_code(),
    sa.Column("seat", sa.Text, primary_key=True),
    sa.Column("heard_at", sa.Double, nullable=False),
)


def _alternatives(annotation: Any) -> set[object]:
    """The plain types that a field's value can have."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _alternatives(arguments[0])
    if origin is Literal:
        return {type(value) for value in arguments}
    if origin in (Union, UnionType):
        return set().union(*map(_alternatives, arguments))
    if isinstance(annotation, type) and issubclass(annotation, StrEnum):
        return {str}
    return {origin or annotation}


def _column(name: str, annotation: Any) -> sa.Column[Any]:
    types = _alternatives(annotation)
    first, *others = types - {NoneType}
    plain = None if others else _PLAIN.get(first)
    return sa.Column(name, plain or sa.JSON(none_as_null=True), nullable=NoneType in types, primary_key=name == "id")


def _record_table(kind: type[Record]) -> sa.Table:
    columns = [_column(name, field.annotation) for name, field in kind.model_fields.items()]
    # Only history is searched in SQL; what is in play is searched in memory.
    searched = [] if kind.latest is None else ["serial", *(name for name in kind.found_by if name in kind.model_fields)]
    indexes = [sa.Index(None, "table_code", name) for name in searched]
    return sa.Table(kind.stored_as, metadata, _table_code(), *columns, *indexes)


RECORD_TABLES = {name: _record_table(kind) for name, kind in KINDS.items()}
