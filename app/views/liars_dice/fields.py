"""Liar's Dice's share of the API's view."""

from app.rules.liars_dice.contest import Bid, Contest, Liar, chance_it_holds
from app.views.liars_dice.cups import my_faces
from app.views.liars_dice.stage import shown_contest
from app.views.look import Look, view


@view
class BidFields:
    count: int
    face: int
    seat: str


@view
class CupFields:
    seat: str
    dice: int
    faces: tuple[int, ...] | None
    """Null unless it is yours."""
    lifted: tuple[int, ...] | None
    """What it held at the call, while there is a `showdown`."""


@view
class ShowdownFields:
    bid: BidFields
    found: int
    loser: str


@view
class ContestFields:
    id: str
    wild_ones: bool
    stake: int
    up: str | None
    bid: BidFields | None
    chance: float | None
    """That the bid holds, given your cup."""
    showdown: ShowdownFields | None
    """The latest call, until the next bid."""
    winner: str | None
    cups: tuple[CupFields, ...]


@view
class LiarsDiceFields:
    liars_dice: ContestFields | None


def _bid(bid: Bid) -> BidFields:
    return BidFields(bid.count, bid.face, bid.seat)


def _cup(look: Look, contest: Contest, liar: Liar) -> CupFields:
    faces = my_faces(look) if liar.seat == look.viewer.seat else None
    return CupFields(liar.seat, liar.dice, faces, contest.showdown.lifted.get(liar.seat) if contest.showdown else None)


def liars_dice_fields(look: Look) -> LiarsDiceFields:
    contest = shown_contest(look)
    if contest is None:
        return LiarsDiceFields(None)
    mine, bid, called = my_faces(look), contest.bid, contest.showdown
    fields = ContestFields(
        id=contest.id,
        wild_ones=contest.wild_ones,
        stake=contest.stake,
        up=contest.up,
        bid=_bid(bid) if bid else None,
        chance=float(chance_it_holds(contest, bid.count, bid.face, mine)) if bid and mine else None,
        showdown=ShowdownFields(_bid(called.bid), called.found, called.loser) if called else None,
        winner=contest.winner,
        cups=tuple(_cup(look, contest, liar) for liar in contest.liars),
    )
    return LiarsDiceFields(fields)
