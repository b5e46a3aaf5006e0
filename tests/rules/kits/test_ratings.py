"""Every figure that a rating comes to, in each kit."""

import pytest

from app.rules.formulas.notation import parse
from app.rules.kits.answering import answer_moves, foe_sheet, need_answer, rating_words
from app.rules.kits.boxes import fill
from app.rules.kits.kit import Asked
from app.rules.kits.ratings import RISING, Creature, Difficulty, rated_formula
from app.rules.kits.sheet import Sheet
from app.rules.kits.shelf import KITS
from app.rules.refusal import Malformed
from app.rules.scene.notes.stat_line import Attack
from tests.rules.kits.party import Party


def standing(kit, **changes):
    party = Party(kit, **changes)
    return party.figure().standing(party.reader)


def answered(kit, me, key, difficulty, **answers):
    move = need_answer(KITS[kit], me, key, difficulty)
    return move.throw(Asked(me, None, fill(move.asks, Sheet(**answers))))


@pytest.mark.parametrize(
    ("kit", "move", "answers", "formula", "row"),
    [
        ("hack", "str", {}, "d20 under {}", [18, 15, 12, 9, 6]),
        ("hack", "str", {"numbers": {"modifier": 1}}, "d20 under {}", [19, 16, 13, 10, 7]),
        ("magic_world", "skill:Axe", {}, "d100 under {}", [95, 80, 65, 35, 15]),
        ("magic_world", "percentage", {"numbers": {"percent": 40}}, "d100 under {}", [70, 55, 40, 10, -10]),
        ("fighting_fantasy", "skill", {}, "2d6 under {}", [11, 9, 7, 5, 3]),
        ("fighting_fantasy", "skill:Climb", {"texts": {"way": "over"}}, "2d6+{} vs 14", [12, 10, 8, 6, 4]),
        ("excursion", "firm", {}, "2d6 vs {}", [3, 5, 7, 9, 11]),
        ("excursion", "weak", {"texts": {"dice": "d20"}}, "d20 vs {}", [2, 4, 9, 15, 19]),
        ("tiny_dungeon", "test", {}, "{}d6>=5 vs 1", [3, 3, 2, 1, 1]),
        ("tiny_dungeon", "advantage", {}, "{}d6>=5 vs 1", [3, 3, 3, 1, 1]),
        ("tiny_dungeon", "test", {"texts": {"disadvantage": "yes"}}, "{}d6>=5 vs 1", [1, 1, 1, 1, 1]),
        ("dead_running", "insight", {}, "d10 vs {}", [2, 3, 4, 6, 8]),
        ("dungeonpunk", "roll", {}, "d20 vs {}", [5, 8, 10, 15, 20]),
        ("dungeonpunk", "test", {}, "d20 vs {}", [5, 8, 10, 15, 20]),
        ("dynamic_d6", "air", {}, "4d6>=4 vs {}", [1, 1, 2, 3, 4]),
    ],
)
def test_a_rating_in_each_kits_test(kit, move, answers, formula, row):
    me = standing(kit)
    thrown = [answered(kit, me, move, Difficulty(rating), **answers).formula for rating in RISING]
    assert thrown == [formula.format(each) for each in row]
    assert all(parse(each).goal for each in thrown)
    assert parse(answered(kit, me, move, Difficulty("high", 13), **answers).formula).goal.number == 13


@pytest.mark.parametrize(
    ("formula", "row"),
    [
        ("d20+3", [5, 8, 10, 15, 20]),
        ("2d20kh1+1d4 vs 2 climb", [5, 8, 10, 15, 20]),
        ("d20+2 adv", [5, 8, 10, 15, 20]),
        ("6d10>=8", [1, 1, 2, 3, 4]),
        ("6d10>=8 vs 9", [1, 1, 2, 3, 4]),
        ("2d6+1", [None] * 5),
        ("d20 under 12", [12] * 5),
    ],
)
def test_a_bare_formula_picks_its_own_row(formula, row):
    read = [parse(rated_formula(formula, Difficulty(rating))) for rating in RISING]
    assert [each.goal and each.goal.number for each in read] == row
    assert [each.dice_count for each in read] == [parse(formula).dice_count] * 5


@pytest.mark.parametrize(
    "formula",
    ["2d6+1", "d20+3 vs 5", "d20+3>=5 climb", "d20 (vs 4)", "d20 vs 5 adv", "d20 adv", "d100 under 4", "/r d8 # x"],
)
def test_a_typed_goal_replaces_the_formulas_own(formula):
    before, after = parse(formula), parse(rated_formula(formula, Difficulty(goal=13)))
    assert (after.goal.number, after.goal.under) == (13, "under" in formula)
    assert [(each.count, each.keep) for each in after.handfuls] == [(each.count, each.keep) for each in before.handfuls]


