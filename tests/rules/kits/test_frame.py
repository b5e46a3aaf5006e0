import re
from pathlib import Path

import pytest

from app.rules.action import open_actions
from app.rules.kits.figures import Character
from app.rules.kits.shelf import KITS
from tests.rules.kits.party import Party
from tests.support.heroes import HEROES, foe, hero, lines, names

ROOT = Path(__file__).parents[3]


def test_every_kit_on_the_shelf_has_a_hero_to_test_it_with():
    assert list(KITS) == list(HEROES)


def test_only_its_own_file_and_the_shelf_know_a_kit_by_name():
    # "Own" is an everyday word, so for that kit it is its module that is looked for.
    named = re.compile(rf"\b({'|'.join(KITS.keys() - {'own'})}|games\.own|games import own)\b")
    files = [*ROOT.glob("app/**/*.py"), *ROOT.glob("templates/**/*.html"), *ROOT.glob("static/[jc]s*/**/*.*")]
    knowing = {file.name for file in files if file.parent.name != "games" and named.search(file.read_text("utf-8"))}
    # The starters’ heroes are sheets written for those games, as a pack’s would be.
    assert knowing == {"shelf.py", "casts.py"}


def test_a_table_with_no_kit_offers_only_foes_and_the_choice_of_one(table):
    moves = {"choose_kit", "add_foe", "kit_roll", "make_character", "rest", "save_template"}
    assert moves & set(open_actions(table.reader, table.viewers["GM"])) == {"choose_kit", "add_foe", "kit_roll"}
    assert not moves & set(open_actions(table.reader, table.viewers["Ana"]))
    assert table.refused("Ana", "make_character", **hero("hack")).error == "wrong_kit"
    assert table.refused("GM", "choose_kit", kit="chess").status == 422
    assert table.refused("Ana", "choose_kit", kit="hack").status == 403


def test_a_character_waits_unchanged_while_the_table_plays_another_kit():
    party = Party("hack")
    party.act("Ana", "count", sheet=party.hero, gain=-3)
    before = party.figure()
    for kit in ("excursion", None):
        party.act("GM", "choose_kit", kit=kit)
        refusal = party.refused_roll("str")
        assert (refusal.status, refusal.error) == (409, "wrong_kit")
    party.act("GM", "choose_kit", kit="hack")
    assert (party.figure(), party.left()) == (before, 8)


def test_a_seat_has_one_character_in_each_kit():
    party = Party("hack")
    assert party.refused("Ana", "make_character", **hero("hack")).error == "has_character"
    party.act("GM", "make_character", as_seat=party.ben, **hero("hack"))
    party.act("GM", "choose_kit", kit="excursion")
    party.act("Ana", "make_character", **hero("excursion"))
    assert len(party.reader.all(Character)) == 3


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("edit_sheet", {"name": "Mine"}),
        ("count", {"gain": -1}),
        ("kit_roll", {"move": "damage"}),
        ("remove_sheet", {}),
    ],
)
def test_a_sheet_is_for_its_owner_and_the_gm(type, fields):
    party = Party("hack")
    assert party.refused("Ben", type, sheet=party.hero, **fields).status == 403
    assert party.refused("Ana", type, sheet=party.foe, **fields).status == 403
    assert party.act("GM", type, sheet=party.hero, **fields)


@pytest.mark.parametrize(
    "changes",
    [
        {"numbers": {"str": 19}},
        {"numbers": {"wis": 9}},
        {"numbers": {"armour": 2}},
        {"texts": {"armour": "mithril"}},
        {"texts": {"notes": "a\0b"}},
        {"lists": {"spells": names("Heal", "heal")}},
        {"lists": {"spells": names("Heal", "Wish")}},
        {"lists": {"spells": lines(Heal=2, Blast=1)}},
    ],
)
def test_a_sheet_takes_only_what_its_boxes_allow(changes):
    assert Party("hack").refused("Ben", "make_character", **hero("hack", **changes)).status == 422


def test_a_counter_stops_at_empty_and_at_full():
    party = Party("tiny_dungeon")
    assert party.refused("Ana", "count", sheet=party.hero, gain=1).error == "counter_stops"
    party.act("Ana", "count", sheet=party.hero, gain=-99)
    assert party.log()[-1] == "Brann lost 6 HP, and has 0 of 6: out of action"
    assert party.refused("Ana", "count", sheet=party.hero, gain=-1).error == "counter_stops"
    assert party.refused("Ana", "count", sheet=party.hero, gain=0).status == 422
    assert party.refused("Ana", "count", sheet=party.hero, counter="luck", gain=1).status == 422


def test_one_hit_can_be_undone_and_leave_a_later_one_standing():
    party = Party("tiny_dungeon")
    party.act("GM", "count", sheet=party.hero, gain=-2)
    first = party.entry
    party.act("GM", "count", sheet=party.hero, gain=-3)
    party.act("GM", "undo", entry=first)
    assert party.left() == 3


@pytest.mark.parametrize("later", [4, -5], ids=["healed", "cut short at 0"])
def test_a_hit_that_later_play_depends_on_is_not_undone_alone(later):
    party = Party("tiny_dungeon")
    party.act("GM", "count", sheet=party.hero, gain=-4)
    hit = party.entry
    party.act("GM", "count", sheet=party.hero, gain=later)
    assert party.refused("GM", "undo", entry=hit).error == "undo_blocked"
    party.act("GM", "undo", entry=hit, cascade=True)
    assert party.left() == 6


