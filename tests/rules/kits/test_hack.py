import pytest

from tests.rules.kits.party import Party
from tests.support.heroes import hero, names


@pytest.fixture
def party():
    return Party("hack")


@pytest.fixture
def enchanter():
    return Party("hack", lists={"spells": names("Protect", "Enchant", "Uncanny Ability")})


def test_stats_left_blank_are_rolled_on_3d6(party):
    party.dice.next = [6, 6, 5] + [1] * 15
    made = party.act("Ben", "make_character", kit="hack", name="Wren").created
    assert party.log()[-1] == "Ben made Wren, rolling STR 17, DEX 3, END 3, INT 3, POW 3 and PRE 3"
    assert (party.left(made), party.left(made, "magic")) == (10, 3)


def test_hp_rounds_up_and_follows_its_stats_unless_it_is_set(party):
    assert party.left() == 11
    party.act("Ana", "edit_sheet", sheet=party.hero, numbers={"end": 14, "pow": 9})
    assert (party.left(), party.left(counter="magic")) == (13, 9)
    party.act("Ana", "edit_sheet", sheet=party.hero, numbers={"end": 16, "health": 20})
    assert party.left() == 20


@pytest.mark.parametrize(
    "changes",
    [
        {"texts": {"calling": "veteran"}},
        {"lists": {"spells": names("Heal")}},
        {"lists": {"spells": names("Heal", "Blast", "Curse", "Protect")}},
    ],
)
def test_only_a_caster_has_spells_and_has_two_or_three(party, changes):
    assert party.refused("Ben", "make_character", **hero("hack", **changes)).status == 422


def test_a_1_is_a_critical_whatever_the_target(party):
    assert party.chance("str") == 12 / 20
    assert party.chance("str", numbers={"modifier": -30}) == 1 / 20
    party.roll("str", 1, numbers={"modifier": -30})
    assert (party.last.result.success, party.last.result.natural) == (True, "critical")


@pytest.mark.parametrize(
    ("move", "target"),
    [("strike", 10), ("shoot", 8), ("dodge", 8), ("str", 10), ("int", 12), ("pow", 7), ("end", 9), ("pre", 11)],
)
def test_a_foes_ranks_come_off_the_tests_that_they_bear_on(party, move, target):
    assert party.chance(move, party.foe) == target / 20


def test_a_boost_turns_a_miss_into_a_hit_which_rolls_its_damage(party):
    roll = party.roll("strike", 12, against=party.foe)
    assert party.refused("Ana", "apply_roll", roll=roll).error == "roll_failed"
    party.act("Ana", "boost", roll=roll)
    party.apply(7, by="Ana")
    assert party.last.plan.formula == "1d8"
    party.apply(by="Ana")
    assert party.left(party.foe) == 2


@pytest.mark.parametrize(
    ("armour", "lost"), [("", 4), ("leather", 3), ("gambeson", 2), ("maille", 1), ("half-plate", 0), ("plate", 0)]
)
def test_armour_comes_off_damage_but_not_below_0(armour, lost):
    party = Party("hack", texts={"armour": armour})
    party.act("GM", "kit_roll", sheet=party.foe, move="damage", faces=[4])
    party.apply(to=party.hero)
    assert party.left() == 11 - lost


def test_the_gm_rolls_a_creatures_hp(party):
    party.dice.next = [5, 6]
    assert party.left(party.act("GM", "add_foe", kit="hack", name="Ogre", texts={"hit_dice": "2d8"}).created) == 11


def test_a_spell_needs_its_mp_and_burns_them_even_if_it_fails(party):
    refusal = party.refused_roll("blast", numbers={"points": 9})
    assert (refusal.status, refusal.message) == (409, "That takes 9 MP, and Brann has 8. Spend less.")
    party.roll("blast", 20, numbers={"points": 3}, texts={"test": "int"})
    assert (party.last.result.success, party.left(counter="magic")) == (False, 5)


def test_heal_and_blast_roll_a_d3_a_point_and_healing_stops_at_full(party):
    party.roll("blast", 3, 2, numbers={"points": 2}, against=party.foe)
    party.apply()
    party.act("GM", "count", sheet=party.hero, gain=-4)
    party.roll("heal", 3, 3, numbers={"points": 2})
    assert party.last.plan.formula == "2d3"
    party.apply(by="Ana")
    assert (party.left(party.foe), party.left()) == (4, 11)


def test_a_curse_tests_pow_and_stops_a_rank_at_0_until_the_scene_ends(party):
    assert party.refused_roll("curse", against=party.foe, texts={"test": "int"}).status == 422
    party.roll("curse", 7, against=party.foe, numbers={"points": 3}, texts={"on": "threat"})
    assert party.last.plan.formula == "d20 under 7"
    party.apply()
    assert party.chance("strike", party.foe) == 12 / 20
    assert party.refused("Ana", "end_effects", sheet=party.hero).status == 409
    party.act("GM", "end_effects")
    assert party.chance("strike", party.foe) == 10 / 20


def test_protect_and_enchant_are_worth_1_a_point(enchanter):
    enchanter.roll("protect", numbers={"points": 2})
    enchanter.roll("enchant", numbers={"points": 2}, texts={"on": "damage"})
    enchanter.roll("enchant", texts={"on": "to_hit"})
    assert (enchanter.chance("strike"), enchanter.chance("dodge")) == (13 / 20, 10 / 20)
    enchanter.roll("damage", 5)
    enchanter.apply(to=enchanter.hero)
    assert enchanter.left() == 11 - (5 + 2 - 2 - 2)


def test_uncanny_ability_lasts_for_one_task(enchanter):
    enchanter.roll("uncanny_ability", numbers={"points": 3}, texts={"on": "dex"})
    enchanter.roll("str")
    assert enchanter.chance("dex") == 13 / 20
    enchanter.roll("dodge")
    assert enchanter.chance("dex") == 10 / 20


def test_a_rest_is_the_gms_and_fills_the_party_alone(party):
    party.roll("heal", numbers={"points": 4})
    for figure in (party.hero, party.foe):
        party.act("GM", "count", sheet=figure, gain=-5)
    assert party.refused("Ana", "rest").status == 403
    party.act("GM", "rest")
    assert (party.left(), party.left(counter="magic"), party.left(party.foe)) == (11, 8, 4)


def test_advancing_needs_a_d20_over_each_stat_and_the_favoured_has_two_chances(party):
    party.roll("advance", 12, 11, 9, 1, 9, 11, 10)
    party.apply(by="Ana")
    assert party.log()[-1] == "Brann: DEX rises to 11 and POW rises to 10. MP goes from 8 to 10"
    assert party.left(counter="magic") == 10
