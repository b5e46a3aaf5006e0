"""Conditions run out when they should, and never stand in the way of undo."""

import pytest

from tests.rules.fight.melee import Melee


@pytest.fixture
def fight():
    return Melee().start()


def turns_lasted(fight, name):
    return next(count for count in range(1, 30) if fight.turns() and not fight.conditions(name))


@pytest.mark.parametrize(("name", "rounds", "turns"), [("Ben", 1, 2), ("Ben", 2, 6), ("Ana", 1, 5)])
def test_only_turns_that_start_after_it_was_given_count(fight, name, rounds, turns):
    fight.do("add_condition", name, condition="stunned", rounds=rounds)
    assert turns_lasted(fight, name) == turns


def test_a_first_turn_that_initiative_takes_away_has_yet_to_start(fight):
    fight.do("add_condition", "Ana", condition="surprised", rounds=1)
    fight.do("set_initiative", "Orc", initiative=9)
    assert turns_lasted(fight, "Ana") == 2


@pytest.mark.parametrize(("until", "turns"), [("Orc", 2), ("Ana", 4)])
def test_one_can_last_until_the_start_of_someones_next_turn(fight, until, turns):
    fight.do("add_condition", "Ben", condition="shielded", until=fight.ids[until])
    assert turns_lasted(fight, "Ben") == turns


def test_one_that_waits_for_a_fallen_foe_ends_with_the_round(fight):
    fight.do("add_condition", "Ben", condition="held", until=fight.ids["Orc"])
    fight.hurt("Orc")
    assert turns_lasted(fight, "Ben") == 3


def test_only_those_that_count_turns_end_with_the_fight(fight):
    fight.do("add_condition", "Ana", by="Ana", condition="cursed")
    fight.do("add_condition", "Ana", condition="dazed", rounds=9)
    fight.do("end_fight")
    assert fight.conditions("Ana") == ["cursed"]
    fight.do("remove_condition", "Ana", by="Ana", condition="Cursed")
    assert fight.conditions("Ana") == []


def test_undoing_a_hit_or_a_condition_needs_no_later_turn_undone(fight):
    entries = [
        fight.hurt("Orc"),
        fight.do("add_condition", "Wolf", condition="prone"),
        fight.do("add_condition", "Wolf", condition="slowed", rounds=3),
    ]
    assert fight.turns(4) == ["Ben", "Wolf", "Ana", "Ben"]
    for entry in entries:
        fight.act("GM", "undo", entry=entry)
    assert (fight.conditions("Wolf"), fight.turns()) == ([], ["Orc"])


def test_undoing_a_turn_brings_back_what_ran_out_with_it(fight):
    fight.do("add_condition", "Ben", condition="dazed", rounds=1)
    fight.turns(2)
    fight.act("GM", "undo", entry=fight.entry)
    assert (fight.up, fight.conditions("Ben")) == ("Ben", ["dazed"])


def test_what_is_refused(fight):
    assert fight.refused("Ana", "add_condition", fighter=fight.ben, condition="prone").status == 403
    assert fight.refused("GM", "remove_condition", fighter=fight.ben, condition="prone").status == 404
    for number in range(10):
        fight.do("add_condition", "Ben", condition=f"curse {number}")
    assert fight.refused("GM", "add_condition", fighter=fight.ben, condition="prone").error == "too_many_conditions"
