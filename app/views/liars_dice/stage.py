"""Liar's Dice as everyone sees it. No cup is read here: lifted dice come from the call that showed them."""

from app.rules.liars_dice.contest import Contest, Liar
from app.rules.liars_dice.playing import bid_text
from app.rules.seat import Seat
from app.rules.words import counted
from app.views.dice.rolls import Face
from app.views.look import Look, view

COLOUR_OF_THE_GONE = 9


@view
class CupView:
    seat: str
    name: str
    colour: int
    dice: int
    is_up: bool
    has_lost: bool
    """A die, at the call that is on show."""
    has_won: bool
    lifted: tuple[Face, ...]


@view
class Spectacle:
    headline: str
    face: Face | None
    """The one that was bid."""
    detail: str
    terms: str
    cups: tuple[CupView, ...]


def shown_contest(look: Look) -> Contest | None:
    contest = look.newest(Contest)
    return None if contest is None or contest.put_away else contest


def drawn(contest: Contest, faces: tuple[int, ...], face_bid: int | None) -> tuple[Face, ...]:
    """With those that count for the bid marked."""
    if face_bid is None:
        return tuple(Face("d6", str(shown), "") for shown in faces)
    return tuple(Face("d6", str(shown), "hit" if contest.counts(shown, face_bid) else "") for shown in faces)


def _cup(look: Look, contest: Contest, liar: Liar) -> CupView:
    seat, called = look.get(Seat, liar.seat), contest.showdown
    lifted = drawn(contest, called.lifted.get(liar.seat, ()), called.bid.face) if called else ()
    return CupView(
        seat=liar.seat,
        name=contest.name_of(look, liar.seat),
        colour=seat.colour if seat else COLOUR_OF_THE_GONE,
        dice=liar.dice,
        is_up=liar.seat == contest.up,
        has_lost=called is not None and called.loser == liar.seat,
        has_won=liar.seat == contest.winner,
        lifted=tuple(sorted(lifted, key=lambda face: not face.marks)),
    )


def _told(look: Look, contest: Contest) -> tuple[str, str]:
    """A headline, and the rest."""

    def name(seat: str) -> str:
        return contest.name_of(look, seat)

    up, called = name(contest.up) if contest.up else "", contest.showdown
    if bid := contest.bid:
        return f"{name(bid.seat)} bids {bid_text(bid.count, bid.face)}", f"{up} raises or calls."
    found = bid_text(called.found, called.bid.face) if called else ""
    was = f"{name(called.bid.seat)} bid {bid_text(called.bid.count, called.bid.face)}" if called else ""
    if contest.winner:
        prize = f" {counted(contest.prize, 'point')}" if contest.prize else ""
        return f"{name(contest.winner)} wins{prize}", f"{was}, and the cups held {found}." if called else ""
    if called is None:
        return "Liar’s Dice", f"{up} bids first."
    verdict = f"It holds! {found}" if called.held else f"A lie! {'Only ' if called.found else ''}{found}"
    then = " and bids first" if called.loser == contest.up else f" and is out. {up} bids first"
    return verdict, f"{was}. {name(called.loser)} loses a die{then}."


def _terms(contest: Contest) -> str:
    terms = (
        f"{contest.dice_in_play} dice in play" if contest.is_running else "",
        "Ones are wild" if contest.wild_ones else "",
        f"{counted(contest.prize, 'point')} at stake" if contest.prize and contest.is_running else "",
    )
    return " · ".join(filter(None, terms))


def spectacle(look: Look) -> Spectacle | None:
    contest = shown_contest(look)
    if contest is None:
        return None
    headline, detail = _told(look, contest)
    bid = contest.showdown.bid if contest.showdown else contest.bid
    face = Face("d6", str(bid.face), "hit") if bid and contest.is_running else None
    cups = tuple(_cup(look, contest, liar) for liar in contest.liars)
    return Spectacle(headline, face, detail, _terms(contest), cups)
