import pytest

from app.rules.exporting import export_refusal
from tests.rules.battle.field import Field


def commanded(dice="pool"):
    field = Field(dice)
    return field.start(commanders=[field.ana, field.gm])


def test_the_authors_pool_example_ends_at_five_and_eight():
    field = Field().start().fight([0, 1], [2, 4])
    assert field.log()[-1] == (
        "Round 1: Soldiers dealt 2 (2 rolled + 0 offence − 0 defence = 2); "
        "Farmers dealt 1 (4 rolled + 1 offence − 4 defence = 1). Sizes are 5 and 8"
    )


def test_the_authors_d20_example_ends_at_five_and_eight():
    field = Field("d20").start().fight([0, 1], [15, 16])
    assert field.battle.sizes == (5, 8)
    assert "16 rolled + 2 offence − 8 defence = 10, partial success" in field.log()[-1]


@pytest.mark.parametrize(("face", "damage"), [(1, 0), (5, 0), (6, 1), (10, 1), (11, 2), (19, 2), (20, 3)])
def test_a_d20_total_is_read_on_the_table(face, damage):
    assert Field("d20").start(factors={}).fight(None, [face, 1]).battle.sizes == (6, 10 - damage)


def test_a_critical_failure_costs_one_on_top_of_the_enemys_damage():
    assert Field("d20").start().fight([0, 1], [15, 6]).battle.sizes == (6, 7)


def test_pool_damage_is_never_negative():
    assert Field().start().fight([0, 0], [0, 1]).battle.sizes == (6, 10)


def test_orders_can_change_until_both_are_in_and_the_log_holds_none_till_then():
    logs = []
    for first, second in ((1, 3), (4, 0)):
        field = commanded()
        field.move("Ana", "give_orders", side=0, offence=first)
        field.move("Ana", "give_orders", side=0, offence=second)
        logs.append([trace.entry.line for trace in field.traces])
    assert logs[0] == logs[1]
    assert export_refusal(field.reader)
    field.move("GM", "give_orders", side=1, offence=1)
    assert field.log()[-1].endswith("Soldiers: 0 offence, 4 defence; Farmers: 1 offence, 0 defence")
    assert not export_refusal(field.reader)
    assert field.denied("Ana", "give_orders", side=0, offence=1) == (409, "wrong_phase")


def test_the_gms_own_orders_are_no_secret_from_the_gm():
    field = commanded()
    field.move("GM", "give_orders", side=1, offence=1)
    assert not export_refusal(field.reader)


def test_only_a_sides_commander_gives_its_orders():
    field = commanded()
    for name in ("GM", "Ben", "TV"):
        assert field.denied(name, "give_orders", side=0, offence=1) == (403, "not_yours")
    assert field.denied("GM", "give_both_orders", offence=[1, 1]) == (403, "not_yours")
    field.move("GM", "give_orders", side=0, offence=2, as_seat=field.ana)
    assert field.orders == [2, None]


def test_offence_cannot_exceed_strength():
    assert commanded().denied("Ana", "give_orders", side=0, offence=5) == (409, "too_much_offence")


def test_strength_zero_counts_as_given():
    field = Field().start(factors={"earth": 1})
    assert field.move("GM", "give_orders", side=0, offence=0) is None
    field.move("GM", "give_orders", side=1, offence=1)
    assert field.battle.phase == "chaos"
    assert Field().start(factors={}).battle.phase == "chaos"


def test_a_change_of_strength_clears_only_that_sides_orders():
    field = commanded()
    field.move("Ana", "give_orders", side=0, offence=4)
    field.move("GM", "correct_factor", factor="heaven", side=1)
    assert field.orders == [4, None]
    field.move("GM", "correct_factor", factor="morale")
    assert field.orders == [None, None]


def test_losing_the_last_factor_reveals_the_enemys_orders():
    field = commanded()
    field.move("Ana", "give_orders", side=0, offence=3)
    field.move("GM", "correct_factor", factor="earth")
    assert field.battle.phase == "chaos"
    assert "Soldiers: 3 offence, 1 defence" in field.log()[-1]


@pytest.mark.parametrize("how", ["set_commander", "remove_seat"])
def test_the_gm_cannot_read_orders_by_taking_command(how):
    field = commanded()
    field.move("Ana", "give_orders", side=0, offence=3)
    if how == "remove_seat":
        field.act("GM", "remove_seat", seat=field.ana)
    else:
        field.move("GM", "set_commander", side=0, seat=field.gm)
    assert (field.battle.forces[0].commander, field.orders) == (field.gm, [None, None])