def test_only_tests_answer_and_the_difficulty_is_not_asked_again():
    def offered(kit, rating="high"):
        return {move.key: move for move in answer_moves(KITS[kit], standing(kit), Difficulty(rating))}

    assert [*offered("hack")] == ["str", "dex", "end", "int", "pow", "pre"]
    assert [*offered("excursion")] == ["weak"]
    assert len(offered("excursion", None)) == 5
    assert [*offered("fighting_fantasy")] == ["skill", "luck", "psi", "skill:Sword", "skill:Climb"]
    assert [box.key for box in offered("dynamic_d6")["fire"].asks] == ["skill", "water", "air", "earth"]
    with pytest.raises(Malformed, match="cannot answer"):
        need_answer(KITS["hack"], standing("hack"), "damage", Difficulty("high"))
    assert rating_words(KITS["hack"], "high") == "−3 to the stat"


def test_which_kits_compare_with_the_gms_dice():
    apart = {"hack", "magic_world", "fighting_fantasy", "excursion", "tiny_dungeon", "dead_running"}
    assert {key for key, kit in KITS.items() if not kit.scale.compares} == apart


def test_only_a_veteran_may_attack_and_dodge():
    clash = KITS["hack"].scale.clash
    assert clash(standing("hack")) == {"strike": "attacked", "shoot": "attacked", "dodge": "dodged"}
    me = standing("hack")
    assert clash(me._replace(sheet=me.sheet.under(Sheet(texts={"calling": "veteran"})))) == {}


HEALTH = {
    "hack": [8, 4, 8, 12, 16, 16, 30],
    "excursion": [8, 6, 8, 10, 14, 14, 30],
    "fighting_fantasy": [8, 5, 8, 11, 14, 14, 30],
    "magic_world": [12, 9, 12, 15, 18, 18, 30],
}


@pytest.mark.parametrize("kit", KITS)
def test_health_from_resilience_or_as_written(kit):
    def health(**known):
        return KITS[kit].scale.foe(Creature(**known)).numbers["health"]

    row = [health(resilience=each) for each in (None, 1, 2, 3, 4, 5, 30)]
    assert row == HEALTH.get(kit, [2, 1, 2, 3, 4, 5, 30])
    assert [health(resilience=4, health=each) for each in (3, 5000)] == [3, 999]


def test_a_foe_from_its_ratings():
    def sheets(kit):
        rated = [(("Limps", "very_low"), ("Bow", rating)) for rating in RISING]
        return [foe_sheet(KITS[kit], Creature(rated=each)) for each in [*rated, ()]]

    assert [each.numbers["threat"] for each in sheets("hack")] == [0, 0, 1, 2, 3, 1]
    assert [each.numbers["skill"] for each in sheets("fighting_fantasy")] == [4, 5, 7, 9, 11, 7]
    assert [each.numbers["fire"] for each in sheets("dynamic_d6")] == [2, 3, 4, 6, 8, 4]
    skills = [each.values_in("skills") for each in sheets("magic_world")[:5]]
    assert skills == [{"Limps": "15", "Bow": str(percent)} for percent in (15, 30, 45, 60, 80)]
    rated = tuple((rating, rating) for rating in RISING)
    assert [each.formula for each in Creature(rated=rated).rolls] == ["d20-2", "d20+0", "d20+2", "d20+5", "d20+8"]
    assert [parse(each.formula).pool.count for each in Creature(rated=rated, pools=True).rolls] == [2, 3, 4, 6, 8]


@pytest.mark.parametrize("kit", KITS)
def test_untidy_notes_still_make_a_legal_foe(kit):
    rated = (("Bite", "high"), ("bite", "low"), ("", "low"), *[("Long " * 40, "standard")] * 40)
    attacks = (Attack("Bite", 4, "1d6+2"), Attack("Breath", None, "999d6"), *[Attack("Claw", None, "d4")] * 30)
    for health in (None, 1, 5000):
        given = foe_sheet(KITS[kit], Creature(rated=rated, attacks=attacks, health=health, description="x" * 3000))
        layout = KITS[kit].foe
        sheet = layout.finish(fill(layout.boxes(given, True), given), None)
        assert sheet.numbers.get("health") == given.numbers.get("health")
        assert Sheet.model_validate(sheet.model_dump()) == sheet
