import pytest

from app.rules.dice.rolls import Roll
from app.rules.extras.merits import Merit
from app.views.extras.fields import extras_fields
from app.views.look import Look
from tests.rules.tabletop import Tabletop


@pytest.fixture
def table():
    table = Tabletop()
    table.act("GM", "set_extras", merits=True)
    table.act("Ana", "write_merits", merits=["Sly", "", "Stubborn"])
    table.act("GM", "start_session")
    table.sly, table.stubborn = (merit.id for merit in table.reader.all(Merit))
    return table


def seen(table, name):
    return {each.text: each.spent for each in extras_fields(Look(table.state, table.viewers[name])).merits}


def test_a_merit_is_a_free_step_once_a_game_session(table):
    points = table.points("Ana", "GM")
    table.act("Ana", "roll", formula="2d10>=8", faces=[1, 2, 9], merit=table.sly)
    assert "1 success (1, 2, 9); +1 die from “Sly”" in table.log()[-1]
    assert table.points("Ana", "GM") == points
    assert "+1" not in table.reader.newest(Roll).model_dump_json()
    assert table.refused("Ana", "roll", formula="d20", merit=table.sly).error == "merit_spent"
    assert table.refused("Ana", "call_on_merit", merit=table.sly).error == "merit_spent"
    table.act("GM", "end_session")
    assert table.refused("Ana", "call_on_merit", merit=table.stubborn).error == "no_session"
    table.act("GM", "start_session")
    assert seen(table, "Ana") == {"Sly": False, "Stubborn": False}


def test_a_merit_mends_a_roll_afterwards_and_undo_gives_it_back(table):
    roll = table.act("Ana", "roll", formula="d20 vs 12 climb", faces=[10]).created
    table.act("Ana", "call_on_merit", merit=table.sly, roll=roll)
    assert table.log()[-1] == "Ana called on “Sly” for a step on their climb roll: now 12, a success"
    table.act("Ana", "undo", entry=table.entry)
    assert table.reader.need(Roll, roll).result.total == 10
    assert not seen(table, "Ana")["Sly"]


def test_only_your_own_merit_on_your_own_roll(table):
    bens = table.act("Ben", "roll", formula="d20").created
    assert table.refused("Ana", "call_on_merit", merit=table.sly, roll=bens).status == 403
    assert table.refused("Ben", "call_on_merit", merit=table.sly, roll=bens).status == 403
    assert table.refused("GM", "roll", formula="d20", merit=table.sly).status == 403
    assert table.refused("Ana", "roll", formula="d20", merit="nothing").status == 404
    assert seen(table, "GM") == {"Sly": False, "Stubborn": False}
    assert seen(table, "Ben") == seen(table, "TV") == {}


def test_rewording_or_clearing_a_spent_merit_does_not_renew_it(table):
    table.act("Ana", "call_on_merit", merit=table.sly)
    table.act("Ana", "write_merits", merits=["Stubborn", "Slyer"])
    assert seen(table, "Ana") == {"Slyer": True, "Stubborn": False}
    table.act("Ana", "write_merits", merits=["Stubborn"])
    table.act("Ana", "write_merits", merits=["Stubborn", "Sly", "Tall"])
    assert seen(table, "Ana") == {"Sly": True, "Stubborn": False, "Tall": False}


@pytest.mark.parametrize("merits", [["a", "b", "c", "d"], ["Sly", "sly"], ["x" * 61]])
def test_bad_merits_are_refused(table, merits):
    assert table.refused("Ana", "write_merits", merits=merits).status == 422


def test_a_private_roll_stays_private_when_a_merit_helps_it(table):
    ask = table.act("GM", "ask_roll", seats=[table.ana], text="Listen", goal=12, private=True).created
    roll = table.act("Ana", "answer_ask", ask=ask, formula="d20", faces=[10]).created
    table.act("Ana", "call_on_merit", merit=table.sly, roll=roll)
    assert "now 12" in table.log("Ana")[-1]
    assert table.log("Ben")[-1] == "Ana called on “Sly” for a step on a roll"


def test_merits_wait_unseen_while_off_and_leave_with_their_seat(table):
    table.act("GM", "set_extras", merits=False)
    assert seen(table, "Ana") == {}
    assert table.refused("Ana", "call_on_merit", merit=table.sly).error == "merits_off"
    table.act("GM", "set_extras", merits=True)
    assert len(seen(table, "Ana")) == 2
    table.act("GM", "remove_seat", seat=table.ana)
    assert not table.reader.all(Merit)


def test_a_merit_that_is_refused_is_not_spent_and_a_spent_one_changes_no_roll(table):
    roll = table.act("Ana", "roll", formula="2d10>=8", faces=[1, 2]).created
    assert table.refused("Ana", "call_on_merit", merit=table.sly, roll=roll, face=11).status == 422
    assert table.refused("Ana", "roll", formula="2d", merit=table.sly).status == 422
    table.act("Ana", "call_on_merit", merit=table.sly, roll=roll, face=9)
    assert table.refused("Ana", "call_on_merit", merit=table.sly, roll=roll, face=9).error == "merit_spent"
    assert table.reader.need(Roll, roll).result.total == 1
