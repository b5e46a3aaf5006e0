"""Excursion, Magic World, Tiny Dungeon, Dungeonpunk and Dynamic D6."""

import pytest

from app.rules.kits.games.magic_world import percentage
from app.views.kits.sheets import card
from app.views.look import Look
from tests.rules.kits.party import Party
from tests.support.heroes import HEROES, hero, lines, names


def test_excursions_positions_on_2d6_and_on_a_d20():
    party, positions = Party("excursion"), ("firm", "strong", "balanced", "weak", "desperate")
    assert [party.chance(each) for each in positions] == [ways / 36 for ways in (35, 30, 21, 10, 3)]
    on_d20 = [party.chance(each, texts={"dice": "d20"}) for each in positions]
    assert on_d20 == [(21 - target) / 20 for target in (2, 4, 9, 15, 19)]


def test_the_gms_call_stands_until_that_position_is_rolled():
    party = Party("excursion")
    party.act("GM", "call_roll", sheet=party.hero, move="weak")
    assert party.figure().called == "weak"
    party.roll("weak")
    assert party.figure().called == ""


@pytest.mark.parametrize(
    ("move", "dice"),
    [("light", "1d3"), ("solid", "1d6"), ("heavy", "1d6+1d3"), ("first_aid", "1d3"), ("skilled_care", "1d6")],
)
def test_the_dice_of_impact_and_healing(move, dice):
    party = Party("excursion")
    party.roll(move)
    assert party.last.plan.formula == dice


def test_impact_comes_off_10_stat_and_healing_stops_there():
    party = Party("excursion")
    party.act("GM", "kit_roll", sheet=party.foe, move="superficial", against=party.hero)
    assert party.left() == 9
    party.act("GM", "kit_roll", sheet=party.foe, move="heavy", faces=[6, 3])
    party.apply(to=party.hero)
    assert party.log()[-1] == "Brann lost 9 STAT, and has 0 of 10: incapacitated"
    party.roll("short_rest")
    assert party.left() == 1
    for _ in range(2):
        party.roll("skilled_care", 6)
        party.apply(to=party.hero)
    assert party.left() == 10
    assert party.refused_roll("short_rest", boosts=1).status == 422


def test_a_foes_grade_gives_its_stat():
    party = Party("excursion")
    add = {"kit": "excursion", "name": "It"}
    made = [
        party.act("GM", "add_foe", **add, texts={"grade": g}).created for g in ("rabble", "tough", "worthy", "monster")
    ]
    made.append(party.act("GM", "add_foe", **add, texts={"grade": "monster"}, numbers={"health": 30}).created)
    assert [party.left(each) for each in made] == [6, 8, 10, 14, 30]
    assert party.refused("GM", "add_foe", **add, texts={"grade": "monster"}, numbers={"health": 13}).status == 422


def test_a_warrior_of_12_13_and_14_has_three_weapons_at_65():
    party = Party("magic_world")
    assert [party.chance(f"skill:{weapon}") for weapon in ("Axe", "Bow", "Spear")] == [0.65] * 3
    assert party.refused("Ben", "make_character", **hero("magic_world", lists={"weapons": names("Axe")})).status == 422


def test_a_rogue_cuts_purses_at_five_times_dex():
    party = Party("magic_world")
    party.act("Ana", "edit_sheet", sheet=party.hero, texts={"profession": "rogue"})
    assert party.chance("skill:Cut Purse") == 0.70


@pytest.mark.parametrize(
    ("written", "percent"),
    [
        ("45", 45),
        ("45%", 45),
        ("str + DEX", 26),
        ("3×INT", 30),
        ("5 x avg(STR, CON)", 63),
        ("4*average(siz,int,cha)", 36),
        ("2 x avg(STR,CON,POW,CHA)", 22),
        ("5 x avg(STR,CON,SIZ)", 57),
    ],
)
def test_a_percentage_rounds_to_the_nearest_at_the_end(written, percent):
    assert percentage(written, HEROES["magic_world"]["numbers"]) == percent


@pytest.mark.parametrize("written", ["lots", "5 x", "STR +", "5 x avg()", "WIS", "-4", "1/0", "٣"])
def test_a_skill_that_is_no_percentage_is_refused(written):
    party = Party("magic_world")
    assert party.refused("Ana", "edit_sheet", sheet=party.hero, lists={"skills": lines(Swim=written)}).status == 422


def test_a_damaging_spell_deals_a_d6_a_point():
    party = Party("magic_world")
    assert party.refused_roll("damaging_spell:Flame", numbers={"points": 6}).error == "too_few"
    party.roll("damaging_spell:Flame", 40, numbers={"points": 2}, against=party.foe)
    party.apply(6, 4)
    party.apply()
    assert (party.left(party.foe), party.left(counter="magic")) == (2, 3)


def test_tiny_dungeons_odds_and_disadvantage_wins():
    party = Party("tiny_dungeon")
    assert [party.chance(move) for move in ("test", "advantage", "disadvantage")] == [5 / 9, 19 / 27, 1 / 3]
    assert party.chance("attack", texts={"advantage": "yes", "disadvantage": "yes"}) == 1 / 3


def test_a_tiny_hit_costs_1_however_many_dice_succeed():
    party = Party("tiny_dungeon")
    party.roll("attack", 5, 6, against=party.foe)
    party.apply()
    assert party.left(party.foe) == 1


def test_dungeonpunks_d20_is_never_modified():
    party = Party("dungeonpunk")
    assert party.refused_roll("roll", boosts=1).error == "no_steps"
    assert party.refused("Ana", "boost", roll=party.roll("roll", 1)).error == "no_steps"
    assert party.last.result.natural == "fumble"
    party.roll("test", 20, numbers={"difficulty": 20})
    assert (party.last.result.natural, party.last.result.success) == ("critical", True)
    assert (party.chance("contest", party.foe), party.left(counter="destiny")) == (190 / 400, 5)


def test_moved_dice_stay_moved_until_the_turn_ends():
    party = Party("dynamic_d6")
    party.roll("fire", 4, 3, 6, 1, 5, 2, texts={"skill": "Melee"}, numbers={"water": 2, "air": 1, "threshold": 3})
    assert (party.last.plan.formula, party.last.result.success) == ("6d6>=4 vs 3", True)
    shown = card(Look(party.state, party.viewers["TV"]), party.figure()).facts
    assert [fact.text for fact in shown if fact.number] == ["6", "0", "3", "1"]
    assert party.refused_roll("water").error == "no_dice"
    assert party.refused("Ana", "end_effects").status == 403
    party.act("Ana", "end_effects", sheet=party.hero)
    assert party.chance("water") == 3 / 4


@pytest.mark.parametrize(
    ("skill", "moved", "says"),
    [
        ("Melee", {"air": 4}, "3 dice at most"),
        ("Melee", {"earth": 2}, "Earth holds 1 die"),
        ("", {"air": 1}, "a skill"),
    ],
)
def test_no_more_dice_move_than_the_skill_allows_or_the_pool_holds(skill, moved, says):
    refusal = Party("dynamic_d6").refused_roll("fire", texts={"skill": skill}, numbers=moved)
    assert (refusal.status, says in refusal.message) == (409, True)


def test_each_success_carries_out_the_next_move_of_a_chain():
    party = Party("dynamic_d6")
    party.roll("fire", 4, 6, 1, texts={"chain": "Rush"})
    party.apply(by="Ana")
    assert party.log()[-1] == "Brann: Dash and Leap, but not Strike"
