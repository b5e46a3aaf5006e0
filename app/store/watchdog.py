"""Notices a Postgres that has frozen, and frees whoever is waiting for it.

Its kernel still answers keepalives and its own timeouts never fire, so the deadline has to be ours. It is not put on
the work, which may rightly be long: while any work is slow, Postgres must answer a trifle on another connection.
"""

import socket
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from threading import Event, Lock, Thread
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
import sqlalchemy as sa

TICK_SECONDS = 0.25
SLOW_SECONDS = 0.5
SILENT_TICKS = 12
"""Counted in ticks, so that a stall of this process is not taken for one of Postgres."""


class Watchdog:
    def __init__(self, engine: sa.Engine, arguments: dict[str, Any]) -> None:
        """`arguments` are the engine's `connect_args`."""
        self._arguments = {**engine.dialect.create_connect_args(engine.url)[1], **arguments}
        self._silent = False
        self._began: dict[object, float] = {}
        self._stop: Event | None = None
        self._lock = Lock()
        # Duplicates, since the driver may close its own at any moment, and the number then goes to another socket.
        self._sockets: WeakKeyDictionary[object, socket.socket] = WeakKeyDictionary()
        sa.event.listen(engine, "do_connect", self._connect)
        sa.event.listen(engine, "close", self._forget)
        sa.event.listen(engine, "detach", self._forget)

    @contextmanager
    def watching(self) -> Iterator[None]:
        if self._stop is None:
            self._start()
        work = object()
        self._began[work] = time.monotonic()
        try:
            yield
        finally:
            del self._began[work]

    def close(self) -> None:
        """It starts again if the database is used again."""
        with self._lock:
            if self._stop:
                self._stop.set()
            self._stop = None

    def _start(self) -> None:
        with self._lock:
            if self._stop is None:
                self._stop = Event()
                Thread(target=self._run, args=[self._stop], name="watchdog", daemon=True).start()

    def _connect(self, _dialect: object, _record: object, args: list[Any], options: dict[str, Any]) -> object:
        if self._silent:
            raise psycopg.OperationalError("Postgres has stopped answering")
        connection = psycopg.connect(*args, **options)
        with self._lock:
            self._sockets[connection] = socket.socket(fileno=socket.dup(connection.fileno()))
        return connection

    def _forget(self, connection: object, _record: object) -> None:
        with self._lock:
            if duplicate := self._sockets.pop(connection, None):
                duplicate.close()

    def _run(self, stop: Event) -> None:
        while not stop.wait(TICK_SECONDS):
            slow_since = time.monotonic() - SLOW_SECONDS
            if self._silent or any(began < slow_since for began in self._began.copy().values()):
                self._check(stop)
                stop.wait(TICK_SECONDS)

    def _check(self, stop: Event) -> None:
        answered = Event()
        Thread(target=self._ask, args=[answered, stop], name="watchdog-ask", daemon=True).start()
        ticks = 0
        while not answered.wait(TICK_SECONDS):
            ticks += 1
            if stop.is_set():
                return
            if ticks >= SILENT_TICKS:
                self._give_up()
        self._silent = False

    def _ask(self, answered: Event, stop: Event) -> None:
        while not stop.is_set():
            try:
                # A pooler lets us connect by itself, so only a query shows that Postgres is behind it.
                with closing(psycopg.connect(**self._arguments, autocommit=True)) as connection:
                    connection.execute("SELECT 1")
            except psycopg.errors.ConnectionTimeout:
                continue
            except psycopg.Error:
                pass  # A refusal is an answer too, and keeps nobody waiting.
            answered.set()
            return

    def _give_up(self) -> None:
        """Whoever waits on a connection gets an error at once, as does whoever asks for a new one."""
        self._silent = True
        with self._lock:
            for duplicate in self._sockets.values():
                with suppress(OSError):
                    duplicate.shutdown(socket.SHUT_RDWR)
