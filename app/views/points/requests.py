"""What is waiting for someone's answer: twists, compels and self-compels."""

from functools import partial

from app.rules.action import open_actions
from app.rules.points.compels import Compel
from app.rules.points.house_rules import TWIST_SIZES, HouseRules
from app.rules.points.self_compels import SelfCompel
from app.rules.points.twists import Pledge, Twist
from app.rules.seat import Seat, name_of
from app.views.look import Look, shared, view
from app.views.paging import CARDS, Page, page_of
from app.views.table.seats import Person, person


@view
class TwistView:
    id: str
    text: str
    price: int
    pledged: int
    your_pledge: int
    yours: bool
    """You proposed it."""


def _twist(look: Look, twist: Twist) -> TwistView:
    me = look.viewer.seat
    mine = sum(pledge.points for pledge in look.find(Pledge, "twist", twist.id) if pledge.seat == me)
    return TwistView(twist.id, twist.text, twist.price, look.balance(twist.account), mine, twist.proposer == me)


def twists(look: Look) -> tuple[TwistView, ...]:
    return tuple(_twist(look, twist) for twist in look.all(Twist))


def _twists_page(look: Look, name: str, number: int) -> Page[TwistView]:
    backed = {pledge.twist for pledge in look.all(Pledge)} if len(look.all(Twist)) > CARDS else set()
    row = partial(_twist, look)
    return page_of(look, name, number, look.all(Twist), row, size=CARDS, first=lambda twist: twist.id in backed)


def twists_to_back(look: Look, number: int = 0) -> Page[TwistView]:
    return _twists_page(look, "twists-to-back", number)


def twists_to_judge(look: Look, number: int = 0) -> Page[TwistView]:
    return _twists_page(look, "twists-to-judge", number)


def twists_to_back_for_others(look: Look, number: int = 0) -> Page[TwistView]:
    return _twists_page(look, "twists-to-back-for-others", number)


def twist_prices(look: Look) -> tuple[tuple[str, int], ...]:
    return tuple(zip(TWIST_SIZES, look.one(HouseRules).twist_prices, strict=True))


@view
class CompelView:
    id: str
    to: tuple[str, ...]
    points: int
    text: str
    private: bool
    accepted_by: tuple[str, ...]


def _compel(compel: Compel) -> CompelView:
    return CompelView(compel.id, compel.to, compel.points, compel.text, compel.private, compel.accepted_by)


def compels(look: Look) -> tuple[CompelView, ...]:
    return tuple(_compel(each) for each in look.all(Compel) if each.is_seen_by(look.viewer))


@view
class Offer:
    compel: CompelView
    names: tuple[str, ...]
    awaited: tuple[Person, ...]
    awaits_me: bool


def _offer(look: Look, compel: Compel) -> Offer:
    me = look.viewer.seat
    return Offer(
        _compel(compel),
        tuple(name_of(look, seat) for seat in compel.to),
        tuple(person(look.need(Seat, seat)) for seat in compel.to if seat not in compel.accepted_by),
        me in compel.to and me not in compel.accepted_by,
    )


def offers(look: Look, number: int = 0) -> Page[Offer]:
    seen = [each for each in look.all(Compel) if each.is_seen_by(look.viewer)]
    return page_of(look, "compels", number, seen, partial(_offer, look), size=CARDS)


def my_offers(look: Look, number: int = 0) -> Page[Offer]:
    me, row = look.viewer.seat, partial(_offer, look)
    mine = [each for each in look.all(Compel) if me in each.to]
    return page_of(look, "my-compels", number, mine, row, size=CARDS, first=lambda each: me not in each.accepted_by)


@view
class SelfCompelView:
    id: str
    seat: str
    name: str
    text: str


def self_compels(look: Look) -> tuple[SelfCompelView, ...]:
    return tuple(
        SelfCompelView(each.id, each.seat, name_of(look, each.seat), each.text) for each in look.all(SelfCompel)
    )


def my_self_compels(look: Look) -> tuple[SelfCompelView, ...]:
    return tuple(each for each in self_compels(look) if each.seat == look.viewer.seat)


@view
class Moves:
    open: frozenset[str]
    why_not: str


def moves(look: Look) -> Moves:
    """The moves that the buttons offer just now."""
    open_now = shared(frozenset(open_actions(look, look.viewer)))
    if "toss" in open_now:
        return Moves(open_now, "Your last self-compel is still with the GM. Wait for their answer.")
    if look.viewer.is_gm:
        return Moves(open_now, "Points move only during a game session. Start one under Play.")
    return Moves(open_now, "You are not dealt in yet. The GM can do that with one tap.")
