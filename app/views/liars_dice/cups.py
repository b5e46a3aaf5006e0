"""Liar's Dice as one seat sees it. Only their own cup is ever read."""

from collections.abc import Iterator
from fractions import Fraction

from app.rules.liars_dice.contest import Contest, Cup, chance_it_holds
from app.rules.liars_dice.playing import StartLiarsDice, bid_text, running_contest
from app.rules.seat import Seat
from app.views.dice.offers import percent
from app.views.dice.rolls import Face
from app.views.liars_dice.stage import Spectacle, drawn, shown_contest, spectacle
from app.views.look import Look, view
from app.views.table.seats import Person, person
from app.views.waiting import Wait

ALL_BUT_CERTAIN = Fraction(9999, 10000)


def my_faces(look: Look) -> tuple[int, ...] | None:
    cup = look.get(Cup, look.viewer.seat) if look.viewer.seat else None
    return cup.faces if cup else None


def _odds(contest: Contest, count: int, face: int, mine: tuple[int, ...]) -> str:
    chance = chance_it_holds(contest, count, face, mine)
    # Among many dice, a float would round a near certainty up to a certain one.
    return percent(float(chance if chance == 1 else min(chance, ALL_BUT_CERTAIN)))


@view
class Raise:
    count: int
    face: int
    text: str
    odds: str


@view
class Bidding:
    """Every bid that can be made: a row for each count, with a gap where a face is too low."""

    faces: tuple[Face, ...]
    rows: tuple[tuple[Raise | None, ...], ...]


def _bidding(contest: Contest, mine: tuple[int, ...]) -> Bidding:
    def offer(count: int, face: int) -> Raise | None:
        if not contest.is_raise(count, face):
            return None
        return Raise(count, face, bid_text(count, face), _odds(contest, count, face, mine))

    faces = tuple(contest.faces_to_bid)
    rows = tuple(tuple(offer(count, face) for face in faces) for count in contest.counts_to_bid())
    return Bidding(drawn(contest, faces, None), rows)


@view
class StandIn:
    """The GM can move for a player whose phone is flat, and still does not see their cup."""

    seat: str
    name: str
    counts: tuple[int, ...]
    faces: tuple[int, ...]
    can_call: bool


def _stand_in(look: Look, contest: Contest) -> StandIn | None:
    if not look.viewer.is_gm or contest.up is None or contest.up == look.viewer.seat:
        return None
    counts, faces = tuple(contest.counts_to_bid()), tuple(contest.faces_to_bid)
    return StandIn(contest.up, contest.name_of(look, contest.up), counts, faces, contest.bid is not None)


@view
class Hand:
    contest: str
    table: Spectacle
    mine: tuple[Face, ...]
    is_fresh: bool
    """The stage still shows the last round's dice."""
    odds: str
    """That the bid holds, given this cup. Blank without one or the other."""
    bidding: Bidding | None
    """Only on this seat's turn."""
    stand_in: StandIn | None
    is_gm: bool
    is_over: bool


def hand(look: Look) -> Hand | None:
    contest = shown_contest(look)
    if contest is None:
        return None
    mine, bid = my_faces(look), contest.bid
    table = look.public(spectacle) if mine or look.viewer.is_gm else None
    if table is None:
        return None
    return Hand(
        contest=contest.id,
        table=table,
        mine=drawn(contest, mine or (), bid.face if bid else None),
        is_fresh=contest.showdown is not None,
        odds=_odds(contest, bid.count, bid.face, mine) if bid and mine else "",
        bidding=_bidding(contest, mine) if mine and contest.up == look.viewer.seat else None,
        stand_in=_stand_in(look, contest),
        is_gm=look.viewer.is_gm,
        is_over=not contest.is_running,
    )


@view
class CupStrip:
    mine: tuple[Face, ...]
    bid: str
    odds: str
    is_up: bool


def strip(look: Look) -> CupStrip | None:
    contest = running_contest(look)
    if contest is None or (mine := my_faces(look)) is None:
        return None
    is_up = contest.up == look.viewer.seat
    if (bid := contest.bid) is None:
        return CupStrip(drawn(contest, mine, None), "", "", is_up)
    odds = _odds(contest, bid.count, bid.face, mine)
    return CupStrip(drawn(contest, mine, bid.face), bid_text(bid.count, bid.face), odds, is_up)


def seating(look: Look) -> tuple[Person, ...]:
    """Empty unless a contest can be started."""
    return tuple(map(person, look.all(Seat))) if look.me and StartLiarsDice.is_open(look, look.me) else ()


def turn_to_bid(look: Look) -> Iterator[Wait]:
    contest = running_contest(look)
    if contest and contest.up == look.viewer.seat:
        yield Wait("bid", contest.id, "Your bid", "play" if look.viewer.is_gm else "table", "my-cup")
