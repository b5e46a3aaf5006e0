"""Liar's Dice as one viewer sees it. Only their own cup is ever read."""

from collections.abc import Iterator

from app.rules.liars_dice.contest import WILD, Contest, Cup, chance_it_holds
from app.rules.liars_dice.playing import StartLiarsDice, bid_text, running_contest
from app.rules.seat import Seat
from app.views.dice.rolls import Face
from app.views.look import Look, view
from app.views.table.seats import Person, person
from app.views.waiting import Wait


def _my_faces(look: Look) -> tuple[int, ...] | None:
    cup = look.get(Cup, look.viewer.seat) if look.viewer.seat else None
    return cup.faces if cup else None


@view
class CupView:
    name: str
    colour: int
    dice: int
    is_up: bool
    lifted: tuple[Face, ...]


@view
class Spectacle:
    headline: str
    detail: str
    cups: tuple[CupView, ...]


def _told(contest: Contest) -> tuple[str, str]:
    waiting = f"{contest.name_of(contest.up)} is up" if contest.up else ""
    if bid := contest.bid:
        return f"{contest.name_of(bid.seat)} bids {bid_text(bid.count, bid.face)}", waiting
    if called := contest.showdown:
        outcome = (
            f"{contest.name_of(contest.winner)} wins"
            if contest.winner
            else f"{contest.name_of(called.loser)} loses a die"
        )
        found = f"The bid was {bid_text(called.bid.count, called.bid.face)}, and the cups held {called.found}"
        return outcome, ". ".join(filter(None, (found, waiting)))
    return f"{contest.name_of(contest.winner)} wins" if contest.winner else "Liar’s Dice", waiting


def spectacle(look: Look) -> Spectacle | None:
    contest = look.newest(Contest)
    if contest is None or contest.put_away:
        return None
    cups, called = [], contest.showdown
    for liar in contest.liars:
        seat, faces = look.get(Seat, liar.seat), called.lifted.get(liar.seat, ()) if called else ()
        marks = ("hit" if called and contest.counts(shown, called.bid.face) else "miss" for shown in faces)
        lifted = tuple(Face("d6", str(shown), mark) for shown, mark in zip(faces, marks, strict=True))
        cups.append(CupView(liar.name, seat.colour if seat else 0, liar.dice, liar.seat == contest.up, lifted))
    return Spectacle(*_told(contest), tuple(cups))


@view
class Hand:
    contest: str
    table: Spectacle
    mine: tuple[Face, ...]
    chance: float | None
    """That the bid holds, given this cup."""
    is_up: bool
    can_call: bool
    faces: tuple[int, ...]
    least: tuple[int, int] | None
    """The smallest raise, as a count and a face."""
    most: int
    is_gm: bool
    is_over: bool


def hand(look: Look) -> Hand | None:
    contest, shown = look.newest(Contest), spectacle(look)
    if contest is None or shown is None:
        return None
    mine, bid = _my_faces(look), contest.bid
    if mine is None and not look.viewer.is_gm:
        return None
    faces = tuple(face for face in range(1, 7) if not (contest.wild_ones and face == WILD))
    bids = ((count, face) for count in range(1, contest.dice_in_play + 1) for face in faces)
    return Hand(
        contest=contest.id,
        table=shown,
        mine=tuple(Face("d6", str(face), "") for face in mine or ()),
        chance=float(chance_it_holds(contest, bid, mine)) if bid and mine else None,
        is_up=contest.up == look.viewer.seat,
        can_call=bid is not None,
        faces=faces,
        least=next((each for each in bids if bid is None or each > (bid.count, bid.face)), None),
        most=contest.dice_in_play,
        is_gm=look.viewer.is_gm,
        is_over=contest.up is None,
    )


def seating(look: Look) -> tuple[Person, ...]:
    """Empty unless a contest can be started."""
    return tuple(map(person, look.all(Seat))) if look.me and StartLiarsDice.is_open(look, look.me) else ()


def turn_to_bid(look: Look) -> Iterator[Wait]:
    contest = running_contest(look)
    if contest and contest.up == look.viewer.seat:
        yield Wait("bid", contest.id, "Your bid", "play" if look.viewer.is_gm else "table", "my-cup")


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


@view
class ContestFields:
    id: str
    up: str | None
    bid: BidFields | None
    winner: str | None
    cups: tuple[CupFields, ...]


@view
class LiarsDiceFields:
    liars_dice: ContestFields | None


def liars_dice_fields(look: Look) -> LiarsDiceFields:
    contest = look.newest(Contest)
    if contest is None:
        return LiarsDiceFields(None)
    mine, bid = _my_faces(look), contest.bid
    cups = tuple(
        CupFields(each.seat, each.dice, mine if each.seat == look.viewer.seat else None) for each in contest.liars
    )
    made = BidFields(bid.count, bid.face, bid.seat) if bid else None
    return LiarsDiceFields(ContestFields(contest.id, contest.up, made, contest.winner, cups))
