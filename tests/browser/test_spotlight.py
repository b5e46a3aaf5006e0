"""A war on the TV: banners, a reserve, and a mission with its fight and its roll."""

from playwright.sync_api import expect

from tests.support.screens import caught_up, violations
from tests.support.war import War

PLAN = ("Swim the moat by night, climb the old drain and burn their siege towers before the dawn watch. " * 4)[
    :299
] + "!"
ALLIES = ("The Free Companies of the Western March", "Rangers", "Knights of the Dawn", "Hill Clans")
CUT = """[...document.querySelectorAll('.stage .force, .stage .coalition b, .mission-card, .stage-takeover')]
  .filter((part) => part.scrollHeight > part.clientHeight + 6 || part.scrollWidth > part.clientWidth + 1)
  .map((part) => part.className || part.textContent)"""


def test_a_mission_is_played_as_a_scene(server, screens):
    war = War(server)
    allies = [war.act("GM", "add_army", name=name, troops=100)["created"] for name in ALLIES]
    reserve = war.act("GM", "add_army", name="Riders of the North", troops=400)["created"]
    war.act("GM", "start_session")
    war.act("GM", "play_threat", name="Siege towers", cost=1)
    war.begin(allies=[allies, []]).fight()
    tv, gm = screens.open(war, "TV", (1280, 720)), screens.open(war, "GM")

    def shows(selector, words):
        caught_up(war, tv)
        expect(tv.locator(selector)).to_be_visible()
        expect(tv.locator(selector)).to_contain_text(words)
        assert tv.evaluate(CUT) == []

    war.move("GM", "bring_reserve", side=0, army=reserve)
    shows(".herald", "Riders of the North")
    expect(tv.locator(".coalition li")).to_have_count(6)
    expect(tv.locator(".stage-threat")).to_be_in_viewport()

    mission = war.move("Ana", "add_mission", side=0, factor="earth", text=PLAN)["created"]
    war.act("Ben", "join_mission", mission=mission)
    gm.get_by_role("button", name="Spotlight", exact=True).click()
    shows(".mission-card", PLAN)

    gm.get_by_role("button", name="Start its fight").click()
    shows(".mission-brief", PLAN)
    expect(tv.locator("#stage-order .melee-row")).to_have_count(2)

    asking = {"seats": [war.seat["Ana"], war.seat["Ben"]], "against_formula": "d20", "against_faces": [12]}
    ask = war.act("GM", "ask_roll", text=PLAN, mission=mission, **asking)["created"]
    roll = war.act("Ana", "answer_ask", ask=ask, formula="d20", faces=[12])["created"]
    shows(".mission-brief .lit", "Tied")
    war.act("Ana", "boost", roll=roll)
    shows(".mission-brief .lit", "Won")
    war.act("GM", "close_ask", ask=ask)
    war.act("GM", "end_fight", fight=war.view()["fight"]["id"])
    shows(".mission-card .lit", "Won")
    assert violations(tv) == []

    gm.locator("#missions button.primary", has_text="Won").click()
    shows(".spectacle", "Farmers")
