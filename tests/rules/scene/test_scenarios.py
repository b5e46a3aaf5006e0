from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules.scene.exporting import played_notes
from app.rules.scene.importing import add_scenario
from app.rules.scene.locations import Location, current_location
from app.rules.scene.notes.reader import read_notes
from app.rules.scene.notes.script import script_of
from app.rules.scene.scenario import Reveal, Scenario, Wear, running_scenario
from app.rules.scene.secrecy import Secrecy
from app.rules.scene.starters import STARTER_NOTES
from app.rules.scene.ticking import tracks, wear_on
from tests.rules.tabletop import Tabletop

SALT_MILL = (Path(__file__).parents[2] / "cases" / "notes.txt").read_text(encoding="utf-8")


class Running:
    """A scenario at a table, whose lines are named by how they begin."""

    def __init__(self, table, text=SALT_MILL):
        self.table = table
        self.id = table.act("GM", "add_scenario", text=text).created

    @property
    def scenario(self):
        return self.table.reader.need(Scenario, self.id)

    def piece(self, start):
        pieces = self.scenario.script.pieces.values()
        return next(each for each in pieces if (each.note_line.text or each.note_line.conditions[0]).startswith(start))

    def location(self, name):
        return next(each for each in self.table.reader.all(Location) if each.name == name)

    def enter(self, name):
        self.table.act("GM", "enter_location", location=self.location(name).id)

    def act(self, type, start, **fields):
        return self.table.act("GM", type, scenario=self.id, line=self.piece(start).key, **fields)

    def refused(self, type, start, **fields):
        return self.table.refused("GM", type, scenario=self.id, line=self.piece(start).key, **fields).error

    def shows(self, start):
        return Secrecy(self.table.reader, self.scenario).is_revealed(self.piece(start))

    def tracks(self, start):
        return tracks(self.piece(start).note_line, wear_on(self.table.reader, self.scenario, self.piece(start)))

    def export(self):
        return played_notes(self.table.reader, self.scenario)


@pytest.fixture
def mill(lobby):
    return Running(lobby)


def test_a_scenarios_locations_are_real_and_secret(mill):
    places = mill.table.reader.all(Location)
    assert [(each.name, each.concept, each.rank, each.entered) for each in places] == [
        ("Weir", "", 1, False),
        ("Mill", "a ruin with a wheel that still turns", 1, False),
    ]
    assert mill.table.log("Ana") == Tabletop().log("Ana")


def test_a_line_is_revealed_only_where_it_gives_nothing_else_away(mill):
    assert mill.refused("reveal_line", "Oda") == "not_entered"
    mill.enter("Mill")
    assert mill.refused("reveal_line", "Liar") == "owner_secret"
    mill.act("reveal_line", "Oda")
    mill.act("reveal_line", "Liar")
    assert mill.table.log()[-2:] == ["Revealed: Oda, Smuggler", "Revealed: Oda: Liar (standard)"]
    assert not mill.shows("Knife work")
    mill.act("hide_line", "Oda")
    assert mill.table.reader.all(Reveal) == []


def test_ticks_on_a_secret_line_are_secret(mill):
    mill.enter("Mill")
    mill.act("tick_resilience", "Oda")
    mill.act("tick_uses", "Bolts")
    mill.act("set_condition", "tied up", condition="gagged")
    assert mill.table.log()[-1] == "The scene moves to Mill"
    mill.act("reveal_line", "Oda")
    mill.act("tick_resilience", "Oda")
    assert mill.table.log()[-1] == "Oda: Resilience 0 of 2"


def test_resilience_is_ticked_for_each_member_or_for_one_mob(mill):
    mill.act("tick_resilience", "Dogs", member=1, hits=5)
    assert mill.tracks("Dogs") == [(1, 1), (0, 1), (1, 1)]
    assert mill.act("tick_resilience", "Dogs", member=1) is None
    assert mill.refused("tick_resilience", "Dogs", member=3) == "no_resilience"
    mill.act("set_mob", "Dogs", mob=True)
    assert mill.tracks("Dogs") == [(1, 1)]
    assert mill.refused("set_mob", "Oda", mob=True) == "not_a_group"


def test_a_large_group_keeps_one_tally(lobby):
    rats = Running(lobby, "40 Rats [2]")
    rats.act("tick_resilience", "Rats", hits=3)
    assert rats.tracks("Rats") == [(77, 80)]


def test_uses_stay_between_none_and_all(mill):
    mill.act("tick_uses", "Bolts", uses=-99)
    assert "|Bolts 12/12\n" in mill.export()
    mill.act("tick_uses", "Bolts", uses=99)
    assert "|Bolts 0/12\n" in mill.export()
    assert mill.refused("tick_uses", "Rope") == "no_uses"


