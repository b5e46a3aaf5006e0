import json

import pytest

from app.rules.dice.rolls import ROLLS_IN_PLAY
from app.rules.kits.shelf import KITS
from app.views.asks.answering import AnswerDraft, answer_form, my_asks
from app.views.asks.gathering import on_stage, open_asks
from app.views.look import Look
from app.web.forms import parse_action_form
from app.web.table_view import view_as_json
from tests.rules.tabletop import Tabletop
from tests.support.heroes import hero


class Asking(Tabletop):
    def __init__(self, kit=None, dice="d20"):
        super().__init__(dice=dice)
        self.act("GM", "start_session")
        if kit:
            self.act("GM", "choose_kit", kit=kit)
            self.hero = self.act("Ana", "make_character", **hero(kit)).created

    def ask(self, **fields):
        self.asked = self.act("GM", "ask_roll", **{"seats": [self.ana, self.ben], "text": "Swim", **fields}).created
        return self.asked

    def answer(self, by, formula, *faces, **fields):
        return self.act(by, "answer_ask", ask=self.asked, formula=formula, faces=faces or None, **fields).created

    def look(self, by):
        return Look(self.state, self.viewers[by])

    def view(self, by="GM"):
        return json.loads(view_as_json(self.look(by)))

    def verdicts(self, by="GM"):
        return [each["success"] for each in self.view(by)["asks"][-1]["answers"]]

    def card(self, by="Ana"):
        return my_asks(self.look(by))[0]


@pytest.fixture
def asking():
    return Asking()


@pytest.mark.parametrize(
    ("difficulty", "formula", "faces", "rolled", "success"),
    [
        ({"rating": "high"}, "d20+2", [13], "d20+2 vs 15", True),
        ({"rating": "very_high"}, "d20+2 vs 3", [17], "d20+2 vs 20", False),
        ({"rating": "standard"}, "3d10>=8", [8, 2, 9], "3d10>=8 vs 2", True),
        ({"rating": "very_high"}, "2d6>=4", [6, 6], "2d6>=4 vs 4", False),
        ({"rating": "low"}, "2d6+1", [6, 6], "2d6+1", None),
        ({"goal": 13}, "2d6+1 vs 2 swim", [6, 5], "2d6+1 vs 13", False),
        ({}, "d100 under 40", [40], "d100 under 40", True),
    ],
)
def test_the_difficulty_goes_into_the_answer(asking, difficulty, formula, faces, rolled, success):
    asking.ask(**difficulty)
    roll = asking.answer("Ana", formula, *faces)
    seen = asking.view("TV")
    assert seen["asks"][0]["answers"] == [{"seat": asking.ana, "roll": roll, "success": success}]
    assert (seen["rolls"][0]["formula"], seen["rolls"][0]["success"]) == (rolled, success)


def test_a_boost_changes_the_verdict_which_outlives_the_roll(asking):
    asking.ask(goal=13)
    roll = asking.answer("Ana", "d20", 11)
    assert asking.verdicts() == [False]
    asking.act("Ana", "boost", roll=roll)
    for _ in range(ROLLS_IN_PLAY):
        asking.act("Ben", "roll", formula="d6")
    assert asking.verdicts() == [True]
    assert open_asks(asking.look("GM"))[0].places[0].answer.total == "13"


def test_a_tie_wins_an_opposed_ask_until_the_gm_boosts(asking):
    asking.ask(against_formula="d20+1", against_faces=[11])
    against = asking.view()["asks"][0]["against"]
    asking.answer("Ana", "d20 vs 19", 12)
    anas = asking.entry
    assert (asking.verdicts(), asking.view("Ana")["rolls"][0]["success"]) == ([True], True)
    asking.act("GM", "boost", roll=against)
    assert (asking.verdicts(), asking.view("Ana")["rolls"][0]["success"]) == ([False], False)
    asking.answer("Ben", "d20", 14)
    asking.act("GM", "undo", entry=anas)
    assert asking.verdicts() == [True]


