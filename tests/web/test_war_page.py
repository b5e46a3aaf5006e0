import html
import re

import pytest

from app.play.battle.war import MOST_EVENTS
from tests.support.campaign import Returned
from tests.support.server import ROOT
from tests.support.war import War


def words(markup):
    return " ".join(html.unescape(re.sub(r"<time.*?</time>|<[^>]+>", " ", markup)).split())


def rows(page, army):
    table = re.search(rf'id="war-{army}".*?<tbody>(.*?)</tbody>', page, re.S)[1]
    return [words(row) for row in table.split("</tr>")[:-1]]


def finish(war):
    war.move("GM", "end_battle", winner=0)
    war.move("GM", "close_battle")


@pytest.mark.both_databases
def test_each_armys_figures_add_up_through_battles_recruiting_and_corrections(server):
    war = War(server)
    soldiers, farmers = war.armies
    guard = war.act("GM", "add_army", name="Guard", troops=300)["created"]
    war.act("GM", "recruit", army=farmers, troops=-1, reason="<b>Flu</b>")
    war.act("GM", "undo", entry=war.act("GM", "recruit", army=soldiers, troops=55)["entry"])
    war.begin().fight()
    war.act("GM", "recruit", army=guard, troops=99)
    war.move("GM", "bring_reserve", side=0, army=guard)
    for by, text, outcome in (
        ("Cy", "Burn the mill", "won"),
        ("Cy", "Parley", "lost"),
        ("Ben", "Nap", "called_off"),
        ("Ana", "Spy", "tied"),
    ):
        mission = war.move(by, "add_mission", side=0, factor="heaven", text=text)["created"]
        war.act("GM", "resolve_mission", mission=mission, outcome=outcome)
    finish(war)
    war.act("GM", "edit_army", army=soldiers, troops=700)
    war.act("GM", "remove_army", army=farmers)
    page = war.page("Dee", "/war").text
    assert rows(page, soldiers) == ["Start 600", "1 Beat Farmers 514 −86", "2 Changed by the GM 700 +186"]
    assert rows(page, guard) == ["Start 300", "1 Recruited 399 +99", "2 Beat Farmers , as a reserve 399"]
    assert rows(page, farmers)[1:] == ["1 Lost troops <b>Flu</b> 999 −1", "2 Lost to Soldiers and Guard 799 −200"]
    assert "Last seen with 799 troops" in words(page)
    assert re.search(r"Missions Ana Spy .* Tied Cy Burn the mill .* Won Parley .* Lost", words(page))
    assert "Nap" not in words(page)
    assert "See the war" in war.page("Dee", "/history").text


def test_a_long_war_comes_a_stretch_at_a_time(server):
    war = War(server)
    army = war.armies[0]
    for _ in range(MOST_EVENTS + 2):
        war.act("GM", "recruit", army=army, troops=1)
    page = war.page("Ana", "/war").text
    assert (rows(page, army)[0], len(rows(page, army))) == ("Start 602", MOST_EVENTS + 1)
    earlier = war.page("Ana", "/war?before=" + re.search(r"before=(\d+)", page)[1]).text
    assert rows(earlier, army) == ["Start 600", "1 Recruited 601 +1", "2 Recruited 602 +1"]
    assert war.page("Ana", f"/war?before={10**30}").status_code == 422


def test_the_first_releases_battles_are_in_the_war(server):
    page = Returned(server, (ROOT / "tests/fixtures/0.1.0.export.json").read_bytes()).page("GM", "/war").text
    assert "Start 600 1 Beat Oda’s Reavers 500 −100" in words(page)
    assert "Cy Open the sluices" in words(page)
