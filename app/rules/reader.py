"""Reading a table, while noting what was read.

A *mark* names something that can be read or changed: a record, a whole kind, a search or a balance. Undo compares
marks to find the lines that depend on another, and the screens compare them to find the regions to draw again.
"""

from collections.abc import Iterator, Mapping
from typing import TypeVar, cast

from app.rules.record import ONLY, Record, Single
from app.rules.refusal import NotFound

R = TypeVar("R", bound=Record)
S = TypeVar("S", bound=Single)

_NONE: Mapping[str, Record] = {}


def record_mark(kind: str, id: str) -> str:
    return f"{kind}/{id}"


def balance_mark(account: str) -> str:
    return f"={account}"


def _search_mark(kind: str, attribute: str, value: object) -> str:
    return f"{kind}?{attribute}={value}"


def kind_of_mark(mark: str) -> str:
    return mark.partition("/")[0].partition("?")[0]


def marks_of(record: Record) -> Iterator[str]:
    """Every reading that a change to this record could alter."""
    yield record.stored_as
    yield record_mark(record.stored_as, record.id)
    for attribute in record.found_by:
        yield _search_mark(record.stored_as, attribute, getattr(record, attribute))


class NoSuch(NotFound):
    def __init__(self, kind: type[Record]) -> None:
        super().__init__("not_found", f"There is no such {kind.noun} at this table. Check the screen and try again.")
        self.noun = kind.noun


class Reader:
    def __init__(self, records: Mapping[str, Mapping[str, Record]], balances: Mapping[str, int]) -> None:
        self._records = records
        self._balances = balances
        self.read: set[str] = set()

    @property
    def glance(self) -> "Reader":
        """The same table, read without depending on it: for a name to copy into a line, or a colour to pick."""
        return Reader(self._records, self._balances)

    def get(self, kind: type[R], id: str) -> R | None:
        self.read.add(record_mark(kind.stored_as, id))
        return cast("R | None", self._records.get(kind.stored_as, _NONE).get(id))

    def need(self, kind: type[R], id: str) -> R:
        record = self.get(kind, id)
        if record is None:
            raise NoSuch(kind)
        return record

    def check_exists(self, kind: type[Record], id: str) -> None:
        self.need(kind, id)

    def one(self, kind: type[S]) -> S:
        return self.get(kind, ONLY) or kind()

    def all(self, kind: type[R]) -> list[R]:
        """Oldest first."""
        self.read.add(kind.stored_as)
        return cast("list[R]", list(self._records.get(kind.stored_as, _NONE).values()))

    def newest(self, kind: type[R]) -> R | None:
        records = self.all(kind)
        return records[-1] if records else None

    def find(self, kind: type[R], attribute: str, value: object) -> list[R]:
        if attribute not in kind.found_by:
            raise TypeError(f"{kind.__name__}.found_by does not list {attribute}")
        self.read.add(_search_mark(kind.stored_as, attribute, value))
        records = self._records.get(kind.stored_as, _NONE).values()
        return cast("list[R]", [record for record in records if getattr(record, attribute) == value])

    def balance(self, account: str) -> int:
        """A rule that only needs enough to pay should ask `glance`: undo guards against overdrafts by itself."""
        self.read.add(balance_mark(account))
        return self._balances.get(account, 0)
