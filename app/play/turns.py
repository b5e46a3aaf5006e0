"""Queues for slow work, in which tables take turns."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

P = ParamSpec("P")
T = TypeVar("T")


class Turns:
    """One piece of work at a time. A table has one place in the queue, however much it asks for."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, f"cooltable-{name}")
        self._locks: WeakValueDictionary[str | None, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, code: str) -> AsyncIterator[None]:
        async with self._locks.setdefault(code, asyncio.Lock()), self._locks.setdefault(None, asyncio.Lock()):
            yield

    async def run(self, code: str, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """In that table's turn, on this queue's own thread."""
        async with self.turn(code):
            return await asyncio.get_running_loop().run_in_executor(self._thread, partial(work, *args, **kwargs))
