"""Importing this readies a process for `forked.py`, which then skips the work that every start of a server repeats."""

import gc
import tempfile
from contextlib import closing

import app.cli  # noqa: F401
from app.settings import Settings
from app.store.migrate import open_database
from app.web.server import configure
from tests.support.luck import seed_every_table

with tempfile.TemporaryDirectory() as folder, closing(open_database(f"{folder}/cooltable.db")) as database:
    configure(Settings(database=f"{folder}/cooltable.db", host="127.0.0.1"), database, 0)
seed_every_table()
gc.collect()
gc.freeze()
