"""A player's part in the fight."""

from app.rules.fight.fight import Fighter
from app.rules.fight.reminders import reminder_for
from app.views.fight.marking import Marking, marking
from app.views.fight.order import Mark, Now, fight_now, is_fighting, marks_on
from app.views.kits.sheets import my_character
from app.views.kits.turns import TurnRolls, my_rolls
from app.views.look import Look, view


def _is_up(look: Look, now: Now | None) -> bool:
    return bool(now and now.up and now.up.id == look.viewer.seat)


@view
class Strip:
    """It holds no more than it shows, so that the same few come round in every round."""

    up: str | None
    next: str | None
    mine_next: bool
    my_turn: Now | None


def strip(look: Look) -> Strip | None:
    now = fight_now(look)
    if now is None:
        return None
    up, after = now.up.name if now.up else None, now.next.name if now.next else None
    return Strip(up, after, bool(now.next and now.next.id == look.viewer.seat), now if _is_up(look, now) else None)


@view
class Mine:
    seat: str
    up: bool
    rolls: TurnRolls | None
    conditions: tuple[Mark, ...]


def mine(look: Look) -> Mine | None:
    seat = look.viewer.seat or ""
    marks, now = marks_on(look, seat), fight_now(look)
    if not (marks or now):
        return None
    up = _is_up(look, now)
    return Mine(seat, up, my_rolls(look) if up else None, marks)


def reminder(look: Look) -> str:
    character = my_character(look) if is_fighting(look) else None
    return reminder_for(look, character) if character else ""


@view
class OwnMarking:
    seat: str
    in_order: bool
    offered: Marking


def own_marking(look: Look) -> OwnMarking:
    seat = look.viewer.seat or ""
    return OwnMarking(seat, look.get(Fighter, seat) is not None, look.public(marking))
