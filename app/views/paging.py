"""Long lists, a page at a time, so that no screen or push grows with all that a table may hold."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from app.views.look import Look, view

ROWS = 24
CARDS = 12
"""For things that are mostly long text."""

Item = TypeVar("Item")
Row = TypeVar("Row")


@view
class Paging:
    """Where a page is in a list that has several. Page 0 is on the screen, and the others are fetched below it."""

    name: str
    link: str
    number: int
    size: int
    total: int

    @property
    def last(self) -> int:
        return (self.total - 1) // self.size


@view
class Page(Generic[Row]):
    rows: tuple[Row, ...]
    paging: Paging | None
    """None when these are all the rows."""


def page_of(
    look: Look,
    name: str,
    number: int,
    items: Sequence[Item],
    row: Callable[[Item], Row],
    *,
    size: int = ROWS,
    first: Callable[[Item], object] | None = None,
) -> Page[Row]:
    """Pages are filled with the items that come `first` and then the newest, and each keeps the items' own order.

    `name` is that of the list's `LongList`, which serves the further pages.
    """
    if len(items) <= size:
        return Page(() if number else tuple(map(row, items)), None)
    ranked = list(reversed(range(len(items))))
    if first:
        ranked.sort(key=lambda at: not first(items[at]))
    number = min(number, (len(items) - 1) // size)
    rows = tuple(row(items[at]) for at in sorted(ranked[number * size : (number + 1) * size]))
    return Page(rows, Paging(name, look.link(f"lists/{name}", part=""), number, size, len(items)))
