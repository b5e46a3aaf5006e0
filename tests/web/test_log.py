import pytest

from tests.support.group import Group
from tests.support.server import Server


@pytest.mark.both_databases
def test_the_log_pages_past_lines_that_are_secret(group):
    tosses = [group.act("GM", "toss", to=group.seat["Ana"])["entry"] for _ in range(3)]
    for _ in range(105):
        group.act("GM", "prepare_threat", name="Dragon", cost=1)
    newest = group.log("Ana", limit=2)
    assert [entry["id"] for entry in newest + group.log("Ana", limit=1, before=newest[-1]["id"])] == tosses[::-1]
    assert len(group.log("GM")) == 100
    assert "GM tossed 1 to Ana" in group.page("Ana").text
    for query, status in (({"limit": 101}, 422), ({"limit": 0}, 422), ({"before": "e1"}, 404)):
        assert group.request("Ana", "GET", "/log", params=query).status_code == status


@pytest.mark.both_databases
def test_a_reason_given_later_shows_on_its_toss_until_undone(group):
    toss = group.act("Ana", "toss", to=group.seat["Ben"], reason="Pie")["entry"]
    reason = group.act("Ana", "set_reason", entry=toss, reason="Cake")["entry"]
    assert group.log("TV", before=reason)[0]["text"] == "Ana tossed 1 to Ben: “Cake”"
    group.act("GM", "undo", entry=reason)
    assert group.log("TV", before=reason)[0]["text"] == "Ana tossed 1 to Ben: “Pie”"


def test_a_blocked_undo_lists_what_is_in_its_way(group):
    threat = group.act("GM", "play_threat", cost=4)
    overcome = group.act("GM", "overcome_threat", threat=threat["created"])
    assert group.send("GM", "undo", entry=threat["entry"]).json()["blocking"] == [overcome["entry"]]
    group.act("GM", "undo", entry=threat["entry"], cascade=True)
    assert group.points("GM", "Ana", "held") == [20, 3, 0]


def test_the_log_says_when_the_gm_acted_for_a_player(group):
    group.act("GM", "toss", to=group.seat["Ben"], as_seat=group.seat["Ana"])
    assert group.log("Ben")[0]["text"] == "Ana tossed 1 to Ben (the GM acting for them)"


def test_the_schema_and_the_reference_page_list_every_open_action(group):
    schema = group.server.http.get("/openapi.json").json()
    body = schema["paths"]["/api/tables/{code}/actions"]["post"]["requestBody"]["content"]["application/json"]
    page = group.server.http.get("/docs").text
    for type in group.view("GM")["actions"] + group.view("Ana")["actions"]:
        assert type in body["schema"]["discriminator"]["mapping"]
        assert f"<code>{type}</code>" in page
    assert "https://" not in page


def test_the_gms_secrets_and_housekeeping_never_push_a_private_line_off_the_short_log(database):
    with Server(database) as server:
        group = Group(server).start()
        group.act("GM", "offer_compel", to=[group.seat["Ana"]], points=1, text="Pocket the seal", private=True)
        for number in range(22):
            group.act("GM", "prepare_threat", name="Dragon", cost=1)
            group.act("Ben", "save_roll", formula=f"d20+{number}")
            group.act("GM", "offer_compel", to=[group.seat["Ben"]], points=1, text="Run", private=True)
        assert "A private compel for Ana" in group.page("Ana", "/regions/log").text
        server.stop()
        server.start()
        assert "A private compel for Ana" in group.page("Ana", "/regions/log").text
        assert "compel" not in group.page("Cy", "/regions/log").text
