import pytest

from app.rules.dice.house_rules import rank_formula
from app.rules.dice.making import Rolling
from app.rules.dice.plan import RollPlan
from app.rules.dice.rolls import ROLLS_IN_PLAY, Roll, rolls_seen_by, settle, winner
from app.rules.dice.saved import MOST_SAVED, SavedRoll
from app.rules.formulas.formula import Natural
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from tests.rules.dice.loaded import CASES
from tests.rules.tabletop import Tabletop


@pytest.fixture
def table():
    table = Tabletop()
    table.act("GM", "start_session")
    return table


def latest(table, viewer="GM"):
    return rolls_seen_by(table.reader, table.viewers[viewer])[0]


def enter(table, rank):
    table.act("GM", "enter_location", location=table.act("GM", "add_location", name="Weir", rank=rank).created)


def test_a_roll_works_outside_a_game_session_and_the_log_has_its_faces():
    table = Tabletop()
    table.dice.next = [1, 5, 5, 3]
    table.act("Ana", "roll", formula="4d6kh3 vs 12 strength")
    assert table.log()[-1] == "Ana rolled 4d6kh3 vs 12 for strength: 13, a success (1 dropped, 5, 5, 3)"


@pytest.mark.parametrize(
    "fields", [*({"formula": text} for text in CASES["refused"]), *CASES["refused_faces"]], ids=str
)
def test_a_bad_formula_or_faces_that_do_not_fit_are_malformed(table, fields):
    assert table.refused("Ana", "roll", **fields).status == 422


def test_real_dice_are_marked_and_can_be_kept_to_the_gm(table):
    table.act("Ana", "roll", formula="d20", faces=[7])
    assert table.log()[-1] == "Ana rolled d20 with real dice: 7"
    table.act("GM", "set_dice_rules", real_dice="gm")
    assert table.refused("Ana", "roll", formula="d20", faces=[20]).status == 403
    table.act("GM", "roll", formula="d20", faces=[3], as_seat=table.ana)
    assert (latest(table).who, latest(table).result.total) == ("Ana", 3)


@pytest.mark.parametrize("faces", [None, [4]])
def test_only_the_gm_can_undo_a_roll_and_its_faces_stay_in_the_log(table, faces):
    table.dice.next = [4]
    table.act("Ana", "roll", formula="d6", faces=faces)
    assert table.refused("Ana", "undo", entry=table.entry).error == "revealed"
    table.act("GM", "undo", entry=table.entry)
    assert table.reader.all(Roll) == []
    assert table.log()[-1].endswith(": 4”")


def test_in_a_rank_three_location_five_dice_become_eight_with_the_theme_and_two_against(table):
    assert table.refused("Ana", "roll", formula="5d10>=8", theme="with").status == 409
    enter(table, 3)
    for theme, dice in (("with", 8), ("against", 2)):
        table.act("Ana", "roll", formula="5d10>=8", theme=theme)
        assert len(latest(table).result.dice) == dice
    assert table.log()[-1].endswith("; −3 dice against the theme of Weir")


def test_a_step_says_what_it_really_changed(table):
    enter(table, 3)
    table.act("Ana", "roll", formula="2d10>=8", theme="against", boosts=1, faces=[1, 2])
    assert [steps.effect for steps in latest(table).steps] == ["−1 die", "+1 die"]


def test_a_failed_pool_is_boosted_keeps_its_dice_and_pays_the_gm(table):
    roll = table.act("Ana", "roll", formula="3d10>=8 vs 2 climb", faces=[8, 1, 2]).created
    table.dice.next = [9]
    table.act("Ana", "boost", roll=roll)
    assert (latest(table).result.faces, latest(table).result.success) == ((8, 1, 2, 9), True)
    assert table.points("Ana", "GM") == [0, 21]
    assert table.log()[-1].endswith("their climb roll, paying 1 to GM: an extra die shows 9, for 2 successes, enough")


def test_boosts_before_and_after_the_roll_go_to_its_target_and_add_up(table):
    roll = table.act("GM", "roll", formula="d20+4", faces=[9], boosts=2, target=table.ben).created
    table.act("GM", "boost", roll=roll)
    assert (latest(table).result.total, table.points("GM", "Ben")) == (19, [17, 4])


def test_a_boost_on_a_roll_whose_target_has_left_goes_to_the_gm(table):
    roll = table.act("Ana", "roll", formula="d20", target=table.ben).created
    table.act("GM", "remove_seat", seat=table.ben)
    table.act("Ana", "boost", roll=roll)
    assert table.points("GM") == [21]


def test_undoing_a_boost_takes_back_its_die_and_its_point(table):
    roll = table.act("Ana", "roll", formula="d6>=4", faces=[1]).created
    rolled = table.entry
    table.act("Ana", "boost", roll=roll, face=6)
    assert table.refused("GM", "undo", entry=rolled).error == "undo_blocked"
    table.act("GM", "undo", entry=table.entry)
    assert (latest(table).result.faces, table.points("Ana")) == ((1,), [1])


def test_a_player_boosts_only_their_own_rolls_and_only_with_points_they_have(table):
    roll = table.act("Ana", "roll", formula="d20").created
    assert table.refused("Ben", "boost", roll=roll).status == 403
    assert table.refused("Ana", "roll", formula="d20", boosts=2).error == "not_enough_points"
    assert Tabletop().refused("Ana", "roll", formula="d20", boosts=1).error == "no_session"