def test_any_answer_is_undone_alone(asking):
    first = asking.ask(rating="low")
    asking.answer("Ana", "d20", 3)
    entry = asking.entry
    asking.answer("Ben", "d20", 9)
    asking.ask(rating="low")
    asking.answer("Ana", "d20+1", 9)
    asking.act("GM", "undo", entry=entry)
    assert [len(each["answers"]) for each in asking.view()["asks"]] == [1, 1]
    assert asking.card().id == first


def test_refusals(asking):
    def status(by, type="answer_ask", **fields):
        usual = (
            {"ask": asking.asked, "formula": "d20"} if type == "answer_ask" else {"seats": [asking.ana], "text": "x"}
        )
        return asking.refused(by, type, **usual | fields).status

    asking.ask()
    anas = asking.answer("GM", "d20", as_seat=asking.ana)
    assert [status("Ana"), status("Cy"), status("GM"), status("Ben", formula=None)] == [409, 403, 403, 422]
    assert status("Ben", formula=None, move="str") == 409
    wrong = [{"rating": "low", "goal": 3}, {"seats": []}, {"seats": ["s0"]}, {"seats": [asking.gm]}, {"against": anas}]
    assert [status("GM", "ask_roll", **each) for each in wrong] == [422, 422, 404, 409, 409]
    for _ in range(19):
        asking.ask(private=True)
    assert [status("Cy"), status("GM", "ask_roll")] == [404, 409]
    asking.act("GM", "close_ask", ask=asking.asked)
    assert status("Ana") == 404


def test_the_dialogs_blank_boxes_are_left_out():
    asked = parse_action_form(
        b"id=1&type=ask_roll&seats=s1&text=Swim&mission=&rating=low&goal=&against_formula=&against="
    )
    assert (asked.rating, asked.goal, asked.against, asked.against_formula) == ("low", None, None, None)


def test_dice_are_remembered_by_the_words(asking):
    asking.ask(text="Swim")
    asking.answer("Ana", "d20+3")
    asking.ask(text="Climb")
    assert (asking.card().usual, asking.card().formula) == (None, "d20+3")
    asking.answer("Ana", "d20-1")
    asking.ask(text="SWIM", rating="high")
    assert (asking.card().usual.formula, asking.card().usual.odds) == ("d20+3", "45%")


@pytest.mark.parametrize("kit", KITS)
def test_every_kit_answers_a_rated_ask_and_remembers_how(kit):
    asking = Asking(kit)
    asking.ask(rating="high")
    card = asking.card()
    way = card.usual or next(each for each in card.moves if not each.link)
    asking.act("Ana", "answer_ask", ask=asking.asked, sheet=asking.hero, move=way.move)
    assert asking.verdicts()[0] in (True, False)
    asking.ask(rating="low")
    assert asking.card().usual.label == way.label
    assert float(asking.card().usual.odds[:-1]) > float(way.odds[:-1])


def test_a_removed_seat_and_a_changed_kit_leave_an_ask_that_works():
    asking = Asking("dungeonpunk")
    asking.ask(seats=[asking.ben])
    asking.ask(against_formula="d20", against_faces=[9])
    asking.answer("Ben", "d20")
    asking.act("GM", "remove_seat", seat=asking.ben)
    asking.act("GM", "choose_kit", kit="hack")
    asking.act("Ana", "make_character", **hero("hack"))
    assert [(each["seats"], each["answers"]) for each in asking.view()["asks"]] == [([asking.ana], [])]
    assert asking.refused("Ana", "answer_ask", ask=asking.asked, move="str").error == "cannot_oppose"
    asking.answer("Ana", asking.card().formula, 9)
    assert asking.verdicts() == [True]


@pytest.mark.parametrize("kit", [None, "hack"])
def test_resisting_a_location(kit):
    asking = Asking(kit)
    weir = asking.act("GM", "add_location", name="Weir", theme="the current", rank=2).created
    asking.act("GM", "enter_location", location=weir)
    asking.dice.next = [10]
    asking.asked = asking.act("GM", "ask_resist").created
    assert (asking.card("Dee").question, len(asking.view()["asks"][0]["seats"])) == ("Resist: the current", 4)
    if kit:
        asking.act("Ana", "answer_ask", ask=asking.asked, move="str")
        assert asking.view()["rolls"][0]["formula"] == f"d20 under {hero('hack')['numbers']['str'] - 4}"
    else:
        asking.answer("Ana", "d20", 14)
        asking.answer("Ben", "d20", 13)
        assert asking.verdicts() == [True, False]


