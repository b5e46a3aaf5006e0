"""A host's limit on each table's log."""

from app.play import quota
from app.store.log_size import LogSize
from tests.support.group import Group
from tests.support.inside import ServerInside
from tests.support.server import Server, until


def test_a_full_table_refuses_moves_on_every_process_but_its_gm_can_still_wind_it_up(database):
    with Server(database, log_quota_mb=0.05) as server:
        group, neighbours = Group(server).start(), Group(server).start()
        toss = {"id": "stored in time", "to": group.seat["Ben"]}
        first = group.act("Ana", "toss", **toss)
        group.act("GM", "set_extras", liars_dice=True)
        contest = group.act("GM", "start_liars_dice", seats=[group.seat["Ana"], group.seat["Ben"]])["created"]
        for _ in range(30):
            group.send("Ana", "propose_twist", text="é" * 2000, price=1)
        until(lambda: group.send("GM", "edit_seat", seat=group.seat["Cy"], starting_points=3).is_error)
        refused = group.send("Ana", "toss", to=group.seat["Ben"])
        assert (refused.status_code, refused.json()["error"]) == (409, "table_full")
        assert "0.05 MB" in refused.json()["message"]
        assert group.act("Ana", "toss", **toss) == first
        neighbours.act("Ana", "toss", to=neighbours.seat["Ben"])

        with Server(database, log_quota_mb=0.05) as group.server:
            assert group.send("GM", "toss", to=group.seat["Ben"]).json() == refused.json()
            assert group.points("Ana", "Ben") == [2, 4]
            group.act("Ana", "pause")
            group.act("GM", "resume")
            link = {"link": group.made["recovery_key"]}
            assert group.server.http.post(f"/t/{group.code}/link", data=link).status_code == 303
            group.act("GM", "end_liars_dice", contest=contest)
            assert group.request("GM", "GET", "/export").status_code == 200
            assert group.request("GM", "DELETE").status_code == 204


def test_past_the_spare_room_only_the_gm_gets_in(tmp_path, monkeypatch):
    with ServerInside(tmp_path / "cooltable.db") as server:
        group = Group(server)
        full = quota.Quota(0.001, LogSize(10**9, 1000))
        check = quota.Quota.check
        monkeypatch.setattr(quota.Quota, "check", lambda _, change: check(full, change))
        assert server.http.post(f"/t/{group.code}/knock", data={"seat": group.seat["Ana"]}).status_code == 409
        group.act("Ana", "pause")
        monkeypatch.setattr(quota, "SPARE_BYTES", 0)
        group.act("GM", "resume")
        assert group.send("GM", "resume").is_error
        assert group.send("Ana", "pause").json()["error"] == "table_full"
        assert group.request("GM", "POST", "/keys", json={"seat": group.seat["Ana"]}).status_code == 409
        answers = []
        for _ in range(6):
            server.http.cookies.clear()
            answers.append(server.http.post(f"/t/{group.code}/link", data={"link": group.made["recovery_key"]}))
        assert [answer.status_code for answer in answers] == [303] * 5 + [409]
        assert group.request("GM", "GET", "/export").status_code == 200
