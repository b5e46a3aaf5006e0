"""A real Cooltable, in a process of its own, on loopback."""

import os
import re
import ssl
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import sqlalchemy as sa

from app.store import schema
from app.store.database import Database
from tests.support.forked import Forked, can_fork

ROOT = Path(__file__).resolve().parents[2]
COOLTABLE = (sys.executable, "-m", "app")
# Left to itself, each client spends a good part of a second reading certificates that plain HTTP never needs.
PLAIN_HTTP = {"trust_env": False, "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}


def until(holds, seconds=20):
    """Wait for something that should happen by itself, and give it."""
    deadline = time.monotonic() + seconds
    while not (result := holds()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def stored_rows(address, *names):
    """How many rows these SQL tables have; by default all that hold a table's data."""
    database = Database(str(address))
    try:
        with database.reading() as connection:
            count = sa.select(sa.func.count())
            names = names or schema.metadata.tables.keys() - {"presence"}
            return {name: connection.scalar(count.select_from(schema.metadata.tables[name])) for name in names}
    finally:
        database.close()


class Server:
    def __init__(self, database, *, command=None, cwd=ROOT, **settings):
        """`settings` are environment variables: `rate_limits="on"` is COOLTABLE_RATE_LIMITS.

        With a `command`, such as `COOLTABLE`, it starts from nothing as a host's does. Otherwise it may be forked.
        """
        self.database = str(database)
        self.port = 0
        self._command, self._cwd = command, cwd
        self._settings = {f"COOLTABLE_{name.upper()}": str(value) for name, value in settings.items()}

    def start(self):
        """Starting again keeps the port, so that open screens can find it."""
        flags = ["--host", "127.0.0.1", "--port", str(self.port), "--database", self.database, "--no-open"]
        environment = {**os.environ, "COOLTABLE_RATE_LIMITS": "off", **self._settings}
        descriptor, name = tempfile.mkstemp(prefix="cooltable-", suffix=".log")
        self._output = Path(name)
        with os.fdopen(descriptor, "ab") as output:
            if can_fork() and not self._command and self._cwd == ROOT:
                self.process = Forked(flags, cwd=ROOT, env=environment, output=name, errors=name)
            else:
                command = [*(self._command or COOLTABLE), *flags]
                self.process = subprocess.Popen(command, cwd=self._cwd, env=environment, stdout=output, stderr=output)
        self.port = int(until(self._announced, 90)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=30, **PLAIN_HTTP)
        assert self.http.get("/health").status_code == 200
        return self

    def _announced(self):
        assert self.process.poll() is None, self.output
        return re.search(r"http://127\.0\.0\.1:(\d+)", self.output)

    @property
    def output(self):
        return self._output.read_text(errors="replace")

    def kill(self):
        self.process.kill()
        self.stop()

    def stop(self):
        self.process.terminate()
        self.process.wait(20)
        self.http.close()
        if self._output.exists():
            output = self.output
            self._output.unlink()
            assert "Traceback" not in output, output

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
