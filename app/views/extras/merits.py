"""Merits on the screens. A player sees their own, and the GM everyone's."""

from app.rules.dice.house_rules import may_enter_real_dice
from app.rules.dice.rolls import latest_roll_of
from app.rules.extras.choosing import Extras
from app.rules.extras.merits import MOST_MERITS, Merit, merits_of
from app.rules.points.stash import is_dealt_in
from app.rules.seat import Seat
from app.views.dice.boosting import RollToBoost, roll_to_boost
from app.views.look import Look, view


@view
class MeritView:
    id: str
    seat: str
    text: str
    spent: bool


@view
class PlayersMerits:
    seat: str
    name: str
    as_seat: str | None
    merits: tuple[MeritView, ...]
    boxes: tuple[str, ...]
    can_call: bool


@view
class Calling:
    """The dialog in which one player calls on a merit after rolling."""

    player: PlayersMerits
    roll: RollToBoost | None
    real_dice: bool


def _seats(look: Look) -> list[Seat]:
    if not look.one(Extras).merits:
        return []
    if look.viewer.is_gm:
        return list(look.find(Seat, "role", "player"))
    return [me] if (me := look.me) else []


def _player(look: Look, seat: Seat) -> PlayersMerits:
    merits = tuple(MeritView(each.id, seat.id, each.text, each.is_spent(look)) for each in merits_of(look, seat.id))
    boxes = (*(each.text for each in merits), *[""] * (MOST_MERITS - len(merits)))
    as_seat = seat.id if look.viewer.is_gm else None
    return PlayersMerits(seat.id, seat.name, as_seat, merits, boxes, bool(Merit.at_hand(look, seat.id)))


def players_merits(look: Look) -> tuple[PlayersMerits, ...]:
    return tuple(_player(look, seat) for seat in _seats(look))


def _calling(look: Look, seat: Seat) -> Calling:
    latest = latest_roll_of(look, seat.viewer)
    roll = roll_to_boost(look, latest) if latest and latest.may_boost(look, seat) else None
    return Calling(_player(look, seat), roll, may_enter_real_dice(look, look.viewer))


def callings(look: Look) -> tuple[Calling, ...]:
    return tuple(_calling(look, seat) for seat in _seats(look) if Merit.at_hand(look, seat.id))


def compel_words(look: Look) -> tuple[PlayersMerits, ...]:
    """The merits of those who can be compelled."""
    players = (seat for seat in _seats(look) if is_dealt_in(look, seat))
    return tuple(player for seat in players if (player := _player(look, seat)).merits)
