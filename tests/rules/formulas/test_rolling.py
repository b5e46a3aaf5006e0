from dataclasses import replace

import pytest

from app.rules.formulas.formula import Natural
from app.rules.formulas.notation import parse
from app.rules.formulas.rolling import add_step, throw
from app.rules.formulas.steps import Step
from app.rules.refusal import Malformed
from tests.rules.dice.loaded import CASES, Loaded


def real(text, *faces):
    return throw(parse(text), Loaded(), faces)


@pytest.mark.parametrize("case", CASES["rolls"], ids=lambda case: case["formula"])
def test_real_dice_add_up(case):
    result = real(case["formula"], *case["faces"])
    assert (list(result.faces), result.total, result.success) == (case["faces"], case["total"], case["success"])


@pytest.mark.parametrize("case", [*CASES["refused_faces"], {"formula": "dF", "faces": [2]}], ids=str)
def test_real_dice_that_do_not_fit_are_refused(case):
    with pytest.raises(Malformed):
        real(case["formula"], *case["faces"])


def test_dropped_dice_and_hits_are_marked():
    dice = real("4d10kh3>=8", 9, 1, 8, 2).dice
    assert [(die.dropped, die.hit) for die in dice] == [(False, True), (True, False), (False, True), (False, False)]


def test_a_die_explodes_twenty_times_at_most():
    assert throw(parse("d6!"), Loaded(*[6] * 30)).faces == (6,) * 21


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("6d10>=8 vs 2", Step.POOL),
        ("1+(3d6>=4)*2", Step.POOL),
        ("1d4+2d20kh+5", Step.D20_TOTAL),
        ("2d20", Step.TOTAL),
        ("30-d20", Step.TOTAL),
        ("2d6+3", Step.TOTAL),
        ("d20 under 12", Step.UNDER_D20),
        ("d% under 65", Step.UNDER_D100),
        ("2d6 under 9", Step.UNDER),
    ],
)
def test_a_step_suits_the_kind_of_roll(text, step):
    assert parse(text).step is step


def test_three_steps_make_five_dice_eight_and_three_lost_make_them_two():
    assert [parse("5d10>=8").stepped(steps).dice_count for steps in (3, -3, -9)] == [8, 2, 1]


def test_a_step_gained_buys_a_die_even_when_the_pool_was_down_to_its_last():
    assert parse("2d10>=8").stepped(1, -3).dice_count == 2


def test_a_step_after_the_roll_keeps_the_dice_and_rolls_only_the_extra_one():
    formula = parse("3d10>=8 vs 2")
    boosted = add_step(formula, real("3d10>=8 vs 2", 8, 1, 2), Loaded(9))
    assert (boosted.faces, boosted.total, boosted.success) == ((8, 1, 2, 9), 2, True)
    assert [die.late for die in boosted.dice] == [False, False, False, True]


def test_a_real_extra_die_explodes_like_any_other():
    assert add_step(parse("d10!>=8"), real("d10!>=8", 1), Loaded(8), face=10).faces == (1, 10, 8)


@pytest.mark.parametrize(("text", "face", "total"), [("d20+4 vs 15", 9, 15), ("d20 under 12", 14, 14)])
def test_a_step_after_the_roll_turns_a_near_miss_into_a_success(text, face, total):
    boosted = add_step(parse(text), real(text, face), Loaded())
    assert (real(text, face).success, boosted.success, boosted.total) == (False, True, total)


@pytest.mark.parametrize(("text", "face"), [("d20", 3), ("d6>=4", 7)])
def test_an_extra_face_that_does_not_fit_is_refused(text, face):
    with pytest.raises(Malformed):
        add_step(parse(text), real(text, 1), Loaded(), face)


def test_a_natural_is_named_and_can_settle_the_roll():
    formula = replace(parse("d20 under 0"), naturals=(Natural(1, "critical", True), Natural(20, "fumble")))
    results = [throw(formula, Loaded(face)) for face in (1, 2, 20)]
    assert [(each.natural, each.success) for each in results] == [("critical", True), ("", False), ("fumble", False)]
