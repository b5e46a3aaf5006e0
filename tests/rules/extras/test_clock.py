import pytest

from app.rules.tension.meter import TENSION
from app.views.extras.clock import clock
from app.views.look import Look
from tests.rules.tabletop import Tabletop


@pytest.fixture
def table():
    table = Tabletop()
    table.act("GM", "set_extras", clock_minutes=10)
    table.now += 5000
    table.act("GM", "start_session")
    return table


def shown(table, name="GM"):
    return clock(Look(table.state, table.viewers[name]))


def left(table):
    return shown(table).due_at - table.now


def test_it_offers_one_rise_however_many_were_missed_and_keeps_the_beat(table):
    table.now += 599
    assert table.refused("GM", "clock_tension").error == "not_due"
    table.now += 1301
    assert table.reader.balance(TENSION) == 0
    table.act("GM", "clock_tension")
    assert table.refused("GM", "clock_tension").error == "not_due"
    assert (table.reader.balance(TENSION), left(table)) == (1, 500)
    table.now += 500
    table.act("GM", "skip_clock")
    assert (table.reader.balance(TENSION), left(table)) == (1, 600)
    assert shown(table, "Ana") is shown(table, "TV") is None


def test_a_pause_holds_it_and_does_not_block_an_undo(table):
    table.now += 700
    table.act("GM", "clock_tension")
    rise = table.entry
    table.act("Ana", "pause")
    table.now += 3000
    assert shown(table).due_at is None
    assert table.refused("GM", "clock_tension").error == "clock_held"
    table.act("GM", "resume")
    assert left(table) == 500
    table.act("GM", "undo", entry=rise)
    assert (table.reader.balance(TENSION), left(table)) == (0, -100)


def test_only_new_minutes_wind_it_again_even_in_a_pause(table):
    table.now += 100
    table.act("GM", "set_extras", merits=True)
    assert left(table) == 500
    table.act("Ana", "pause")
    table.now += 40
    table.act("GM", "set_extras", clock_minutes=1)
    table.now += 40
    table.act("GM", "resume")
    assert left(table) == 60


def test_it_needs_tension_and_keeps_a_hidden_meter_hidden(table):
    table.now += 600
    table.act("GM", "set_tension_rules", meter="off")
    assert shown(table) is None
    assert table.refused("GM", "clock_tension").error == "tension_off"
    table.act("GM", "set_tension_rules", meter="gm")
    table.act("GM", "clock_tension")
    assert "Time passes: tension rises to 1" in set(table.log("GM")) - set(table.log("Ana"))
