import pytest

from app.rules.dice.rolls import Roll
from app.rules.points.threats import Threat
from app.rules.tension.meter import tension_seen_by
from tests.rules.tabletop import Tabletop


def tense(tension, meter="public"):
    table = Tabletop()
    table.act("GM", "set_tension_rules", meter=meter)
    for _ in range(tension):
        table.act("GM", "safe_action")
    return table


def seen(table, *names):
    return [tension_seen_by(table.reader, table.viewers[name]) for name in names]


@pytest.mark.parametrize(("formula", "faces", "total"), [("2d10>=8", [8] * 5, 5), ("d20+4", [1], 11)])
def test_three_tension_makes_two_dice_five_or_plus_four_plus_ten_and_is_then_spent(formula, faces, total):
    table = tense(3)
    table.act("GM", "roll", formula=formula, faces=faces, tension=True)
    assert (table.reader.newest(Roll).result.total, seen(table, "TV")) == (total, [0])
    assert table.refused("GM", "roll", formula=formula, tension=True).error == "no_tension"


def test_a_threat_bought_with_tension_has_its_dice_and_moves_no_points():
    table = tense(3)
    table.act("GM", "start_session")
    threat = table.act("GM", "tension_threat", name="Gas leak").created
    assert (table.reader.need(Threat, threat).dice, seen(table, "TV")) == (3, [0])
    table.act("GM", "overcome_threat", threat=threat)
    assert table.points("GM", "Ana", "pot") == [20, 1, 0]


def test_tension_can_go_on_an_attack_rolled_outside_the_app():
    table = tense(2)
    table.act("GM", "spend_tension")
    assert (table.log()[-1], seen(table, "TV")) == ("The tension breaks: the next attack gains 2 steps", [0])


def test_tension_lasts_from_one_game_session_to_the_next():
    table = tense(2)
    for move in ("start_session", "end_session", "start_session"):
        table.act("GM", move)
    assert seen(table, "Ana") == [2]


def test_a_players_roll_is_marked_safe_once_and_only_by_the_gm():
    table = tense(0)
    roll = table.act("Ana", "roll", formula="d20").created
    assert table.refused("Ana", "safe_action", roll=roll).status == 403
    table.act("GM", "safe_action", roll=roll)
    assert table.log()[-1] == "Ana rolled with nothing at risk: tension rises to 1"
    assert table.refused("GM", "safe_action", roll=roll).error == "already_safe"
    assert table.refused("GM", "safe_action", roll=table.act("GM", "roll", formula="d20").created).status == 409


def test_marking_a_secret_roll_safe_does_not_say_whose_it_was():
    table = tense(0)
    table.act("GM", "safe_action", roll=table.act("GM", "roll", formula="d20", secret=True, as_seat=table.ana).created)
    assert table.log()[-1] == "A safe action: tension rises to 1"


def test_safe_actions_undo_in_any_order_until_the_tension_is_spent():
    table = tense(1)
    first = table.entry
    table.act("GM", "safe_action")
    second = table.entry
    table.act("GM", "safe_action")
    table.act("GM", "undo", entry=first)
    table.act("GM", "tension_threat")
    assert table.refused("GM", "undo", entry=second).error == "undo_blocked"
    table.act("GM", "undo", entry=second, cascade=True)
    assert (seen(table, "GM"), table.reader.all(Threat)) == ([1], [])


def test_a_meter_kept_to_the_gm_leaves_no_trace_for_the_others():
    table = tense(0, "gm")
    before = table.log("Ana")
    table.act("GM", "safe_action")
    assert seen(table, "GM", "Ana", "TV") == [1, None, None]
    table.act("GM", "roll", formula="d20", secret=True, tension=True)
    table.act("GM", "undo", entry=table.entry)
    table.act("GM", "spend_tension")
    assert table.log("Ana") == before


def test_tension_that_is_off_neither_rises_nor_is_spent():
    table = tense(2)
    table.act("GM", "set_tension_rules", meter="off")
    assert seen(table, "GM") == [None]
    assert {table.refused("GM", move).error for move in ("safe_action", "spend_tension")} == {"tension_off"}


def test_only_a_threat_bought_with_tension_has_dice_to_roll():
    table = tense(3)
    table.act("GM", "start_session")
    table.act("GM", "roll_threat", threat=table.act("GM", "tension_threat", name="Gas").created, faces=[8, 9, 1])
    assert table.log()[-1] == "Gas rolled 3d10>=8 with real dice: 2 successes (8, 9, 1)"
    assert table.refused("GM", "roll_threat", threat=table.act("GM", "play_threat", cost=1).created).error == "no_dice"
