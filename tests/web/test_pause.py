import sqlalchemy as sa

from app.store.database import Database
from tests.support.group import Group, pushes_until


def test_nothing_stored_or_sent_says_who_paused(server):
    group = Group(server)
    with group.socket("GM") as socket:
        socket.recv(timeout=20)
        reply = group.act("Cy", "pause", id="telltale")
        pushed = pushes_until(socket, reply["revision"])
    assert "Let’s pause" in pushed
    assert "Cy" not in pushed
    assert group.seat["Cy"] not in pushed
    database = Database(server.database)
    with database.reading() as connection:
        query = sa.text("SELECT * FROM log_entries WHERE table_code = :code AND revision = :revision")
        row = str(connection.execute(query, {"code": group.code, "revision": reply["revision"]}).one())
    database.close()
    assert "pause" in row
    assert all(clue not in row + server.output for clue in (group.seat["Cy"], "telltale"))


def test_pausing_again_changes_nothing_and_play_is_not_refused(group):
    first = group.act("Ana", "pause")
    assert group.act("Ben", "pause") == first
    group.act("Ana", "toss", to=group.seat["Ben"])
    assert group.view("TV")["paused"]
    assert group.send("GM", "undo", entry=first["entry"]).status_code == 409
    assert group.send("Ana", "resume").status_code == 403
    group.act("GM", "resume")
    assert not group.view("TV")["paused"]


def test_a_late_retry_of_a_resume_that_did_nothing_cannot_lift_a_pause(group):
    first = group.act("GM", "resume", id="early")
    group.act("Ana", "pause")
    assert group.act("GM", "resume", id="early") == first
    assert group.view()["paused"]


def test_a_late_retry_of_a_pause_does_not_pause_a_resumed_game(group):
    seen = group.view()["revision"]
    group.act("Ben", "toss", to=group.seat["Ana"])
    first = group.act("Ana", "pause", seen=seen)
    resumed = group.act("GM", "resume")
    assert group.act("Ana", "pause", seen=seen) == first
    assert not group.view()["paused"]
    for fields in ({"seen": first["revision"]}, {"seen": resumed["revision"] + 1000}, {}):
        group.act("Ana", "pause", **fields)
        assert group.view()["paused"]
        group.act("GM", "resume")


def test_the_pages_of_a_table_come_covered_while_it_is_paused(group):
    pages = ("/log", "/history", "/recaps/1")
    assert not any("Let’s pause" in group.page("Ana", path).text for path in pages)
    group.act("Ben", "pause")
    assert all("Let’s pause" in group.page("Ana", path).text for path in pages)
