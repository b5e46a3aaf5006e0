"""A Postgres of the tests' own, on loopback, from whatever binaries are installed."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import pytest


def need_program(found, name):
    """A missing program skips its tests, but never in CI."""
    if not found:
        (pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip)(f"{name} is not installed")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _binaries():
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    return need_program(Path(on_path).resolve() if on_path else debian and debian[-1], "Postgres").parent


def _children(parent):
    if not Path("/proc/self/stat").exists():
        pytest.skip("needs /proc")
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(stat.read_text().rpartition(")")[2].split()[1]) == parent:
                yield int(stat.parent.name)


class Postgres:
    def __init__(self):
        self.binaries = _binaries()
        self.port = free_port()
        self._names = itertools.count()
        # Not under pytest's folder, which only its owner may enter: Postgres refuses to run as root.
        self._folder = Path(tempfile.mkdtemp(prefix="cooltable-postgres-"))
        self._as = {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}
        if self._as:
            shutil.chown(self._folder, **self._as)

    def __enter__(self):
        self._run("initdb", "--no-sync", "--auth=trust", "--username=cooltable", "--encoding=UTF8", "--locale=C")
        settings = f"listen_addresses = '127.0.0.1'\nport = {self.port}\nunix_socket_directories = ''\nfsync = off\n"
        with (self._folder / "data/postgresql.conf").open("a") as file:
            file.write(settings)
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log")

    def stop(self):
        """As a crash would: connections are cut, and the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @contextmanager
    def frozen(self):
        """Every process of this Postgres stands still, while the kernel keeps its connections open."""
        leader = int((self._folder / "data/postmaster.pid").read_text().split()[0])
        stopped = [leader]
        os.kill(leader, signal.SIGSTOP)
        try:
            for child in _children(leader):
                with suppress(ProcessLookupError):
                    os.kill(child, signal.SIGSTOP)
                    stopped.append(child)
            yield
        finally:
            for process in reversed(stopped):
                with suppress(ProcessLookupError):
                    os.kill(process, signal.SIGCONT)

    def address(self, name):
        return f"postgresql://cooltable@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"test{next(self._names)}"
        self.execute(self.address("postgres"), f"CREATE DATABASE {name}")
        return self.address(name)

    def execute(self, address, sql):
        with psycopg.connect(address, autocommit=True) as connection:
            connection.execute(sql)

    def _run(self, program, *arguments):
        command = [self.binaries / program, "-D", self._folder / "data", *arguments]
        done = subprocess.run(command, cwd=self._folder, capture_output=True, text=True, **self._as)
        assert done.returncode == 0, done.stdout + done.stderr
