"""Long work on a thread shares the interpreter with play."""

import threading
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

TURN_SECONDS = 0.0005


class _Turn(threading.local):
    ends = 0.0


_turn = _Turn()


def give_way() -> None:
    """Sleeping hands over the interpreter at once, where the event loop would otherwise wait 5 ms for each turn."""
    if time.perf_counter() >= _turn.ends:
        time.sleep(0)
        _turn.ends = time.perf_counter() + TURN_SECONDS


def let_go(items: list[T]) -> None:
    """Empties the list a little at a time, where freeing it at once would hold the interpreter throughout."""
    while items:
        give_way()
        items.pop()


def giving_way(items: Iterable[T]) -> Iterator[T]:
    for item in items:
        give_way()
        yield item
