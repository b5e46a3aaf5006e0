"""A Postgres that stands still. Clients here wait only as long as we promise."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psycopg

from app.store import watchdog
from app.store.migrate import open_database
from app.store.store import Store
from tests.support.group import Group
from tests.support.server import PLAIN_HTTP, Server, until

PROMISED_SECONDS = 10

HELD_COMMIT = """
CREATE FUNCTION held() RETURNS trigger LANGUAGE plpgsql AS
$$ BEGIN SET LOCAL lock_timeout = 0; PERFORM pg_advisory_xact_lock(7); RETURN NULL; END $$;
CREATE CONSTRAINT TRIGGER held AFTER INSERT ON transfers INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION held();
SELECT pg_advisory_lock(7)
"""


def test_everyone_is_refused_in_time_a_server_can_stop_and_play_resumes_with_a_retry_counted_once(postgres):
    address = postgres.new_database()
    with Server(address) as server, Server(address) as leaving, ThreadPoolExecutor(50) as threads:
        group = Group(server).start()
        server.http.timeout = httpx.Timeout(PROMISED_SECONDS)
        toss = {"id": "the same", "to": group.seat["Ben"]}
        with (
            psycopg.connect(address, autocommit=True) as holder,
            httpx.Client(base_url=leaving.url, headers=group.headers("GM"), **PLAIN_HTTP) as other,
        ):
            other.get(f"/t/{group.code}").raise_for_status()
            # The freeze catches this toss inside its COMMIT, which goes through after the server has given up on it.
            holder.execute(HELD_COMMIT)
            asked = [threads.submit(group.send, "Ana", "toss", **toss)]
            until(lambda: holder.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
            with postgres.frozen():
                threads.submit(other.get, f"/t/{group.code}")
                for _ in range(15):
                    asked.append(threads.submit(group.send, "Cy", "toss", to=group.seat["Dee"]))
                    asked.append(threads.submit(group.page, "Ben"))
                    asked.append(threads.submit(server.http.get, "/health"))
                leaving.process.terminate()
                leaving.process.wait(PROMISED_SECONDS)
                assert {each.result().status_code for each in asked} == {503}
        until(lambda: server.http.get("/health").status_code == 200)
        until(lambda: group.points("Ana", "Ben") == [2, 4])
        assert group.act("Ana", "toss", **toss) == group.act("Ana", "toss", **toss)
        group.act("Dee", "toss", to=group.seat["Cy"])
        assert group.points("Ana", "Ben", "Cy", "Dee") == [2, 4, 4, 2]


def test_work_that_outlasts_the_deadline_is_left_alone_while_postgres_answers(postgres):
    seconds = watchdog.SLOW_SECONDS + (watchdog.SILENT_TICKS + 4) * watchdog.TICK_SECONDS

    def slow(connection):
        return connection.exec_driver_sql(f"SELECT 1 FROM pg_sleep({seconds})").scalar()

    async def work():
        with closing(Store(open_database(postgres.new_database()))) as store:
            return await asyncio.gather(store.read_at_length(slow), store.write(slow))

    assert asyncio.run(work()) == [1, 1]