@pytest.mark.parametrize(("full", "left"), [(8, 6), (5, 4), (3, 3)])
def test_a_counter_follows_its_number_on_the_sheet(full, left):
    party = Party("tiny_dungeon")
    party.act("Ana", "count", sheet=party.hero, gain=-2)
    party.act("Ana", "edit_sheet", sheet=party.hero, numbers={"health": full})
    assert party.left() == left
    assert party.log()[-1] == f"Ana changed Brann’s Hit points from 6 to {full}"


def test_a_character_leaves_with_its_seat():
    party = Party("hack")
    party.act("GM", "count", sheet=party.hero, gain=-2)
    party.act("GM", "remove_seat", seat=party.ana)
    assert party.reader.all(Character) == []
    assert not [account for account in party.state.balances if "characters" in account]


def test_a_hidden_foe_is_felt_but_never_named():
    party = Party("hack")
    lurker = party.act("GM", "add_foe", **foe("hack", "Lurker")).created
    party.act("GM", "count", sheet=lurker, gain=-1)
    party.act("GM", "kit_roll", sheet=party.hero, move="dodge", against=lurker)
    party.act("GM", "kit_roll", sheet=lurker, move="damage", faces=[5])
    assert party.refused("Ana", "apply_roll", roll=party.last.id, to=party.hero).status == 404
    party.apply(to=party.hero)
    assert party.log("Ana")[-2:] == ["The GM revealed Troll", "Brann lost 3 HP, and has 8 of 11 (5 less 2 stopped)"]
    assert "Lurker" not in str(party.log("Ana"))
    assert party.refused_roll("strike", against=lurker).message == party.refused_roll("strike", against="f0").message


def test_a_boost_comes_before_the_damage_and_damage_lands_once():
    party = Party("hack")
    roll = party.roll("damage", 4)
    party.act("Ana", "boost", roll=roll)
    party.apply(by="Ana", to=party.foe)
    applied = party.entry
    assert party.left(party.foe) == 4
    assert party.refused("GM", "apply_roll", roll=roll, to=party.foe).error == "roll_settled"
    assert party.refused("GM", "boost", roll=roll).error == "roll_settled"
    party.act("GM", "undo", entry=applied)
    assert party.left(party.foe) == 9


def test_a_player_acts_only_on_their_own_rolls_and_hurts_no_other_player():
    party = Party("hack")
    friend = party.act("Ben", "make_character", **hero("hack")).created
    roll = party.roll("damage", 4)
    assert party.refused("Ben", "apply_roll", roll=roll, to=party.foe).status == 403
    assert party.refused("Ana", "apply_roll", roll=roll, to=friend).status == 403
    assert party.refused("Ana", "apply_roll", roll=roll).status == 422
    plain = party.act("Ana", "roll", formula="d6").created
    assert party.refused("Ana", "apply_roll", roll=plain, to=party.foe).error == "nothing_to_apply"


def test_kit_rolls_take_a_theme_tension_boosts_and_real_dice():
    party = Party("tiny_dungeon")
    weir = party.act("GM", "add_location", name="Weir", theme="Wet", rank=2).created
    party.act("GM", "enter_location", location=weir)
    party.roll("test", theme="with", boosts=1, faces=[1, 2, 3, 4, 5])
    assert (party.last.result.success, party.last.real, party.points("Ana")) == (True, True, [0])
    party.act("GM", "safe_action")
    party.act("GM", "kit_roll", sheet=party.foe, move="attack", tension=True)
    assert len(party.last.result.faces) == 3


def test_a_kit_refuses_the_tools_of_another():
    party = Party("tiny_dungeon")
    for type in ("rest", "draw_lot", "end_effects"):
        assert party.refused("GM", type).error == "wrong_kit"
    assert party.refused("GM", "add_place", kit="tiny_dungeon", name="Port").error == "wrong_kit"


def test_the_example_in_the_docs_is_a_kit_that_plays(table, monkeypatch):
    example = {}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/kits.md").read_text("utf-8"), re.DOTALL)[1], example)
    monkeypatch.setitem(KITS, "brawl", example["KIT"])
    table.act("GM", "choose_kit", kit="brawl")
    made = table.act("Ana", "make_character", kit="brawl", name="Jo", numbers={"grit": 4}).created
    roll = table.act("Ana", "kit_roll", sheet=made, move="brawl", faces=[4]).created
    table.act("Ana", "apply_roll", roll=roll, to=made)
    assert table.log()[-1] == "Jo lost 1 HP, and has 2 of 3"


def test_only_the_gm_redirects_a_roll_that_was_aimed():
    party = Party("tiny_dungeon")
    ogre = party.act("GM", "add_foe", **foe("tiny_dungeon", "Ogre")).created
    party.act("GM", "reveal_sheet", sheet=ogre)
    roll = party.roll("attack", 6, 6, against=party.foe)
    assert party.refused("Ana", "apply_roll", roll=roll, to=ogre).status == 403
    party.apply(to=ogre)
    assert (party.left(party.foe), party.left(ogre)) == (2, 1)


def test_a_sheet_stored_before_its_kit_gained_boxes_gets_their_defaults():
    party = Party("fighting_fantasy")
    stored = party.figure().model_dump(mode="json")
    del stored["sheet"]["numbers"]["tech"], stored["sheet"]["texts"]["talent"], stored["sheet"]["lists"]["skills"]
    stored["sheet"]["texts"]["retired"] = "A box that the kit has dropped"
    old = Character.model_validate(stored)
    old.check(party.reader)
    assert (old.sheet.numbers["tech"], old.sheet.texts["talent"], old.sheet.lists["skills"]) == (0, "", ())
