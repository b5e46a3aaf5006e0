"""Importing this does the work that every start of a server repeats. `forked.py` forks from a process that has."""

import gc
import tempfile
from contextlib import closing

import app.cli  # noqa: F401
from app.settings import Settings
from app.store.migrate import open_database
from app.web.server import configure

with tempfile.TemporaryDirectory() as folder, closing(open_database(f"{folder}/cooltable.db")) as database:
    configure(Settings(database=f"{folder}/cooltable.db", host="127.0.0.1"), database, 0)
gc.collect()
gc.freeze()
