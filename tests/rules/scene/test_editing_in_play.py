"""An edit loses nothing of a line that is still there, and shows players nothing new."""

import itertools
import random
from contextlib import suppress
from dataclasses import asdict

import pytest
from pydantic import ValidationError

from app.rules.refusal import Refusal
from app.rules.scene.headings import unshown_changes
from app.rules.scene.locations import Location, current_location
from app.rules.scene.losses import lost_by_rewriting
from app.rules.scene.notes import matching
from app.rules.scene.notes.script import script_of
from app.rules.scene.scenario import Heading, Scenario
from app.rules.viewer import TV
from app.views.look import Look
from app.views.scene.fields import scenario_lines, scene_fields
from app.views.scene.lines import Marks
from tests.rules.scene.random_edits import Author, check_nothing_lost, check_nothing_new, played_on, states
from tests.rules.scene.test_locations import give_picture
from tests.rules.scene.test_scenarios import Running
from tests.rules.tabletop import Tabletop

FERRY = """# The Ferry
:: Landng, a muddy bank
: A rope hangs +knotted from a post
Wat, Feryman [3] (tired)
|Flares 2/3
4 Geese [1]
:: Corridor
: Wet footprints lead north
"""


class Editing(Running):
    def save(self, text):
        """Gives the warnings, having checked that they were foretold, that nothing leaks, and that undo is whole."""
        table = self.table
        records, seen, log = table.state.records, self.seen(), table.log("Ana")
        foretold = lost_by_rewriting(table.reader, self.scenario, script_of(text))
        table.act("GM", "edit_scenario", scenario=self.id, text=text)
        table.act("GM", "undo", entry=table.entry)
        assert table.state.records == records
        assert list(table.act("GM", "edit_scenario", scenario=self.id, text=text).warnings) == foretold
        check_nothing_new(seen, self.seen())
        assert table.log("Ana") == log
        return " ".join(foretold)

    def edit(self, old, new):
        assert old in self.scenario.text
        return self.save(self.scenario.text.replace(old, new))

    def seen(self):
        return asdict(scene_fields(Look(self.table.state, TV)))

    def heading(self):
        return tuple(self.seen()["location"][field] for field in ("name", "concept", "conditions"))

    def cards(self):
        return [card["line"]["text"] for card in self.seen()["revealed"]]

    def lines(self):
        marks = Marks(Look(self.table.state, self.table.viewers["GM"]), self.scenario)
        return [asdict(each) for each in scenario_lines(marks)]

    def line(self, start):
        return next(each["line"] for each in self.lines() if each["line"]["line"] == self.piece(start).key)

    @property
    def here(self):
        return current_location(self.table.reader)

    def show(self):
        return self.table.act("GM", "show_location_changes", location=self.here.id)


@pytest.fixture
def ferry(lobby):
    ferry = Editing(lobby, FERRY)
    ferry.enter("Landng")
    return ferry


@pytest.mark.parametrize("new", ["Wat, Ferryman", "Walt, Feryman", "Wat the Old, Feryman", "Charon"])
def test_a_corrected_spelling_keeps_hits_conditions_and_key(ferry, new):
    key = ferry.piece("Wat").key
    ferry.act("tick_resilience", "Wat", hits=2)
    ferry.act("set_condition", "Wat", condition="soaked")
    assert ferry.edit("Wat, Feryman", new) == ""
    line = ferry.line(new[:3])
    assert (line["line"], ferry.tracks(new[:3]), line["conditions"]) == (key, [(1, 3)], ("tired", "soaked"))


@pytest.mark.parametrize(
    ("counts", "left"), [([5], [1, 1, 1, 0, 1]), ([3], [1, 1, 0]), ([20], [19]), ([20, 3], [0, 1, 1])], ids=str
)
def test_the_dead_goose_stays_dead(ferry, counts, left):
    ferry.act("tick_resilience", "Geese", member=3)
    for old, new in itertools.pairwise([4, *counts]):
        assert ferry.edit(f"{old} Geese", f"{new} Geese") == ""
    assert [track.left for track in ferry.tracks("Geese")] == left


def test_a_mob_that_becomes_one_creature_keeps_its_wounds(lobby):
    notes = Editing(lobby, "3 Wolves [4]")
    notes.act("set_mob", "Wolves", mob=True)
    notes.act("tick_resilience", "Wolves")
    notes.save("Wolves [4]")
    assert (notes.tracks("Wolves"), notes.line("Wolves")["mob"]) == ([(1, 4)], False)


@pytest.mark.parametrize(("uses", "left"), [("2/4", 1), ("4/4", 3), ("1/3", 1), ("0/3", 0)])
def test_the_flare_that_was_used_stays_used(ferry, uses, left):
    ferry.act("tick_uses", "Flares")
    assert ferry.edit("2/3", uses) == ""
    assert ferry.line("Flares")["left"] == left


