"""Play tonight's form, and its hints."""

import re

import pytest

from app.rules.fight.fight import Fight
from app.rules.kits.heroes import heroes_in_play
from app.rules.scene.locations import Location
from app.rules.tonight.evening import set_up_evening
from app.views.look import Look
from app.views.tonight.hints import hint
from tests.rules.tabletop import Tabletop
from tests.support.server import Server

EVENING = {"starter": "lantern_ford", "game": "excursion"}


def test_a_wrong_password_keeps_what_was_chosen_and_makes_no_table(tmp_path):
    with Server(tmp_path / "a.db", password="open sesame") as server:
        refused = server.http.post("/tables/tonight", data={**EVENING, "password": "guess"})
        assert (refused.status_code, "set-cookie" in refused.headers) == (403, False)
        assert re.findall(r'name="(?:starter|game)" value="(\w+)" checked', refused.text) == list(EVENING.values())
        assert re.search(r'role="alert">[^<]*password', refused.text)
        assert server.http.post("/tables/tonight", data={**EVENING, "password": "open sesame"}).status_code == 303


@pytest.mark.parametrize("wrong", [{"starter": "dragon"}, {"game": "magic_world"}])
def test_an_adventure_or_a_game_that_is_not_on_offer_is_refused_on_the_home_page(server, wrong):
    refused = server.http.post("/tables/tonight", data={**EVENING, **wrong})
    assert (refused.status_code, "Make the table" in refused.text, 'role="alert">' in refused.text) == (422, True, True)


def test_the_hints_keep_up_with_play_until_they_are_put_away():
    table = Tabletop()
    table.change(lambda draft: set_up_evening(draft, "drowned_tower", "hack"))
    assert table.refused("GM", "undo", entry=table.entry).status == 409
    rooms = table.reader.all(Location)

    def after(type, **fields):
        table.act("GM", type, **fields)
        shown = hint(Look(table.state, table.viewers["GM"]))
        return shown and shown.about

    assert after("enter_location", location=rooms[0].id) == "start"
    table.act("Ben", "take_hero", hero=heroes_in_play(table.reader)[0].id)
    choosing = hint(Look(table.state, table.viewers["GM"])).choosing
    assert ("Ana" in choosing, "Ben" in choosing) == (True, False)
    assert after("start_session") == "toss"
    assert after("enter_location", location=rooms[1].id) == "ask"
    assert after("start_fight") == "fight"
    assert after("end_fight", fight=table.reader.newest(Fight).id) == "ask"
    assert after("show_hint", step=3) == "fight"
    assert after("enter_location", location=rooms[-1].id) == "ending"
    assert after("show_hint") is None
