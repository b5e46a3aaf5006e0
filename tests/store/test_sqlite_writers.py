"""SQLite has one writer at a time, and this process's writers take turns at it."""

import asyncio
from contextlib import closing

import sqlalchemy as sa

from app.play import entering
from app.play.tables import Tables
from app.store.migrate import open_database
from app.store.store import Store


def test_moves_and_a_run_of_writes_take_turns_and_never_meet_at_sqlites_lock(tmp_path):
    database = open_database(str(tmp_path / "cooltable.db"))
    # With no patience, any meeting at the lock is an error.
    sa.event.listen(database.engine, "connect", lambda connection, _: connection.execute("PRAGMA busy_timeout=0"))

    async def play():
        with closing(Store(database)) as store:
            tables = Tables(store)
            made = await tables.create("Tuesday", "pool")
            table = await tables.find(made.code)

            async def move():
                for _ in range(30):
                    await entering.grant(table, made.seat, "key")

            async def write():
                while not moving.done():
                    await store.write(lambda connection: connection.exec_driver_sql("UPDATE tables SET demo = 0"))

            moving = asyncio.create_task(move())
            await asyncio.gather(moving, write(), write(), write())
            return table.state.revision

    assert asyncio.run(asyncio.wait_for(play(), 60)) == 31


def test_a_commit_waits_for_the_disk_itself(tmp_path):
    with closing(open_database(str(tmp_path / "cooltable.db"))) as database, database.reading() as connection:
        names = ("journal_mode", "synchronous", "fullfsync")
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names] == ["wal", 2, 1]
