import random

import pytest

from app.rules.ledger import BANK
from app.rules.liars_dice.contest import Contest, Cup
from app.views.liars_dice.cups import hand, strip
from app.views.liars_dice.stage import spectacle
from app.views.look import Look
from app.views.points.sessions import ending
from tests.rules.tabletop import Tabletop


class Tavern(Tabletop):
    """Ana, Ben, Cy and Dee have 3 points each."""

    def __init__(self):
        super().__init__()
        for seat in (self.ana, self.ben, self.cy, self.dee):
            self.act("GM", "edit_seat", seat=seat, starting_points=3)
        self.act("GM", "start_session")
        self.act("GM", "set_extras", liars_dice=True)

    def shake(self, stake=2, wild_ones=True, **cups):
        cups = cups or {"Ana": (1, 4), "Ben": (2, 4), "Cy": (5, 6)}
        self.dice.next = [face for faces in cups.values() for face in faces]
        seats, dice = [self.viewers[name].seat for name in cups], len(self.dice.next) // len(cups)
        self.id = self.act("GM", "start_liars_dice", seats=seats, stake=stake, dice=dice, wild_ones=wild_ones).created
        return self

    def bid(self, by, count, face):
        self.act(by, "bid", contest=self.id, count=count, face=face)
        return self.entry

    def call(self, by):
        self.act(by, "call_bid", contest=self.id)
        return self.entry

    def sees(self, name, view):
        return view(Look(self.state, self.viewers[name]))

    @property
    def contest(self):
        return self.reader.newest(Contest)

    @property
    def cups(self):
        return {cup.id: cup.faces for cup in self.reader.all(Cup)}


@pytest.fixture
def top():
    return Tavern().shake()


def test_a_contest_that_cannot_start_is_refused():
    top = Tavern()
    top.join("Eve")
    pair = [top.ana, top.ben]
    assert top.refused("Ana", "start_liars_dice", seats=pair).status == 403
    assert top.refused("GM", "start_liars_dice", seats=[top.ana, "nobody"]).status == 404
    for bad in ({"seats": [top.ana]}, {"seats": [top.ana] * 2}, {"dice": 0}, {"dice": 6}, {"stake": -1}):
        assert top.refused("GM", "start_liars_dice", **{"seats": pair, **bad}).status == 422
    top.act("Ben", "toss", to=top.ana)
    assert "Ben has 2" in top.refused("GM", "start_liars_dice", seats=pair, stake=3).message
    assert top.refused("GM", "start_liars_dice", seats=[top.ana, top.eve], stake=1).error == "not_dealt_in"
    assert (top.points("Ana", "Ben"), top.contest) == ([4, 2], None)
    top.act("GM", "start_liars_dice", seats=[top.ana, top.eve])
    assert [len(faces) for faces in top.cups.values()] == [5, 5]
    assert top.refused("GM", "start_liars_dice", seats=pair).error == "contest_running"
    top.act("GM", "set_extras", liars_dice=False)
    assert top.refused("GM", "start_liars_dice", seats=pair).error == "extra_off"


def test_bad_bids_and_calls_are_refused(top):
    def refused(by, **bid):
        return top.refused(by, "bid" if bid else "call_bid", contest=top.id, **bid)

    assert refused("Ana").error == "no_bid"
    assert refused("Ana", count=1, face=1).error == "ones_are_wild"
    assert refused("Ana", count=7, face=2).error == "too_many"
    assert {refused("Ana", count=count, face=face).status for count, face in ((0, 2), (1, 7), (1.5, 2))} == {422}
    top.bid("Ana", 2, 4)
    assert {refused("Ben", count=count, face=face).error for count, face in ((2, 4), (2, 3), (1, 6))} == {"no_raise"}
    for name in ("Ana", "Cy", "Dee", "GM"):
        assert refused(name).status == refused(name, count=3, face=4).status == 403
    top.act("GM", "end_liars_dice", contest=top.id)
    assert refused("Ben").error == "contest_over"


@pytest.mark.parametrize(
    ("wild_ones", "count", "loser", "headline"),
    [
        (True, 3, "Ben", "It holds! 3 fours"),
        (True, 4, "Ana", "A lie! Only 3 fours"),
        (False, 3, "Ana", "A lie! Only 2 fours"),
    ],
)
def test_a_call_costs_whoever_was_wrong_a_die_and_they_start(wild_ones, count, loser, headline):
    top = Tavern().shake(wild_ones=wild_ones)
    top.bid("Ana", count, 4)
    top.dice.next = [3] * 5
    top.call("Ben")
    seat, shown = top.viewers[loser].seat, top.sees("TV", spectacle)
    assert (top.contest.up, shown.headline) == (seat, headline)
    assert top.cups == {top.ana: (3, 3), top.ben: (3, 3), top.cy: (3, 3), seat: (3,)}
    counting = [face.shows for cup in shown.cups for face in cup.lifted if face.marks]
    assert counting == ["1", "4", "4"][not wild_ones :]


