"""The database as the event loop uses it: all waiting happens on other threads."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from app.rules.refusal import StorageDown
from app.store.database import Database
from app.store.trial_write import trial_write
from app.store.writer import Writer

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[sa.Connection, P], T]


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._writer = Writer(database)
        self.commit = self._writer.commit
        # Threads of its own, so that odds and pictures being worked out never hold up a read.
        self._threads = ThreadPoolExecutor(8, thread_name_prefix="store")
        self._slow_lane = ThreadPoolExecutor(1, thread_name_prefix="store-slow")
        # SQLite takes one write at a time. Those that wait hold no reader's thread, and commits go between them.
        self._write_lane = self._threads if database.is_shared else ThreadPoolExecutor(1, "store-write")

    async def read(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `query(connection, ...)` on one consistent snapshot."""
        return await self._read_on(self._threads, query, *args, **kwargs)

    async def read_at_length(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Like `read`, for one that walks a table's whole history. These queue, so they never take every thread."""
        return await self._read_on(self._slow_lane, query, *args, **kwargs)

    async def _read_on(self, threads: Executor, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            with self.database.reading() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(threads, run)

    async def write(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `query(connection, ...)` in a transaction of its own. Changes to an open table go through `commit`."""

        def run() -> T:
            with self.database.writing() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._write_lane, run)

    async def check(self) -> None:
        """Raises `StorageDown` if the database cannot be read, or if a write has failed and another still does."""
        await self.read(lambda connection: None)
        if self.database.write_failed:
            try:
                await self.write(trial_write)
            except StorageDown:
                raise StorageDown("storage_down", "The server cannot write to its storage. Is its disk full?") from None
            self.database.write_failed = False

    def close(self) -> None:
        self._writer.close()
        self._threads.shutdown()
        self._write_lane.shutdown()
        self._slow_lane.shutdown(cancel_futures=True)
        self.database.close()
