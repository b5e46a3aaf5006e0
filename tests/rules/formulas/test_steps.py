import pytest

from app.rules.formulas.steps import Step


def test_three_tension_makes_two_dice_five_and_plus_four_plus_ten():
    assert Step.POOL.apply(2, 3) == 5
    assert Step.for_total(20).apply(4, 3) == 10


def test_a_pool_never_has_fewer_than_one_die():
    assert Step.POOL.apply(2, -5) == 1


def test_any_other_total_moves_by_one_and_may_go_below_zero():
    assert Step.for_total(6).apply(1, -3) == -2


@pytest.mark.parametrize(("sides", "target"), [(20, 14), (100, 22), (6, 13)])
def test_a_step_raises_a_roll_under_target_to_suit_its_die(sides, target):
    assert Step.for_under(sides).apply(12, 1) == target


def test_steps_are_described_by_what_they_change():
    assert Step.POOL.describe(1) == "+1 die"
    assert Step.POOL.describe(-3) == "−3 dice"
    assert Step.D20_TOTAL.describe(3) == "+6"
    assert Step.UNDER_D100.describe(1) == "target +10"