def test_the_next_in_order_starts_when_the_loser_is_out():
    top = Tavern().shake(Cy=(2,), GM=(3,), Ana=(4,))
    top.bid("Cy", 1, 2)
    top.call("GM")
    assert top.sees("TV", spectacle).detail == "Cy bid 1 two. GM loses a die and is out. Ana bids first."
    top.bid("Ana", 1, 2)
    assert top.contest.up == top.cy


@pytest.mark.parametrize("seed", range(4))
def test_any_offered_bid_is_taken_and_the_winner_has_all_the_stakes(seed):
    top, chance = Tavern().shake(), random.Random(seed)
    names, bank = {viewer.seat: name for name, viewer in top.viewers.items()}, top.reader.balance(BANK)
    while name := top.contest.up and names[top.contest.up]:
        assert (top.points("Ana", "Ben", "Cy"), top.reader.balance(top.contest.account)) == ([1, 1, 1], 6)
        offers = [bid for row in top.sees(name, hand).bidding.rows for bid in row if bid]
        if offers and (top.contest.bid is None or chance.random() < 0.7):
            bid = chance.choice(offers)
            top.bid(name, bid.count, bid.face)
        else:
            top.call(name)
    winner = names[top.contest.winner]
    assert (top.points(winner), sorted(top.points("Ana", "Ben", "Cy"))) == ([7], [1, 1, 7])
    assert (top.reader.balance(BANK), top.sees("TV", spectacle).headline) == (bank, f"{winner} wins 6 points")


def test_no_undo_brings_back_a_cup_that_was_seen(top):
    start, cups = top.entry, top.cups
    top.act("Ana", "undo", entry=top.bid("Ana", 6, 6))
    assert (top.contest.up, top.contest.bid, top.cups) == (top.ana, None, cups)
    bid = top.bid("Ana", 2, 4)
    call = top.call("Ben")
    assert top.refused("GM", "undo", entry=call).error == "cannot_undo"
    for entry in (bid, start):
        assert top.refused("GM", "undo", entry=entry, cascade=True).error == "undo_blocked"


@pytest.mark.parametrize("type", ["end_liars_dice", "set_extras"])
def test_calling_it_off_or_turning_it_off_asks_and_gives_the_stakes_back(top, type):
    cups, fields = top.cups, {"liars_dice": False} if type == "set_extras" else {"contest": top.id}
    assert "the stakes will go back" in top.act("GM", type, **fields).warnings[0]
    assert (top.points("Ana", "Ben", "Cy"), top.cups) == ([3, 3, 3], {})
    assert [top.sees("TV", spectacle), top.sees("GM", hand), top.sees("Ana", strip)] == [None] * 3
    top.act("GM", "undo", entry=top.entry)
    assert (top.points("Ana", "Ben", "Cy"), top.cups) == ([1, 1, 1], cups)


def test_the_question_that_ends_a_game_session_counts_the_stakes():
    top = Tavern()
    before = top.sees("GM", ending)
    top.shake(Ana=(2,), GM=(3,), Ben=(4,))
    asked = top.sees("GM", ending)
    assert (asked.shares, asked.budget, asked.called_off) == (before.shares, before.budget, (("contest", 6),))
    shares = top.act("GM", "end_session").trace.entry.line.shares
    assert [share.xp for share in shares] == [share.xp for share in asked.shares] == [3] * 4
    assert top.cups == {}


def test_a_removed_seat_is_out_and_its_stake_goes_to_the_winner(top):
    top.bid("Ana", 2, 4)
    top.dice.next = [3] * 4
    assert any("rolled again" in each for each in top.act("GM", "remove_seat", seat=top.ben).warnings)
    assert (top.contest.up, top.contest.bid, top.cups) == (top.cy, None, {top.ana: (3, 3), top.cy: (3, 3)})
    top.act("GM", "give_seat_back", seat=top.ben)
    assert (top.points("Ben"), top.sees("Ben", hand)) == ([1], None)
    assert any("Cy will win" in each for each in top.act("GM", "remove_seat", seat=top.ana).warnings)
    assert (top.contest.winner, top.points("Cy")) == (top.cy, [7])


def test_a_new_name_shows_at_once(top):
    top.act("GM", "edit_seat", seat=top.ana, name="Anya")
    assert top.sees("TV", spectacle).detail == "Anya bids first."


@pytest.mark.parametrize("type", ["enter_location", "start_fight"])
def test_only_a_finished_contest_gives_up_the_stage(type):
    def move_on():
        inn = top.act("GM", "add_location", name="Inn").created
        top.act("GM", type, **({"location": inn} if type == "enter_location" else {}))
        return top.sees("TV", spectacle)

    top = Tavern().shake(Ana=(2,), Ben=(3,))
    assert move_on()
    top = Tavern().shake(Ana=(2,), Ben=(3,))
    top.bid("Ana", 1, 2)
    top.call("Ben")
    assert move_on() is None
    assert top.points("Ana", "Ben") == [5, 1]
