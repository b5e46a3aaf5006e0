"""One thread commits for every table. Whatever is waiting goes in one transaction, and shares one wait for the disk."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from sqlalchemy.exc import IntegrityError, OperationalError, TimeoutError

from app.store.database import Database
from app.store.save import Commit, save

MOST_TOGETHER = 200

_Job = tuple[Commit, "asyncio.Future[None]"]


class Taken(Exception):
    """Nothing was stored: another commit has this revision or this action id, or the table is gone."""


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def commit(self, commit: Commit) -> "asyncio.Future[None]":
        """Done once the commit is durable. A table must wait for one before it sends the next."""
        done = self._loop.create_future()
        self._jobs.put((commit, done))
        return done

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _run(self) -> None:
        closing = False
        while not closing:
            waiting = [self._jobs.get()]
            with suppress(Empty):
                while len(waiting) < MOST_TOGETHER:
                    waiting.append(self._jobs.get_nowait())
            closing = None in waiting
            if jobs := list(filter(None, waiting)):
                self._loop.call_soon_threadsafe(_settle, jobs, self._store([commit for commit, _ in jobs]))

    def _store(self, commits: Sequence[Commit]) -> list[Exception | None]:
        """Each commit's failure, if any. One commit's fault must not fail the others, so they are then tried apart."""
        try:
            with self._database.committing() as connection:
                save(connection, commits)
        except Exception as error:
            if len(commits) == 1 or not _may_be_one_commits_fault(error):
                return [Taken() if isinstance(error, IntegrityError) else error] * len(commits)
            return [self._store([commit])[0] for commit in commits]
        return [None] * len(commits)


def _may_be_one_commits_fault(error: Exception) -> bool:
    """Trying each commit against a database that is down would only keep them all waiting longer."""
    return not isinstance(error.__cause__, OperationalError | TimeoutError)


def _settle(jobs: Sequence[_Job], failures: Sequence[Exception | None]) -> None:
    for (_, done), failure in zip(jobs, failures, strict=True):
        if done.cancelled():
            continue
        if failure:
            done.set_exception(failure)
        else:
            done.set_result(None)
