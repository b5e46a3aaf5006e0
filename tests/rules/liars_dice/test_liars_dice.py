from fractions import Fraction
from itertools import product

import pytest

from app.rules.liars_dice.contest import Bid, Contest, Cup, Liar, chance_it_holds
from tests.rules.tabletop import Tabletop


def seated(stake=2, dice=2):
    top = Tabletop()
    for seat in (top.ana, top.ben, top.cy):
        top.act("GM", "edit_seat", seat=seat, starting_points=3)
    top.act("GM", "start_session")
    seats = [top.ana, top.ben, top.cy]
    assert top.refused("GM", "start_liars_dice", seats=seats).error == "extra_off"
    top.act("GM", "set_extras", liars_dice=True)
    assert top.refused("GM", "start_liars_dice", seats=seats, stake=4).error == "not_enough_points"
    return top, top.act("GM", "start_liars_dice", seats=seats, stake=stake, dice=dice).created


@pytest.mark.parametrize("wild_ones", [True, False])
def test_the_odds_are_exact(wild_ones):
    liars = (Liar(seat="a", name="A", dice=2), Liar(seat="b", name="B", dice=3))
    contest, mine = Contest(id="d", liars=liars, wild_ones=wild_ones, stake=0), (1, 4)
    for count, face in product(range(1, 6), (2, 4)):
        good = {face, 1} if wild_ones else {face}
        holds = sum(sum(die in good for die in (*mine, *rest)) >= count for rest in product(range(1, 7), repeat=3))
        assert chance_it_holds(contest, Bid(count=count, face=face, seat="b"), mine) == Fraction(holds, 216)


def test_bad_moves_are_refused_and_a_call_stands():
    top, contest = seated()
    assert top.refused("Ana", "call_bid", contest=contest).error == "no_bid"
    assert top.refused("Ben", "bid", contest=contest, count=1, face=2).status == 403
    assert top.refused("Ana", "bid", contest=contest, count=1, face=1).error == "ones_are_wild"
    assert top.refused("Ana", "bid", contest=contest, count=7, face=2).error == "too_many"
    top.act("Ana", "bid", contest=contest, count=2, face=4)
    assert top.refused("Ben", "bid", contest=contest, count=2, face=4).error == "no_raise"
    assert top.refused("Cy", "call_bid", contest=contest).status == 403
    held = sum(face in (1, 4) for cup in top.reader.all(Cup) for face in cup.faces)
    top.act("Ben", "call_bid", contest=contest)
    after = top.reader.newest(Contest)
    assert after.up == after.showdown.loser == (top.ben if held >= 2 else top.ana)
    assert after.dice_in_play == 5
    assert top.refused("GM", "undo", entry=top.entry).status == 409


@pytest.mark.parametrize("ending", ["end_liars_dice", "end_session"])
def test_calling_it_off_gives_the_stakes_back(ending):
    top, contest = seated()
    assert top.points("Ana", "Ben", "Cy") == [1, 1, 1]
    line = top.act("GM", ending, **({} if ending == "end_session" else {"contest": contest})).trace.entry.line
    points = [share.points for share in line.shares[:3]] if ending == "end_session" else top.points("Ana", "Ben", "Cy")
    assert (points, top.reader.all(Cup)) == ([3, 3, 3], [])


def test_a_removed_seat_is_out_and_its_stake_goes_to_the_winner():
    top, _ = seated()
    top.act("GM", "remove_seat", seat=top.ana)
    assert top.reader.newest(Contest).up == top.ben
    top.act("GM", "remove_seat", seat=top.ben)
    assert (top.reader.newest(Contest).winner, top.points("Cy")) == (top.cy, [7])
