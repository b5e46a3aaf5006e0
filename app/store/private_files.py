"""A database holds every secret, so only its owner may read it, or any copy of it."""

import glob
import logging
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

log = logging.getLogger("cooltable.store")

_DRAFT_FOLDER = ".cooltable-"
_DRAFT = "backup.db"


def create(file: Path) -> None:
    """If it is not there yet. SQLite gives its -wal and -shm files the same permissions."""
    file = file.resolve()
    file.parent.mkdir(0o700, parents=True, exist_ok=True)
    # One that exists is never opened: closing it would drop the locks that SQLite holds in this process.
    with suppress(FileExistsError):
        file.touch(0o600, exist_ok=False)


def keep_private(file: Path) -> None:
    """The database and all that lies beside it. On Windows, the folder's permissions decide."""
    if os.name == "nt":
        return
    real = file.resolve()
    copies = file.parent.glob(f"{glob.escape(file.name)}.schema-*.bak")
    for each in (real, Path(f"{real}-wal"), Path(f"{real}-shm"), *copies):
        try:
            if (mode := each.stat().st_mode) & 0o077:
                each.chmod(mode & 0o700)
        except FileNotFoundError:
            continue
        except OSError as error:
            log.warning("Other users may be able to read %s, and that cannot be changed: %s.", each, error.strerror)


@contextmanager
def draft_in(parent: Path) -> Iterator[Path]:
    """A name for a working copy, in a hidden folder. Those left by killed processes are cleared away first."""
    for left in parent.glob(f"{_DRAFT_FOLDER}*"):
        with suppress(OSError, sqlite3.Error):
            # A draft is only made once its folder is claimed, and a claim ends with its process.
            if not left.is_symlink() and (left / _DRAFT).exists():
                _claim(left).close()
                shutil.rmtree(left)
    with TemporaryDirectory(dir=parent, prefix=_DRAFT_FOLDER) as folder, closing(_claim(Path(folder))):
        yield Path(folder) / _DRAFT


def _claim(folder: Path) -> sqlite3.Connection:
    """SQLite's file lock is one that works on every system."""
    connection = sqlite3.connect(folder / "claim", timeout=0)
    try:
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        connection.close()
        raise
    return connection
