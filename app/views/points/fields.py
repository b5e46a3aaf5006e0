"""The points game's share of the API's view."""

from typing import Literal

from app.rules.points.stakes import all_staked
from app.rules.points.stash import Stash, is_dealt_in
from app.rules.seat import Seat
from app.views.look import Look, view
from app.views.points.gm import HouseRulesView, house_rules
from app.views.points.requests import CompelView, SelfCompelView, TwistView, compels, self_compels, twists
from app.views.points.stashes import pot
from app.views.points.threats import ThreatView, prepared, threats


@view
class SeatView:
    id: str
    name: str
    role: Literal["gm", "player"]
    points: int
    xp: int
    dealt_in: bool
    starting_points: int


@view
class PointsFields:
    pot: int
    held: int
    seats: tuple[SeatView, ...]
    threats: tuple[ThreatView, ...]
    prepared_threats: tuple[ThreatView, ...]
    twists: tuple[TwistView, ...]
    compels: tuple[CompelView, ...]
    self_compels: tuple[SelfCompelView, ...]
    house_rules: HouseRulesView


def _seat(look: Look, seat: Seat) -> SeatView:
    points, xp = look.balance(Stash.account_of(seat.id)), look.balance(seat.counter("xp"))
    return SeatView(seat.id, seat.name, seat.role, points, xp, is_dealt_in(look, seat), seat.starting_points)


def points_fields(look: Look) -> PointsFields:
    in_play, proposed = threats(look), twists(look)
    return PointsFields(
        pot=pot(look),
        held=sum(threat.cost for threat in in_play)
        + sum(twist.pledged for twist in proposed)
        + sum(look.balance(each.account) for each in all_staked(look)),
        seats=tuple(_seat(look, seat) for seat in look.all(Seat)),
        threats=in_play,
        prepared_threats=prepared(look),
        twists=proposed,
        compels=compels(look),
        self_compels=self_compels(look),
        house_rules=house_rules(look),
    )
