"""What is waiting for someone's answer: twists, compels and self-compels."""

from app.rules.action import open_actions
from app.rules.points.compels import Compel
from app.rules.points.house_rules import TWIST_SIZES, HouseRules
from app.rules.points.self_compels import SelfCompel
from app.rules.points.twists import Pledge, Twist
from app.rules.seat import Seat, name_of
from app.views.look import Look, shared, view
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


def twists(look: Look) -> tuple[TwistView, ...]:
    me = look.viewer.seat
    return tuple(
        TwistView(
            twist.id,
            twist.text,
            twist.price,
            look.balance(twist.account),
            sum(pledge.points for pledge in look.find(Pledge, "twist", twist.id) if pledge.seat == me),
            twist.proposer == me,
        )
        for twist in look.all(Twist)
    )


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


def compels(look: Look) -> tuple[CompelView, ...]:
    seen = (compel for compel in look.all(Compel) if compel.is_seen_by(look.viewer))
    return tuple(CompelView(each.id, each.to, each.points, each.text, each.private, each.accepted_by) for each in seen)


@view
class Offer:
    compel: CompelView
    names: tuple[str, ...]
    awaited: tuple[Person, ...]
    awaits_me: bool


def offers(look: Look) -> tuple[Offer, ...]:
    """Every compel for the GM and the TV's public ones; for a player, those made to them."""
    me = look.viewer.seat
    return tuple(
        Offer(
            compel,
            tuple(name_of(look, seat) for seat in compel.to),
            tuple(person(look.need(Seat, seat)) for seat in compel.to if seat not in compel.accepted_by),
            me in compel.to and me not in compel.accepted_by,
        )
        for compel in compels(look)
        if me is None or look.viewer.is_gm or me in compel.to
    )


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