def test_written_conditions_come_and_go_beside_those_of_play(ferry):
    ferry.act("set_condition", "Wat", condition="soaked")
    ferry.edit("(tired)", "(cursed)")
    assert ferry.line("Wat")["conditions"] == ("soaked", "cursed")
    ferry.act("set_condition", "Wat", condition="cursed", on=False)
    ferry.edit("(cursed)", "(cursed) (old)")
    assert ferry.line("Wat")["conditions"] == ("soaked", "old")


def test_a_line_moved_to_another_room_keeps_its_hits_and_is_secret_again(ferry):
    ferry.act("reveal_line", "Geese")
    ferry.act("tick_resilience", "Geese")
    assert "go off the screens: “4 Geese”" in ferry.save(FERRY.replace("4 Geese [1]\n", "") + "4 Geese [1]")
    ferry.enter("Corridor")
    assert (ferry.tracks("Geese")[0], ferry.cards()) == ((0, 1), [])


def test_gear_given_to_another_owner_is_secret_again(ferry):
    for start in ("Wat", "Flares", "Geese"):
        ferry.act("reveal_line", start)
    ferry.edit("|Flares 2/3\n4 Geese [1]", "4 Geese [1]\n|Flares 2/3")
    assert [ferry.shows(start) for start in ("Wat", "Flares", "Geese")] == [True, False, True]


def test_a_reworded_line_is_secret_again_and_so_are_its_ticks(ferry):
    for start in ("A rope", "Wat"):
        ferry.act("reveal_line", start)
    assert ferry.edit("Feryman", "Murderer").endswith("go off the screens: “Wat, Feryman”.")
    assert ferry.act("tick_resilience", "Wat").trace.entry.line.shown_to(TV) is None
    assert ferry.cards() == ["A rope hangs +knotted from a post"]


def test_notes_saved_as_played_change_nothing_on_the_screens(ferry):
    for start in ("Wat", "Flares"):
        ferry.act("reveal_line", start)
    ferry.act("tick_uses", "Flares")
    ferry.act("set_condition", "Wat", condition="soaked")
    ferry.act("set_condition", "Landng", condition="foggy")
    seen = ferry.seen()
    assert ferry.save(ferry.export()) == ""
    assert (ferry.seen(), unshown_changes(ferry.table.reader, ferry.here)) == (seen, None)


@pytest.mark.parametrize("new", ["Troll [3]", "4 Geese"])
def test_hits_that_have_nowhere_to_go_are_warned_of(ferry, new):
    ferry.act("tick_resilience", "Geese")
    assert ferry.edit("4 Geese [1]", new).endswith("lose their ticks: “4 Geese”.")
    assert all(track["left"] == track["max"] for each in ferry.lines() for track in each["line"]["resilience"])


def test_a_new_line_never_has_the_key_of_an_old_one(ferry):
    key = ferry.piece("Geese").key
    ferry.edit("4 Geese", "4 Wild Geese")
    ferry.edit(":: Corridor", "4 Geese [1]\n:: Corridor")
    assert ferry.piece("Wild Geese").key == key != ferry.piece("Geese").key


@pytest.mark.parametrize("name", ["Landing", "The Old Jetty"])
def test_a_corrected_room_is_the_same_room(ferry, name):
    give_picture(ferry.table, ferry.here.id)
    ferry.table.act("GM", "edit_location", location=ferry.here.id, rank=4, theme="Mud")
    ferry.act("reveal_line", "Wat")
    ferry.act("tick_resilience", "Wat")
    before = ferry.here
    assert ferry.edit("Landng", name) == ""
    assert (ferry.here, ferry.cards(), ferry.tracks("Wat")) == (before, ["Wat"], [(2, 3)])
    ferry.show()
    assert (ferry.here, len(ferry.table.reader.all(Location))) == (before.but(name=name), 2)
    assert ferry.table.log()[-1] == f"Landng is now {name}"


def test_a_room_replaced_by_quite_another_is_set_free(ferry):
    ferry.enter("Corridor")
    warned = ferry.edit(":: Corridor\n: Wet footprints lead north", ":: Vault\nLich [9]")
    assert warned == "The party is in Corridor, which would no longer be in the notes."
    assert (ferry.here.scenario, ferry.location("Vault").entered) == (None, False)


def test_the_current_room_shows_nothing_new_until_the_gm_shows_it(ferry):
    ferry.edit("a muddy bank", "where the body is buried (trapped)")
    ferry.edit("4 Geese", "5 Geese")
    assert ferry.act("set_condition", "Landng", condition="trapped", on=False) is None
    ferry.enter("Corridor")
    ferry.enter("Landng")
    assert ferry.heading() == ("Landng", "a muddy bank", ())
    written = Heading(name="Landng", concept="where the body is buried", conditions=("trapped",))
    assert unshown_changes(ferry.table.reader, ferry.here) == written
    assert ":: Landng, where the body is buried (trapped)" in ferry.export()
    assert ferry.table.refused("Ana", "show_location_changes", location=ferry.here.id).status == 403
    records = ferry.table.state.records
    ferry.show()
    assert (ferry.heading(), ferry.show()) == (("Landng", "where the body is buried", ("trapped",)), None)
    ferry.table.act("GM", "undo", entry=ferry.table.entry)
    assert ferry.table.state.records == records


