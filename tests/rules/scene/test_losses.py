import pytest

from app.rules.scene.locations import Location
from tests.rules.scene.test_locations import give_picture
from tests.rules.scene.test_scenarios import SALT_MILL, Running


def asked(table, type, **fields):
    return " ".join(table.act("GM", type, **fields).warnings)


def test_deleting_a_scenario_names_all_that_goes_with_it(lobby):
    raid = Running(lobby, "# Raid\n:: Weir\n3 Dogs [1]\n:: Mill")
    raid.enter("Weir")
    give_picture(lobby, raid.location("Mill").id)
    raid.act("reveal_line", "Dogs")
    raid.act("tick_resilience", "Dogs")
    assert asked(lobby, "delete_scenario", scenario=raid.id) == (
        "Delete Raid? You would lose 4 lines of notes, 2 locations (Weir and Mill), 1 picture, 1 reveal"
        " and the ticks on 1 line. The party is in Weir now."
    )


@pytest.mark.parametrize("edit", [{}, {"notes": "Eels"}, {"rank": 9}, {"name": "Manor"}])
def test_a_starter_is_asked_about_only_once_it_has_been_changed(lobby, edit):
    id = lobby.act("GM", "add_scenario", starter="drowned_tower").created
    lobby.act("GM", "edit_location", location=lobby.reader.newest(Location).id, **edit)
    assert bool(asked(lobby, "delete_scenario", scenario=id)) == bool(edit)


def test_deleting_a_location_asks_only_if_there_is_more_to_it_than_a_name(lobby):
    bare = lobby.act("GM", "add_location", name="Moor").created
    assert asked(lobby, "delete_location", location=bare) == ""
    weir = lobby.act("GM", "add_location", name="Weir", theme="Wet", notes="Eels").created
    give_picture(lobby, weir)
    lobby.act("GM", "enter_location", location=weir)
    question = "Delete Weir? You would lose its theme, notes and picture. The party is there now."
    assert asked(lobby, "delete_location", location=weir) == question


def test_rewriting_notes_names_the_lines_that_lose_what_play_did(lobby):
    mill = Running(lobby)
    mill.enter("Mill")
    mill.act("reveal_line", "Oda")
    mill.act("tick_uses", "Bolts")
    for hits in (1, -1):
        mill.act("tick_resilience", "Oda", hits=hits)
    assert asked(lobby, "edit_scenario", scenario=mill.id, text=SALT_MILL + ":: Jetty") == ""
    assert asked(lobby, "edit_scenario", scenario=mill.id, text=SALT_MILL.replace("Oda", "Ida")) == (
        "Lines that you changed or removed would go off the screens: “Oda, Smuggler”."
    )
    assert asked(lobby, "edit_scenario", scenario=mill.id, text=SALT_MILL.replace("|Bolts", ": Unarmed")) == (
        "Lines that you changed or removed would lose their ticks: “Ida: Bolts”."
    )


def test_rewriting_a_heading_keeps_a_name_given_since(lobby):
    notes = Running(lobby, ":: Weir")
    assert asked(lobby, "edit_scenario", scenario=notes.id, text=":: Weir, wet") == ""
    lobby.act("GM", "edit_location", location=notes.location("Weir").id, name="The Falls")
    assert asked(lobby, "edit_scenario", scenario=notes.id, text=":: Weir, dry") == ""
    assert notes.location("The Falls").concept == "dry"


def test_a_picture_asks_before_old_ones_are_cleared_for_good(lobby):
    weir = lobby.act("GM", "add_location", name="Weir").created
    assert not give_picture(lobby, weir, 25_000_000).warnings
    assert "1 picture that you removed or replaced" in give_picture(lobby, weir, 25_000_000).warnings[0]
