"""Backups, and the commands for whoever runs a server."""

import asyncio
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from app import cli
from app.play.tables import DEMO_SECONDS, Tables
from app.play.upkeep import Upkeep
from app.store import table_list
from app.store.migrate import open_database
from app.store.store import Store
from tests.support.campaign import Campaign, Returned, exported
from tests.support.crowd import Crowd
from tests.support.group import PLAYERS, Group
from tests.support.server import Server, stored_rows


@pytest.fixture
def cooltable(monkeypatch, capsys):
    """Runs the command in this process, which to a server is another one. Gives its exit status and output."""

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["cooltable", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return ended.value.code, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("server", "database"), [("sqlite", "postgres"), ("postgres", "sqlite")], indirect=["server", "database"]
)
def test_a_backup_taken_under_load_restores_whole_on_the_other_database(server, group, database, cooltable, tmp_path):
    campaign, file = Campaign(server), tmp_path / "backup.db"
    with Crowd(group, [server]) as crowd:
        crowd.plays_on()
        answered = {entry for entry, _, _ in crowd.tosses}
        assert cooltable("backup", file, "--database", server.database)[0] == 0
        crowd.plays_on()
    assert cooltable("restore", file, "--database", database)[0] == 0
    assert stored_rows(database) == stored_rows(file)
    original = exported(campaign)
    with Server(database) as restored:
        group.server = campaign.server = restored
        assert exported(campaign) == original
        # An import audits every balance against the log, so a torn copy would be refused.
        whole = exported(group)
        Returned(restored, whole)
        assert whole.count(b'"logged_as":"toss"') >= len(answered)
        assert sum(group.points(*PLAYERS)) == 12
        group.act("GM", "toss", to=group.seat["Ana"])


def test_backup_and_restore_never_overwrite_and_say_what_is_wrong(sqlite_server, cooltable, tmp_path):
    Group(sqlite_server)
    live = ("--database", sqlite_server.database)
    assert cooltable("backup", tmp_path, *live)[0] == 0
    (backup,) = tmp_path.iterdir()
    (tmp_path / "cut.db").write_bytes(backup.read_bytes()[:50_000])
    (tmp_path / "notes.txt").write_text("Not a database at all. " * 20)
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    new = ("--database", tmp_path / "new.db")
    for words, cause in (
        (("backup", backup, *live), "already there"),
        (("backup", tmp_path / "no/folder.db", *live), "No such file"),
        (("backup", tmp_path / "b.db", *new), "There is no database"),
        (("tables", "--database", tmp_path / "other.db"), "not a Cooltable database"),
        (("restore", backup, *live), "has tables"),
        (("restore", tmp_path / "cut.db", *new), "malformed"),
        (("restore", tmp_path / "notes.txt", *new), "not a database"),
        (("restore", tmp_path / "other.db", *new), "not a Cooltable database"),
        (("gm-link", "XXXXXX", *live), "No table has that code"),
    ):
        status, said = cooltable(*words)
        assert (status, said.count("\n"), cause in said) == (1, 1, True), said
    assert {path.name for path in tmp_path.iterdir()} == {backup.name, "cut.db", "notes.txt", "other.db"}


def test_a_host_lists_a_table_lets_its_gm_back_in_and_deletes_it(server, cooltable):
    group, live = Group(server, name="Lost keys"), ("--database", server.database)
    assert cooltable("tables", *live)[1].splitlines()[1].split()[::3] == [group.code, "5"]

    link = cooltable("gm-link", group.code.lower(), "--public-url", "https://table.test/play", *live)[1].strip()
    assert link.startswith(f"https://table.test/play/t/{group.code}/link#")
    opened = server.http.post(f"/t/{group.code}/link", data={"link": link})
    server.http.cookies.clear()
    assert opened.headers["location"] == f"/t/{group.code}?as={group.seat['GM']}"
    assert server.http.post(f"/t/{group.code}/link", data={"link": group.made["recovery_key"]}).status_code == 401

    assert cooltable("delete", group.code, "--yes", *live) == (0, f"Deleted Lost keys ({group.code}).\n")
    assert group.request("GM", "GET").status_code == 401
    assert group.code not in cooltable("tables", *live)[1]


def test_a_postgres_database_that_is_not_there_yet_is_made(postgres):
    open_database(postgres.address("not there")).close()
    assert stored_rows(postgres.address("not there"), "tables") == {"tables": 0}


def test_only_demos_left_for_a_day_are_cleared_away(database):
    async def clear():
        with closing(Store(open_database(database))) as store:
            long_ago = Tables(store, clock=lambda: time.time() - DEMO_SECONDS - 60)
            await long_ago.create("Abandoned", "pool", demo=True)
            await long_ago.create("An old campaign", "pool")
            await Tables(store).create("Today's demo", "pool", demo=True)
            upkeep = asyncio.create_task(Upkeep(Tables(store)).run())
            while len(left := await store.read(table_list.listing)) == 3:
                await asyncio.sleep(0.02)
            upkeep.cancel()
            return [table.name for table in left]

    assert asyncio.run(asyncio.wait_for(clear(), 60)) == ["Today's demo", "An old campaign"]