@pytest.mark.parametrize("how", ["kit_roll", "answer_ask"])
def test_a_call_is_an_ask_that_the_sheet_can_answer(how):
    asking = Asking("excursion")
    for move in ("firm", "weak"):
        asking.act("GM", "call_roll", sheet=asking.hero, move=move)
    (ask,) = asking.view()["asks"]
    named = {"ask": ask["id"]} if how == "answer_ask" else {}
    asking.act("Ana", how, sheet=asking.hero, move="weak", faces=[4, 4], **named)
    assert (ask["rating"], asking.verdicts()) == ("high", [False])


def test_the_stage_keeps_the_answers_until_play_moves_on(asking):
    asking.ask()
    asking.answer("Ana", "d20")
    asking.act("Cy", "roll", formula="d6")
    asking.answer("Ben", "d20")
    asking.act("Cy", "toss", to=asking.ben)
    assert on_stage(asking.look("TV")).awaited == 0
    asking.act("Cy", "roll", formula="d6")
    assert on_stage(asking.look("TV")) is None


def _all_seen(asking, by):
    look = asking.look(by)
    forms = [answer_form(look, AnswerDraft(ask=card.id)) for card in my_asks(look)]
    view = {name: value for name, value in asking.view(by).items() if name != "revision"}
    return view, asking.log(by), my_asks(look), forms, on_stage(asking.look("TV"))


@pytest.mark.parametrize("kit", [None, *KITS])
def test_twin_tables_look_alike_whatever_the_hidden_rating(kit):
    def play(rating):
        asking = Asking(kit)
        asking.ask(rating=rating, hide_goal=True)
        seen = [_all_seen(asking, by) for by in ("Ana", "Ben", "TV")]
        card = asking.card()
        way = {"move": (card.usual or card.moves[0]).move} if kit else {"formula": "d20"}
        if kit == "fighting_fantasy":
            way["texts"] = {"way": "over"}
        roll = asking.act("Ana", "answer_ask", ask=asking.asked, **way).created
        if kit != "dungeonpunk":
            asking.act("Ana", "boost", roll=roll)
        asking.answer("Ben", "d20", 16)
        asking.act("GM", "undo", entry=asking.entry)
        asking.answer("Ben", "d20", 16)
        return asking.verdicts()[-1], seen + [_all_seen(asking, by) for by in ("Ana", "Ben", "TV")]

    (made, one), (failed, other) = play("high"), play("very_high")
    assert (made, failed) == (True, False)
    assert one == other


def test_twin_tables_look_alike_whatever_is_asked_in_private():
    def play(text, face, other):
        asking = Asking()
        asking.ask(seats=[asking.ana, getattr(asking, other)], text=text, against_formula="d20", private=True)
        roll = asking.answer("Ana", "d20", face)
        assert asking.refused("Ben", "boost", roll=roll).status == 404
        asking.act("Ana", "boost", roll=roll)
        assert asking.view("Ana")["rolls"][0]["total"] == face + 2
        assert any(text in line and f"for {face + 2}" in line for line in asking.log("Ana"))
        return {by: _all_seen(asking, by) for by in ("Ana", "Ben", "Cy", "TV")}

    first = play("Swim", 3, "ben")
    assert first["Ben"] == play("Swim", 18, "ben")["Ben"]
    assert first["Ana"] == play("Swim", 3, "dee")["Ana"]
    other = play("Hide", 18, "dee")
    assert (first["Cy"], first["TV"]) == (other["Cy"], other["TV"])


@pytest.mark.parametrize("kit", ["tiny_dungeon", "excursion"])
def test_the_gm_is_warned_where_the_dice_give_a_hidden_rating_away(kit):
    asking = Asking(kit)
    asked = asking.act("GM", "ask_roll", seats=[asking.ana], text="Swim", rating="high", hide_goal=True)
    assert bool(asked.warnings) == (kit == "tiny_dungeon")