def test_a_change_that_is_taken_back_leaves_nothing_to_show(ferry):
    ferry.edit("Landng", "Lair")
    ferry.edit("Lair", "Landng")
    assert unshown_changes(ferry.table.reader, ferry.here) is None


@pytest.mark.parametrize("entered_first", [True, False])
def test_a_disguise_outlasts_a_new_condition(lobby, entered_first):
    notes = Editing(lobby, ":: Dragon's Lair, full of gold")
    id = notes.location("Dragon's Lair").id
    lobby.act("GM", "edit_location", location=id, name="A cave", concept="")
    if entered_first:
        notes.enter("A cave")
    notes.edit("gold", "gold (dark)")
    notes.enter("A cave")
    assert notes.heading() == ("A cave", "", () if entered_first else ("dark",))
    notes.show()
    assert notes.heading() == ("A cave", "", ("dark",))


@pytest.mark.parametrize("second", [":: Corridor\n: The killer hides here", ":: Corridor, a trap", ":: Corridor"])
@pytest.mark.parametrize("above", [":: Landng", ":: Corridor"])
def test_a_second_corridor_above_the_first_takes_nothing(ferry, second, above):
    ferry.enter("Corridor")
    ferry.act("reveal_line", "Wet")
    seen = ferry.seen()
    assert ferry.edit(above, f"{second}\n{above}") == ""
    assert (ferry.seen(), ferry.here.heading) == (seen, ferry.scenario.script.headings[-1].key)


def test_twins_are_told_apart_by_their_details_and_neighbours(lobby):
    notes = Editing(lobby, ":: Gate\nGuard [2]\n|Pike\n: A bell\nGuard [2]\n: A door")
    _, first, _, _, second, _ = notes.scenario.script.pieces
    notes.save(":: Gate\nGuard [2]\nGuard [2]\n: A door\n: A bell\nGuard [2]\n|Pike")
    keys = list(notes.scenario.script.pieces)
    assert (keys[2], keys[5]) == (second, first)


def test_a_line_revealed_in_a_room_that_the_party_has_left_is_shown_where_it_is(ferry):
    ferry.act("reveal_line", "Geese")
    ferry.enter("Corridor")
    ferry.act("reveal_line", "Wat")
    assert ferry.cards() == ["Wat"]
    ferry.table.act("GM", "leave_location")
    ferry.act("reveal_line", "A rope")
    assert ferry.cards() == ["A rope hangs +knotted from a post"]


def test_the_log_drops_a_highlights_mark(lobby):
    Running(lobby, ": A +knotted rope, +1 to climb").act("reveal_line", "A ")
    assert lobby.log()[-1] == "Revealed: A knotted rope, +1 to climb"


@pytest.mark.parametrize("keys", ["", "0123456789ab", "0123456789ab 0123456789ab", "0123456789ab opening"])
def test_stored_keys_must_fit_their_lines(keys):
    with pytest.raises(ValidationError, match="a different key for each"):
        Scenario(id="n1", text=": One\n: Two", line_keys=keys)


def test_long_notes_reworded_throughout_are_matched_in_bounded_work(monkeypatch):
    chance = random.Random(1)
    lines = [f": {chance.getrandbits(96):x}" for _ in range(1000)]
    compared, likeness = itertools.count(), matching._likeness
    monkeypatch.setattr(matching, "_likeness", lambda old, new: (next(compared), likeness(old, new))[1])
    old = script_of("\n".join(lines))
    new = matching.matched(old, script_of("\n".join([*[": New"] * 200, *(f"{line}s" for line in lines)])))
    assert list(new.pieces)[200:] == list(old.pieces)
    assert next(compared) < 5 * matching.MOST_PAIRS


@pytest.mark.parametrize("seed", range(6))
def test_random_edits_lose_nothing_and_show_nothing(seed):
    chance, numbers = random.Random(seed), itertools.count()
    author = Author(chance, lambda: f"zq{next(numbers)}x")
    table = Tabletop(players=("Ana",))
    notes = Editing(table, author.notes())
    moves = [("reveal_line", {}), ("tick_resilience", {}), ("tick_uses", {}), ("set_condition", {"condition": "wet"})]
    for _ in range(25):
        table.act("GM", "enter_location", location=chance.choice(table.reader.all(Location)).id)
        for move, fields in moves * 2:
            with suppress(Refusal):
                table.act("GM", move, scenario=notes.id, line=chance.choice([*notes.scenario.script.pieces]), **fields)
        text, lines = notes.scenario.text, notes.lines()
        notes.save(author.edit(text, played_on(text, lines)))
        check_nothing_lost(states(text, lines), states(notes.scenario.text, notes.lines()))
