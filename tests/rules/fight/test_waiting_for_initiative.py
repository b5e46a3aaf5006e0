import pytest

from app.rules.asks.ask import MOST_OPEN, Ask
from app.views.asks.gathering import on_stage
from app.views.look import Look
from tests.rules.fight.melee import Melee


def answer(melee, by, face):
    melee.act(by, "answer_ask", ask=melee.reader.newest(Ask).id, formula="d20", faces=[face])
    return melee.entry


def asked_on_stage(melee):
    return on_stage(Look(melee.state, melee.viewers["TV"])) is not None


@pytest.mark.parametrize(("move", "fields"), [("set_initiative", {"initiative": 12}), ("leave_fight", {})])
def test_the_stage_does_not_wait_for_a_player_who_was_given_a_number_or_left(move, fields):
    melee = Melee().start()
    melee.do("roll_initiative")
    anas = answer(melee, "Ana", 7)
    assert asked_on_stage(melee)
    excused = melee.do(move, "Ben", **fields)
    assert not asked_on_stage(melee)
    melee.act("GM", "undo", entry=anas)
    assert melee.reader.newest(Ask).seats == (melee.ana,)
    melee.act("GM", "undo", entry=excused)
    assert melee.reader.newest(Ask).seats == (melee.ana, melee.ben)


def test_typing_every_number_closes_the_ask():
    melee = Melee().start()
    melee.do("roll_initiative")
    for name in ("Ana", "Ben"):
        melee.do("set_initiative", name, initiative=3)
    assert not melee.reader.all(Ask)


def test_a_new_round_starts_even_with_no_room_for_its_ask():
    melee = Melee(foes=()).start()
    melee.do("set_fight", afresh=True)
    for _ in range(MOST_OPEN):
        melee.act("GM", "ask_roll", seats=[melee.ana], text="Swim")
    assert melee.turns(2) == ["Ben", "Ana"]
    assert melee.refused("GM", "roll_initiative", fight=melee.id).error == "table_full"