def test_notes_export_as_written_or_as_played(mill):
    mill.act("set_condition", "Oda", condition="Wounded", on=False)
    mill.act("set_condition", "Oda", condition="(fleeing)")
    mill.act("set_condition", "stormy", condition="stormy", on=False)
    mill.table.act("GM", "edit_location", location=mill.location("Weir").id, name="Old Weir")
    assert read_notes(mill.scenario.text) == read_notes(SALT_MILL)
    played = SALT_MILL.replace("(wounded)", "(fleeing)").replace("(stormy)", "").replace(":: Weir", ":: Old Weir")
    assert read_notes(mill.export()) == read_notes(played)


def test_a_condition_that_would_not_export_is_refused(mill):
    assert mill.refused("set_condition", "Oda", condition="wet) (cold") == "malformed"
    assert mill.refused("set_condition", "A storm", condition="wet") == "no_conditions"


def test_an_edit_keeps_what_play_did_to_the_lines_that_are_unchanged(mill):
    mill.enter("Mill")
    mill.table.act("GM", "edit_location", location=mill.location("Mill").id, theme="Creaking")
    for start in ("Oda", "The account book"):
        mill.act("reveal_line", start)
    mill.act("tick_resilience", "Oda")
    weir = mill.location("Weir").id
    text = SALT_MILL.replace(":: Weir", ":: Ford\n: New").replace("third millstone", "flour bin")
    mill.table.act("GM", "edit_scenario", scenario=mill.id, text=text)
    assert (mill.shows("Oda"), mill.tracks("Oda"), mill.shows("The account book")) == (True, [(1, 2)], False)
    assert current_location(mill.table.reader).theme == "Creaking"
    assert mill.location("Ford").id == weir


def test_deleting_a_scenario_takes_all_that_is_its_own_and_can_be_undone(mill):
    table = mill.table
    mill.enter("Weir")
    mill.act("reveal_line", "Dogs")
    mill.act("tick_resilience", "Dogs")
    assert table.refused("GM", "delete_location", location=mill.location("Weir").id).error == "in_scenario"
    before = table.state.records
    table.act("GM", "delete_scenario", scenario=mill.id)
    assert [table.reader.all(kind) for kind in (Scenario, Location, Reveal, Wear)] == [[], [], [], []]
    table.act("GM", "undo", entry=table.entry)
    assert table.state.records == before


def test_an_entry_cannot_be_undone_from_under_what_was_revealed_there(mill):
    mill.enter("Weir")
    entry = mill.table.entry
    mill.act("reveal_line", "Dogs")
    assert mill.table.refused("GM", "undo", entry=entry).error == "undo_blocked"


def test_the_scenario_being_run_follows_the_party(mill):
    other = Running(mill.table, ": Far away\n:: Moor")
    assert running_scenario(mill.table.reader).id == mill.id
    assert other.refused("reveal_line", "Far away") == "not_running"
    other.enter("Moor")
    assert running_scenario(mill.table.reader).id == other.id
    mill.table.act("GM", "run_scenario", scenario=mill.id)
    assert current_location(mill.table.reader) is None


@pytest.mark.parametrize(("text", "error"), [(" \n\n", "empty_notes"), (":: Cell\n" * 501, "table_full")], ids=range(2))
def test_notes_that_are_empty_or_have_too_many_locations_are_refused(lobby, text, error):
    assert lobby.refused("GM", "add_scenario", text=text).error == error


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=80))
def test_any_heading_makes_a_location_that_can_be_stored_and_exports_whole(heading):
    text = f":: {heading}\n:: {heading * 3}"
    notes = Running(Tabletop(players=()), text)
    for location in notes.table.reader.all(Location):
        assert Location.model_validate(location.model_dump()) == location
    assert read_notes(notes.export()) == read_notes(text)


@pytest.mark.parametrize("starter", STARTER_NOTES)
def test_a_starter_comes_with_its_credit_and_a_theme_for_every_location(lobby, starter):
    lobby.act("GM", "add_scenario", starter=starter)
    scenario = running_scenario(lobby.reader)
    assert scenario.name == STARTER_NOTES[starter].title
    assert "The Tinkerage" in scenario.text
    assert {each.name for each in lobby.reader.all(Location) if each.theme} == set(STARTER_NOTES[starter].moods)


def test_a_table_holds_10_mb_of_notes(lobby):
    text = ": " + "a" * 499_998
    for _ in range(20):
        lobby.change(lambda table: add_scenario(table, script_of(text)))
    assert lobby.refused("GM", "add_scenario", text=": One more").status == 413
