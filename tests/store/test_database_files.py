"""The files on the host's disk: who may read them, and what is said when they are not as they should be."""

import os
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from app.store.backup import back_up
from app.store.database import CannotOpen
from app.store.migrate import open_database
from tests.store.test_migrations import next_release
from tests.support.server import ROOT

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions and signals")

# The real command, held at the point where its copy is written but not yet in place.
HELD_BACKUP = """
import sys
from app import cli
from app.store import backup
backup._settle = lambda draft: (print("copied", flush=True), sys.stdin.read())
cli.main()
"""


def modes(folder):
    return {path.name: stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}


@posix
def test_new_and_existing_files_are_for_their_owner_only(tmp_path):
    file = tmp_path / "data/live.db"
    open_database(str(file))
    assert modes(tmp_path) == {"data": 0o700}
    migrations = next_release(tmp_path)
    with closing(open_database(str(file), migrations)) as database, database.writing():
        private = modes(file.parent)
        assert (len(private), set(private.values())) == (4, {0o600})
    with closing(sqlite3.connect(file)) as earlier_server:
        earlier_server.execute("UPDATE tables SET demo = 0")
        earlier_server.commit()
        for path in file.parent.iterdir():
            path.chmod(0o644)
        open_database(str(file), migrations)
        assert modes(file.parent) == private


def test_an_empty_file_is_mentioned_and_a_journal_beside_it_is_saved(tmp_path, caplog):
    file, journal = tmp_path / "live.db", tmp_path / "live.db-wal"
    open_database(str(file))
    assert not caplog.text
    file.write_bytes(b"")
    journal.write_bytes(b"the last moves")
    with pytest.raises(CannotOpen, match="once held tables"):
        open_database(str(file))
    with pytest.raises(CannotOpen, match="empty file"):
        back_up(str(file), tmp_path / "backup.db")
    assert journal.read_bytes() == b"the last moves"
    journal.unlink()
    open_database(str(file))
    assert "was an empty file" in caplog.text


@posix
def test_a_disk_that_cannot_have_a_write_ahead_log_is_mentioned(tmp_path, caplog, monkeypatch):
    connect = sqlite3.dbapi2.connect

    def without_shared_memory(file, **options):
        return connect(f"file:{file}?vfs=unix-dotfile", uri=True, **options)

    monkeypatch.setattr(sqlite3.dbapi2, "connect", without_shared_memory)
    open_database(str(tmp_path / "live.db"))
    assert "cannot keep a write-ahead log" in caplog.text


@posix
@pytest.mark.parametrize("end", ["kill", "terminate"])
def test_a_backup_that_is_ended_leaves_no_copy_for_good_and_a_running_one_is_left_alone(tmp_path, end):
    live, folder = str(tmp_path / "live.db"), tmp_path / "backups"
    open_database(live)
    folder.mkdir()
    command = [sys.executable, "-c", HELD_BACKUP, "backup", folder, "--database", live]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as held:
        assert held.stdout.readline() == b"copied\n"
        back_up(live, folder / "beside.db")
        (draft,) = folder.glob(".*/*.db")
        getattr(held, end)()
        held.wait(20)
    assert draft.exists() == (end == "kill")
    back_up(live, folder / "next.db")
    assert modes(folder) == {"beside.db": 0o600, "next.db": 0o600}
