"""Which rolls a seat is offered when it taps Boost."""

import pytest

from app.rules.dice.rolls import Roll, settle
from app.rules.line import Line
from app.views.battle.command import command
from app.views.dice.boosting import boost_choices
from app.views.look import Look
from tests.rules.battle.field import Field


def look(table, name):
    return Look(table.state, table.viewers[name])


def offered(table, name):
    return [roll.name for roll in boost_choices(look(table, name)).rolls]


def home_calls(table, name):
    return any(post.worth_boosting for post in command(look(table, name)).posts)


def at_chaos(dice="pool", results=(1, 2)):
    table = Field(dice).start()
    table.act("GM", "start_session")
    table.move("GM", "give_both_orders", offence=(4, 1))
    table.move("GM", "roll_chaos", results=dict(enumerate(results)))
    return table


def test_either_armys_roll_is_offered_until_the_reckoning_and_so_is_a_seats_own_latest():
    table = at_chaos()
    for label in ("climb", "jump"):
        table.act("Ana", "roll", formula=f"d20 {label}")
    armies = ["Farmers: chaos", "Soldiers: chaos"]
    assert (offered(table, "Ana"), offered(table, "Ben")) == (["Ana: jump", *armies], armies)
    table.move("GM", "reckon")
    table.act("GM", "roll", formula="d20 ambush", secret=True)
    assert [offered(table, name) for name in ("Ana", "Ben", "GM", "TV")] == [["Ana: jump"], [], ["GM: ambush"], []]


def test_a_roll_that_has_been_acted_on_is_not_offered_and_nor_is_the_one_before_it():
    table = Field()
    table.act("GM", "start_session")
    for _ in range(2):
        table.act("Ana", "roll", formula="d20")
    table.change(lambda scratch: settle(scratch, scratch.newest(Roll)) and Line())
    assert offered(table, "Ana") == []


def test_nothing_is_offered_to_a_seat_that_is_not_dealt_in():
    table = at_chaos()
    table.join("Eve")
    assert (offered(table, "Eve"), home_calls(table, "Eve"), home_calls(table, "Ana")) == ([], False, True)


def test_a_toss_touches_nothing_that_the_dialog_reads():
    table = at_chaos()
    table.act("Ana", "roll", formula="d20")
    seen = look(table, "Ana")
    assert len(boost_choices(seen).rolls) == 3
    assert not seen.read & table.act("Ana", "toss", to=table.ben).trace.wrote


@pytest.mark.parametrize(("dice", "results"), [("pool", (6, 5)), ("d20", (20, 20))])
def test_a_blow_that_can_do_no_more_is_not_offered_and_boosting_it_asks_first(dice, results):
    table = at_chaos(dice, results)
    assert (offered(table, "Ana"), home_calls(table, "Ana")) == ([], False)
    assert "would change nothing" in table.act("Ana", "boost", roll=table.roll(0).id).warnings[0]


def test_a_recovery_is_offered_only_while_there_is_more_to_recover():
    table = at_chaos()
    table.move("GM", "reckon")
    table.move("GM", "end_battle")
    table.move("GM", "roll_casualties", results={0: table.battle.forces[0].loss, 1: 0})
    assert offered(table, "Ana") == ["Farmers: casualties"]
    assert table.act("Ana", "boost", roll=table.roll(1, "casualties").id).warnings == ()
