"""An ask among the rest of play: other rolls, the sheet, and the next scene."""

import pytest

from app.rules.asks.ask import Answer, Ask
from app.views.asks.answering import my_asks
from app.views.asks.gathering import on_stage
from app.views.asks.sheet import my_moves
from tests.rules.asks.test_asks import Asking


def go_to(asking, name):
    return asking.act("GM", "enter_location", location=asking.act("GM", "add_location", name=name).created)


def test_going_on_closes_the_scenes_asks_and_undo_brings_them_back():
    asking = Asking()
    go_to(asking, "Hall")
    asking.ask(goal=10)
    asking.answer("Ana", "d20", 12)
    before = asking.view()["asks"]
    assert go_to(asking, "Bridge").warnings == ()
    assert asking.reader.all(Ask) == asking.reader.all(Answer) == []
    assert on_stage(asking.look("TV")) is None
    asking.act("GM", "undo", entry=asking.entry)
    assert asking.view()["asks"] == before


def test_leaving_asks_first_only_about_an_ask_that_nobody_has_answered():
    asking = Asking()
    go_to(asking, "Hall")
    asking.ask()
    asking.answer("Ana", "d20", 12)
    asking.act("GM", "ask_resist")
    warnings = asking.act("GM", "leave_location").warnings
    assert warnings == ("Nobody has rolled for “Resist: Hall” yet. Stop asking, and move on?",)
    assert asking.reader.all(Ask) == []


def test_initiative_goes_with_its_fight_and_not_with_the_place():
    asking = Asking()
    fight = asking.act("GM", "start_fight").created
    asking.act("GM", "roll_initiative", fight=fight)
    assert go_to(asking, "Bridge").warnings == ()
    assert not asking.card().quiet, "no card stays to show the number"
    asking.act("GM", "end_fight", fight=fight)
    assert asking.reader.all(Ask) == []


def test_a_roll_that_could_be_taken_for_the_answer_asks_first_and_stays_a_plain_roll():
    asking = Asking("hack")
    asking.ask(rating="high", seats=[asking.ana])
    question = ("This roll will not count for “Swim”, which is answered on its own card. Roll anyway?",)
    assert asking.act("Ana", "kit_roll", sheet=asking.hero, move="str").warnings == question
    assert asking.act("Ana", "roll", formula="d20").warnings == question
    assert asking.verdicts() == []
    assert asking.act("Ana", "kit_roll", sheet=asking.hero, move="damage").warnings == ()
    assert asking.act("Ben", "roll", formula="d20").warnings == ()
    assert asking.act("Ana", "answer_ask", ask=asking.asked, move="str").warnings == ()
    assert asking.act("Ana", "roll", formula="d20").warnings == ()


def buttons(asking):
    return {button.key: button for group in my_moves(asking.look("Ana"))[0] for button in group.moves}


def test_the_move_that_was_called_for_answers_in_one_tap():
    asking = Asking("excursion")
    asking.act("GM", "call_roll", sheet=asking.hero, move="weak")
    assert buttons(asking)["weak"].one_tap
    assert asking.act("Ana", "kit_roll", sheet=asking.hero, move="weak").warnings == ()


@pytest.mark.parametrize("hidden", [False, True])
def test_the_sheets_tests_lead_to_the_answer_until_it_is_made(hidden):
    asking = Asking("hack")
    plain = buttons(asking)
    asking.ask(rating="high", hide_goal=hidden)
    changed = {key: button for key, button in buttons(asking).items() if button != plain[key]}
    assert {key: button.odds for key, button in changed.items()} == {way.move: way.odds for way in asking.card().moves}
    assert all(asking.asked in button.link and not button.one_tap for button in changed.values())
    assert bool(changed["str"].odds) != hidden
    asking.act("Ana", "answer_ask", ask=asking.asked, move="str")
    assert buttons(asking) == plain


@pytest.mark.parametrize("private", [False, True])
def test_a_result_stays_whatever_the_other_players_do(private):
    asking = Asking()
    asking.ask(goal=10, private=private)
    asking.answer("Ana", "d20", 15)
    asking.answer("Ben", "d20", 3)
    asking.act("Cy", "roll", formula="d20")
    assert (asking.card("Ana").answer.success, asking.card("Ben").answer.success) == (True, False)
    asking.act("Ana", "roll", formula="d6")
    assert my_asks(asking.look("Ana")) == ()
    asking.act("GM", "roll", formula="d6")
    assert my_asks(asking.look("Ben")) == ()


def test_the_answer_to_an_older_ask_is_shown_too():
    asking = Asking()
    older = asking.ask()
    asking.ask(text="Duck")
    assert not asking.card().quiet
    asking.act("Ana", "answer_ask", ask=older, formula="d20", faces=[4])
    assert [card.answer and card.answer.total for card in my_asks(asking.look("Ana"))] == [None, "4"]


@pytest.mark.parametrize(
    ("formula", "face", "told"),
    [("d20 under 12", 19, "19, a failure"), ("d20+1", 19, "20 (19)"), ("1d6>=4", 4, "1 success (4)")],
)
def test_the_log_gives_a_die_only_where_it_is_not_the_total(formula, face, told):
    asking = Asking()
    asking.act("Ana", "roll", formula=formula, faces=[face])
    assert asking.log()[-1].endswith(f": {told}")