def in_chaos(dice="pool"):
    field = commanded(dice)
    field.move("Ana", "give_orders", side=0, offence=0)
    field.move("GM", "give_orders", side=1, offence=1)
    return field


def test_each_side_rolls_once_by_its_commander_or_the_gm():
    field = in_chaos()
    assert field.denied("Ben", "roll_chaos") == field.denied("Ana", "roll_chaos", side=1) == (403, "not_yours")
    assert field.denied("Ana", "roll_chaos", results={0: 1, 1: 1}) == (403, "not_yours")
    field.dice.next = [8, 7, 10, 1, 2, 3]
    field.move("Ana", "roll_chaos")
    assert field.log()[-1] == "Chaos in round 1: Soldiers rolled 2 successes (8, 7, 10, 1, 2, 3)"
    assert field.denied("GM", "roll_chaos", side=0) == (409, "already_rolled")
    assert field.denied("GM", "reckon") == (409, "not_rolled")
    assert field.move("GM", "roll_chaos").created == field.roll(1).id


@pytest.mark.parametrize(
    ("dice", "result", "status"), [("pool", 7, 409), ("pool", -1, 422), ("d20", 21, 422), ("d20", 0, 409)]
)
def test_impossible_real_dice_are_refused(dice, result, status):
    assert in_chaos(dice).denied("GM", "roll_chaos", side=0, result=result)[0] == status


def test_real_dice_name_their_side_and_obey_the_house_rule():
    field = in_chaos()
    assert field.denied("GM", "roll_chaos", result=2) == (409, "which_side")
    field.act("GM", "set_dice_rules", real_dice="gm")
    assert field.denied("Ana", "roll_chaos", side=0, result=2)[0] == 403


def test_a_double_tap_on_reckon_or_next_round_counts_once():
    field = Field().start().fight([0, 1], [2, 4])
    assert field.denied("GM", "reckon") == (409, "wrong_phase")
    field.fight([0, 1], [0, 0])
    assert field.denied("GM", "next_round", round=1) == (409, "wrong_round")
    assert (field.battle.round, field.battle.sizes) == (2, (5, 8))


@pytest.mark.parametrize(
    ("booster", "side", "receiver"),
    [("Ben", 0, "GM"), ("Ben", 1, "Ana"), ("Ana", 1, "GM"), ("GM", 1, "Ana"), ("GM", 0, "pot")],
)
def test_a_boost_pays_the_other_sides_commander(booster, side, receiver):
    field = in_chaos()
    field.act("GM", "start_session")
    field.move("GM", "roll_chaos")
    paid, got = field.points(booster, receiver)
    field.act(booster, "boost", roll=field.roll(side).id)
    assert field.points(booster, receiver) == [paid - 1, got + 1]


def test_a_boost_keeps_the_pool_and_adds_a_die():
    field = in_chaos()
    field.act("GM", "start_session")
    field.dice.next = [8, 7, 10, 1, 2, 3, 9]
    roll = field.move("Ana", "roll_chaos").created
    field.act("Ben", "boost", roll=roll)
    assert field.refused("Cy", "boost", roll=roll, face=11).error == "impossible_dice"
    field.act("Cy", "boost", roll=roll, face=8)
    assert field.roll(0).throw.faces == (8, 7, 10, 1, 2, 3, 9, 8)
    field.move("GM", "roll_chaos", side=1, result=0)
    field.move("GM", "reckon")
    assert field.battle.sizes == (6, 6)
    assert field.refused("Dee", "boost", roll=roll).error == "too_late"


def test_a_boost_adds_two_to_a_d20():
    field = in_chaos("d20")
    field.act("GM", "start_session")
    field.move("GM", "roll_chaos", results={0: 9, 1: 10})
    field.act("Ben", "boost", roll=field.roll(0).id)
    field.move("GM", "reckon")
    assert "9 rolled + 2 boost + 0 offence − 0 defence = 11, success" in field.log()[-1]


def test_quiet_rounds_are_counted_until_someone_bleeds():
    field = Field().start()
    assert [field.fight([0, 0], [hits, 0]).battle.quiet_rounds for hits in (0, 1, 0, 2)] == [1, 2, 3, 0]


def test_the_nought_on_a_real_d10_is_its_ten():
    field = in_chaos()
    field.act("GM", "start_session")
    roll = field.move("Ana", "roll_chaos").created
    field.act("Ben", "boost", roll=roll, face=0)
    assert field.roll(0).throw.faces[-1] == 10
