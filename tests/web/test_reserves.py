from tests.store.test_earlier_versions import resumed
from tests.support.group import pushes_until
from tests.support.war import War


def test_a_waiting_reserve_reaches_nobody_else_until_it_comes_on(server):
    war = War(server)
    ambush = war.act("GM", "add_army", name="Ambushers", troops=5000, secret=True)["created"]

    def sent_to(name, socket):
        pages = [war.page(name, path).text for path in ("", "/history", "/log", f"/battles/{war.battle()['id']}")]
        return str([*pages, war.view(name), war.log(name), pushes_until(socket, war.view()["revision"])])

    with war.socket("Ana") as phone, war.socket("TV") as tv:
        war.begin(reserves=[[], [ambush]]).fight()
        for seen in (sent_to("Ana", phone), sent_to("TV", tv)):
            assert "Farmers" in seen
            assert "Ambushers" not in seen
            assert ambush not in seen
        assert f'id="waiting-{ambush}"' in war.page("GM").text
        assert war.request("GM", "GET", "/battle/odds").status_code == 200
        war.move("GM", "bring_reserve", side=1, army=ambush)
        assert "Ambushers" in pushes_until(tv, war.view()["revision"])
    assert war.sides("armies", "Ana") == [war.armies[:1], [war.armies[1], ambush]]
    assert (war.sides("size"), war.sides("troops")) == ([5, 58], [600, 6000])
    withheld = war.request("GM", "GET", "/battle/odds")
    assert (withheld.status_code, withheld.json()["error"]) == (409, "too_large")


def test_a_battle_left_running_by_the_first_release_takes_a_reserve_and_finishes(tmp_path):
    with resumed("0.1.0", tmp_path) as group:
        before = group.view()
        battle, militia = before["battle"]["id"], before["armies"][0]["id"]
        reckoning = group.act("GM", "reckon", battle=battle, round=1)["entry"]
        group.act("GM", "bring_reserve", battle=battle, side=0, army=militia)
        group.act("GM", "correct_size", battle=battle, side=0, size=12)
        group.act("GM", "end_battle", battle=battle)
        group.act("GM", "close_battle", battle=battle)
        assert [army["troops"] for army in group.view()["armies"]] == [461, 400, 581, 630]
        group.act("GM", "undo", entry=reckoning, cascade=True)
        assert [group.view()[part] for part in ("battle", "armies")] == [before["battle"], before["armies"]]


def test_the_gms_console_outlasts_the_odds(server):
    war = War(server).begin()
    with war.socket("GM") as socket:
        pushes_until(socket, 1)
        corrected = war.move("GM", "correct_size", side=1, size=51)
        assert "battle-console" in pushes_until(socket, corrected["revision"])
    assert 'value="51"' in war.page("GM").raise_for_status().text
    assert "not worked out above Size 50" in war.page("GM", "/battle/odds").text
