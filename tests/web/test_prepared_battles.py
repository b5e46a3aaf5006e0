"""Battles saved in secret, and started on another day."""

import re

from tests.support.group import pushes_until
from tests.support.war import War

RAID = {"side": 0, "factor": "earth", "text": "Open the sluices"}


def prepare(war, **fields):
    return war.act("GM", "prepare_battle", **{"name": "The Ford", "armies": war.armies, **fields})["created"]


def refusal(war, type, by="GM", **fields):
    before = war.view()
    reply = war.send(by, type, **fields)
    assert war.view() == before
    return reply.status_code, reply.json()["message"]


def test_a_prepared_battle_starts_with_todays_troops_and_is_undone_whole(server):
    war = War(server)
    elves, ogres = (
        war.act("GM", "add_army", name=name, troops=200, secret=True)["created"] for name in ("Elves", "Ogres")
    )
    commanders = [war.seat["Ana"], war.seat["Ben"]]
    id = prepare(
        war, allies=[[elves], []], reserves=[[], [ogres]], factors={"earth": 1}, missions=[RAID], commanders=commanders
    )
    war.act("GM", "recruit", army=war.armies[1], troops=600)
    war.act("GM", "remove_seat", seat=war.seat["Ben"])
    odds = war.request("GM", "GET", f"/prepared_battles/{id}/odds").json()
    assert (odds["sizes"], odds["strengths"]) == ([5, 10], [0, 1])

    before = war.view()
    started = war.act("GM", "start_battle", prepared=id)
    assert started["created"] == war.battle()["id"]
    assert war.sides("armies", "Ana") == [[war.armies[0], elves], [war.armies[1]]]
    assert (war.sides("troops"), war.sides("size")) == ([800, 1600], [5, 10])
    assert war.sides("commander") == [war.seat["Ana"], war.seat["GM"]]
    assert [{key: each[key] for key in RAID} for each in war.battle("Ana")["missions"]] == [RAID]
    assert war.view()["prepared_battles"] == [before["prepared_battles"][0] | {"fought": True}]
    assert "Ogres" not in war.page("Ana").text + war.page("TV").text + str(war.view("Ana")) + str(war.log("Ana"))
    assert refusal(war, "start_battle", prepared=id)[0] == 409

    war.act("GM", "undo", entry=started["entry"])
    assert all(war.view()[key] == before[key] for key in ("battle", "armies", "prepared_battles"))


def test_the_refusal_says_which_army_is_gone(server):
    war = War(server)
    ogres = war.act("GM", "add_army", name="Ogres", troops=50)["created"]
    id = prepare(war, reserves=[[ogres], []])
    war.act("GM", "edit_army", army=ogres, name="Trolls")
    war.act("GM", "remove_army", army=ogres)
    gone = "Trolls was disbanded. Edit The Ford to choose its armies again."
    assert refusal(war, "start_battle", prepared=id) == (409, gone)
    assert gone in war.page("GM").text

    war.act("GM", "edit_prepared_battle", prepared=id, name="The Weir", armies=war.armies)
    war.act("GM", "edit_army", army=war.armies[0], troops=0)
    assert refusal(war, "start_battle", prepared=id)[1].startswith("Soldiers has no troops left.")
    war.act("GM", "remove_prepared_battle", prepared=id)
    assert refusal(war, "start_battle", prepared=id)[0] == 404


def test_bad_set_ups_are_refused(server):
    war = War(server)
    first, second = war.armies
    id, named = prepare(war), {"name": "The Weir", "armies": war.armies}
    assert refusal(war, "prepare_battle", **named, allies=[[second], []])[0] == 409
    assert refusal(war, "prepare_battle", **named, reserves=[[first], []])[0] == 409
    assert refusal(war, "prepare_battle", **named, location="nowhere")[0] == 404
    assert refusal(war, "prepare_battle", **named, missions=[RAID] * 13)[0] == 422
    assert refusal(war, "prepare_battle", armies=war.armies)[0] == 422
    assert refusal(war, "prepare_battle", "Ana", **named)[0] == 403
    assert refusal(war, "start_battle", prepared=id, scale=2)[0] == 422
    assert refusal(war, "start_battle")[0] == 422


def test_play_offers_a_battle_at_its_location_until_it_is_fought(server):
    war = War(server)
    ford = war.act("GM", "add_location", name="Ford")["created"]
    id = prepare(war, location=ford)

    def is_offered():
        return f'id="battle-here-{id}"' in war.page("GM").text

    assert not is_offered()
    war.act("GM", "enter_location", location=ford)
    assert is_offered()
    war.act("GM", "start_battle", prepared=id)
    war.move("GM", "end_battle", winner=0)
    war.move("GM", "close_battle")
    assert not is_offered()
    war.act("GM", "delete_location", location=ford)
    assert war.view()["prepared_battles"][0]["location"] is None


def test_others_see_the_same_table_whatever_the_gm_has_prepared(server):
    """The twin spends the same revisions on another secret, so that only a leak can tell the two apart."""
    war, twin = War(server), War(server)
    with war.socket("Ana") as socket:
        pushes_until(socket, war.view()["revision"])
        new = {"armies": [war.armies[0], "new"], "new_names": {"1": "Ogres"}, "new_troops": {"1": 70}}
        id = prepare(war, **new, missions=[RAID])
        war.act("GM", "edit_prepared_battle", prepared=id, name="The Weir", armies=war.armies, missions=[RAID])
        pushed = pushes_until(socket, war.act("GM", "edit_table", name="Friday")["revision"])
    assert not re.search(f"Ogres|The Ford|The Weir|sluices|{id}", pushed)
    for name in ("Gas", "Fog"):
        twin.act("GM", "prepare_threat", name=name, cost=1)
    twin.act("GM", "edit_table", name="Friday")

    def seen(table, by):
        told = [table.view(by), [line["text"] for line in table.log(by)], table.page(by).text.count("<")]
        return str(told).replace(table.code, "").replace(table.armies[0][-4:], "")

    for by in ("Ana", "TV"):
        assert seen(war, by) == seen(twin, by)
    for path in (f"/prepared-battles/{id}", f"/prepared-battles/{id}/odds", "/lists/prepared-battles?part=1"):
        assert war.page("Ana", path).status_code == war.page("Ana", path.replace(id, "b1")).status_code == 403
