"""The order of a fight. It is worked out from each fighter's own record, so no two answers share one."""

from collections.abc import Iterable, Mapping
from typing import Annotated, NamedTuple

from pydantic import Field

from app.rules.fields import Id
from app.rules.fight.fight import LOCATION, Fight, Fighter, Party, parties
from app.rules.invariants import must
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.table import Table

MOST_INITIATIVE = 999
Initiative = Annotated[int, Field(ge=-MOST_INITIATIVE, le=MOST_INITIATIVE)]


class Placing(Record):
    """The last time that one fighter was given a number or moved. The newest of all decides the order."""

    stored_as = "placings"
    noun = "place in the order"
    most = 2000

    fight: Id
    at: int
    """The revision at which it happened."""
    initiative: Initiative | None
    order: tuple[Id, ...]
    sorts: bool
    """Whether `order` is still to be sorted by the numbers as they are now, some of which may have been undone."""
    fallen: tuple[Id, ...] = ()
    """The foes that were down then, and so could not go first."""

    def check(self, table: Reader) -> None:
        must(table.get(Fight, self.fight), "a place in the order of no fight")


class Order(NamedTuple):
    parties: dict[str, Party]
    """By id, first to last."""
    numbers: dict[str, int]
    placed: Placing | None
    """The newest."""


def order_of(table: Reader) -> Order:
    placings, known = table.all(Placing), parties(table)
    joined = {each.id: each.joined for each in table.all(Fighter) if each.id in known}
    numbers = {
        each.id: each.initiative
        for each in placings
        if each.initiative is not None and each.id in joined and joined[each.id] <= each.at
    }
    placed = max(placings, key=lambda each: each.at, default=None)
    ids = [id for id in placed.order if id in joined and joined[id] <= placed.at] if placed else []
    if placed and placed.sorts:
        ids.sort(key=lambda id: (id not in numbers, -numbers.get(id, 0)))
    return Order({id: known[id] for id in (*ids, *joined, LOCATION) if id in known}, numbers, placed)


def set_numbers(table: Table, fight: Fight, numbers: Mapping[str, int]) -> None:
    order = order_of(table.glance)
    for id, number in numbers.items():
        _place(table, fight, order, id, number, order.parties, sorts=True)


def arrange(table: Table, fight: Fight, moved: str, ids: Iterable[str]) -> None:
    order = order_of(table.glance)
    _place(table, fight, order, moved, order.numbers.get(moved), ids, sorts=False)


def _place(
    table: Table, fight: Fight, order: Order, id: str, number: int | None, ids: Iterable[str], *, sorts: bool
) -> None:
    table.put(
        Placing(
            id=id,
            fight=fight.id,
            at=table.revision,
            initiative=number,
            order=tuple(each for each in ids if each != LOCATION),
            sorts=sorts,
            fallen=tuple(each.id for each in order.parties.values() if each.is_passed_over(table.glance)),
        )
    )
