"""Rolls that 0.1.0 stored keep their reading. The fixture is an export made by that release."""

import pytest

from app.rules.dice.saved import SavedRoll
from tests.fixtures.make import FOLDER
from tests.support.campaign import Returned, exported
from tests.support.group import Group

THEN = [
    ("d20+2", "adv", [9], 11),
    ("2d6", "and 1d4", [3, 4], 7),
    ("1d8", "fire + 1d6 cold", [5], 6),
    ("d66", "", [40], 40),
]


@pytest.fixture
def group(server):
    return Returned(server, (FOLDER / "dice-0.1.0.json").read_bytes()).let_everyone_in()


def rolls(group):
    return [(roll["formula"], roll["label"], roll["faces"], roll["total"]) for roll in group.view("TV")["rolls"]]


def test_they_import_with_the_same_results_and_export_again(server, group):
    assert rolls(group) == THEN
    assert "GM rolled d20+2 for adv with real dice: 11 (9)" in [entry["text"] for entry in group.log("TV")]
    assert rolls(Returned(server, exported(group))) == THEN


def test_they_can_be_boosted_and_undone(group):
    boosts = [group.act("Ana", "boost", roll=roll["id"]) for roll in group.view()["rolls"][2:]]
    assert [total for *_, total in rolls(group)] == [11, 7, 7, 41]
    for boost in reversed(boosts):
        group.act("GM", "undo", entry=boost["entry"])
    assert rolls(group) == THEN
    stored_boost = next(each for each in group.log() if each["type"] == "boost" and not each["undone"])
    group.act("GM", "undo", entry=stored_boost["id"])
    assert rolls(group)[2] == ("1d8", "fire + 1d6 cold", [5], 5)


def test_a_saved_roll_that_is_now_refused_stays_listed_and_offers_its_new_spelling(group):
    [saved] = group.view("Ana")["saved_rolls"]
    assert group.send("Ana", "roll", formula=saved["formula"]).json()["suggestion"] == "2d6 + 1d4"
    assert SavedRoll(id="f1", seat="s2", formula=saved["formula"]).refusal.suggestion == "2d6 + 1d4"
    assert "2d6 and 1d4" in group.page("Ana").raise_for_status().text


def test_a_new_roll_is_stored_in_the_new_reading(server):
    group = Group(server)
    group.act("Ana", "roll", formula="d66", faces=[3, 5])
    group.act("Ana", "roll", formula="d% luck + d10", faces=[0, 0])
    assert rolls(Returned(server, exported(group))) == [("d% + d10", "luck", [100, 10], 110), ("d66", "", [3, 5], 35)]
