import pytest

from app.rules.battle.same_again import usual_offence
from tests.rules.battle.field import Field


def usual(field):
    return [usual_offence(field.reader, field.battle, side) for side in (0, 1)]


def test_orders_start_even_and_then_at_the_last_as_far_as_strength_goes():
    field = Field().start()
    assert usual(field) == [2, 1]
    field.fight([4, 0], [0, 0])
    assert usual(field) == [4, 0]
    field.move("GM", "correct_factor", factor="morale")
    assert usual(field) == [3, 0]


def test_a_side_that_had_no_strength_starts_even():
    field = Field().start(factors={"earth": 0}).fight([0, 0], [0, 0])
    field.move("GM", "correct_factor", factor="morale", side=1)
    assert usual(field) == [0, 1]


@pytest.mark.parametrize("called", [False, True])
def test_same_again_is_a_whole_round_that_counts_once_and_undoes_whole(called):
    field = Field().start().fight([0, 1], [2, 4])
    if called:
        field.move("GM", "next_round")
    before, field.dice.next = field.battle, [8, 8, 1, 1, 1, 1, 9, 9, 9, 9, 1, 1]
    field.move("GM", "same_again", round=2)
    assert (field.battle.round, field.battle.phase, field.battle.sizes) == (2, "missions", (4, 6))
    assert field.log()[-1].startswith("Same again. Round 2: Soldiers dealt 2 (2 rolled + 0 offence")
    assert field.denied("GM", "same_again", round=2) == (409, "wrong_round")
    field.act("GM", "undo", entry=field.entry)
    assert field.battle == before


def test_same_again_needs_no_strength():
    field = Field().start(factors={}).fight(None, [0, 0])
    field.dice.next = [8] + [1] * 11
    field.move("GM", "same_again", round=2)
    assert field.battle.sizes == (6, 9)


@pytest.mark.parametrize(("points", "phase"), [(1, "chaos"), (0, "missions")])
def test_same_again_stops_for_a_player_with_a_point(points, phase):
    field = Field().start().fight([0, 1], [2, 4])
    field.act("GM", "start_session")
    for name in ("Ana", "Ben", "Cy", "Dee"):
        for _ in range(field.points(name)[0] - (points if name == "Dee" else 0)):
            field.act(name, "boost")
    field.dice.next = [1] * 12
    field.move("GM", "same_again", round=2)
    assert field.battle.phase == phase


def test_same_again_is_refused_without_last_orders_or_both_commands():
    field = Field().start()
    assert field.denied("GM", "same_again", round=1) == (409, "no_last_orders")
    field.move("GM", "give_both_orders", offence=[0, 1])
    assert field.denied("GM", "same_again", round=1) == (409, "wrong_phase")
    field.fight(None, [2, 4]).move("GM", "set_commander", side=0, seat=field.ana)
    for name in ("GM", "Ana"):
        assert field.denied(name, "same_again", round=2) == (403, "not_yours")