def test_steps_cannot_make_a_pool_of_any_size(table):
    assert table.refused("GM", "roll", formula="100d6>=4", boosts=101).error == "too_many_dice"


@pytest.mark.parametrize("field", ["secret", "tension"])
def test_secrets_and_tension_are_the_gms(table, field):
    assert table.refused("Ana", "roll", formula="d20", **{field: True}).status == 403


def test_a_secret_roll_reaches_nobody_else_and_pushes_no_roll_out_of_play(table):
    public = table.act("Ana", "roll", formula="d20").created
    before = table.log("Ana")
    for _ in range(ROLLS_IN_PLAY + 1):
        secret = table.act("GM", "roll", formula="d20 ambush", secret=True, as_seat=table.ana).created
    assert (latest(table).id, latest(table, "Ana").id, table.log("Ana")) == (secret, public, before)
    assert table.refused("Ana", "boost", roll=secret).message == table.refused("Ana", "boost", roll="none").message


def test_of_a_secret_roll_the_table_learns_only_what_it_cost(table):
    table.act("GM", "safe_action")
    roll = table.act("GM", "roll", formula="d20 ambush", secret=True, tension=True, boosts=2, target=table.ben).created
    table.act("GM", "boost", roll=roll)
    assert table.log()[-2:] == ["The tension was spent; GM paid 2 to Ben", "GM boosted a roll, paying 1 to Ben"]


def test_a_rank_rolls_the_tables_own_dice(table):
    table.act("GM", "set_dice_rules", pool_die=6, pool_target=5)
    assert [rank_formula(table.reader, rank) for rank in (3, 0)] == ["3d6>=5", "1d6>=5"]
    assert rank_formula(Tabletop(dice="d20").reader, 3) == "d20+6"
    assert table.refused("GM", "set_dice_rules", pool_target=7).status == 409


def test_saved_rolls_belong_to_their_seat_and_leave_with_it(table):
    saved = table.act("Ana", "save_roll", formula="d20+6 stealth").created
    assert not any("stealth" in line for line in table.log("Ben"))
    assert table.refused("Ana", "save_roll", formula=" D20+6 Stealth").error == "already_saved"
    assert table.refused("Ben", "forget_roll", saved=saved).status == 404
    table.act("Ana", "forget_roll", saved=saved)
    for bonus in range(MOST_SAVED):
        table.act("Ana", "save_roll", formula=f"d20+{bonus}")
    assert table.refused("Ana", "save_roll", formula="d4").error == "table_full"
    table.act("GM", "remove_seat", seat=table.ana)
    assert table.reader.all(SavedRoll) == []


def roll_plan(table, plan, **options):
    """Rolls as another system would."""
    action = Rolling(id="1", type="", **options)
    table.change(lambda scratch: action.roll(scratch, scratch.need(Seat, table.ana), plan).line)
    return latest(table)


def test_another_system_names_the_roller_flags_naturals_and_gets_its_note_back(table):
    plan = RollPlan(formula="d20 under 0", label="STR", by="Oda", purpose={"foe": "f1"})
    roll = roll_plan(table, plan.but(naturals=(Natural(1, "critical", True),)), faces=(1,))
    assert roll.plan.purpose == {"foe": "f1"}
    assert table.log()[-1] == "Oda rolled d20 under 0 for STR with real dice: 1, a success, natural critical"


def test_a_roll_that_is_never_modified_takes_no_steps_before_or_after(table):
    plan = RollPlan(formula="d20", takes_steps=False)
    with pytest.raises(NotNow, match="never modified"):
        roll_plan(table, plan, boosts=1)
    assert table.refused("Ana", "boost", roll=roll_plan(table, plan).id).error == "no_steps"


def test_a_boost_can_turn_a_tied_opposed_roll(table):
    foe = roll_plan(table, RollPlan(formula="2d6+7", by="Orc"), faces=(3, 3))
    mine = roll_plan(table, RollPlan(formula="2d6+8", opposes=foe.id), faces=(2, 3))
    assert winner(mine, foe) is None
    table.act("Ana", "boost", roll=mine.id)
    assert winner(latest(table), foe).id == mine.id


def test_a_roll_is_acted_on_once_and_is_then_past_boosting(table):
    roll = roll_plan(table, RollPlan(formula="d8"))

    def apply(scratch):
        settle(scratch, scratch.need(Roll, roll.id))
        return table.traces[-1].entry.line

    table.change(apply)
    assert table.refused("Ana", "boost", roll=roll.id).error == "roll_settled"
    with pytest.raises(NotNow, match="already"):
        table.change(apply)


def test_a_boost_cannot_be_steered_away_from_the_rolls_own_target(table):
    roll = table.act("Ana", "roll", formula="d20", target=table.ben).created
    refusal = table.refused("Ana", "boost", roll=roll, target=table.cy)
    assert (refusal.status, refusal.error) == (409, "wrong_target")
    table.act("Ana", "boost", roll=roll, target=table.ben)
    assert table.points("Ana", "Ben", "Cy") == [0, 2, 1]


@pytest.mark.parametrize("formula", ["d6", "d6>=4"])
@pytest.mark.parametrize("fields", [{}, {"secret": True}, {"theme": "with"}, {"target": "s0"}, {"as_seat": "s0"}])
def test_a_face_that_no_die_has_is_refused_before_anything_else(table, formula, fields):
    table.act("GM", "set_dice_rules", real_dice="gm")
    refusal = table.refused("Ana", "roll", formula=formula, faces=[7], **fields)
    assert (refusal.status, refusal.error) == (422, "bad_faces")
