"""A player's part in the fight."""

from dataclasses import replace

from app.rules.dice.rolls import Roll
from app.rules.fight.fight import Fighter
from app.rules.fight.mustering import is_won
from app.rules.fight.order import order_of
from app.rules.fight.reminders import reminder_for
from app.rules.kits.challenges import AVOIDS
from app.rules.kits.hits import Hit, hits_in_reach
from app.rules.table import SERIALS_A_REVISION
from app.views.fight.marking import Marking, marking
from app.views.fight.order import Mark, Now, as_it_stands, fight_now, is_fighting, is_my_turn, marks_on
from app.views.kits.attacks import Attack, attacks_to_answer
from app.views.kits.moves import MoveButton
from app.views.kits.rolls import KitRollView, kit_roll_view, rolls_by
from app.views.kits.sheets import my_character
from app.views.kits.turns import advice_for, character_rolls
from app.views.look import Look, view


@view
class Strip:
    """It holds no more than it shows, so that the same few come round in every round."""

    up: str | None
    next: str | None
    mine_next: bool
    my_turn: Now | None
    spent: bool
    """It is my turn, and I have rolled and left nothing waiting."""


def strip(look: Look) -> Strip | None:
    now = fight_now(look)
    if now is None:
        return None
    up, after = now.up.name if now.up else None, now.next.name if now.next else None
    mine_next, is_up = bool(now.next and now.next.id == look.viewer.seat), is_my_turn(look)
    roll = _rolled_this_turn(look) if is_up else None
    return Strip(up, after, mine_next, now if is_up else None, bool(roll and not look.get(Hit, roll.id)))


@view
class MyTurn:
    advice: str
    moves: tuple[MoveButton, ...]
    has_sheet: bool


def _my_turn(look: Look) -> MyTurn:
    character = my_character(look)
    if is_won(look, (party for party in order_of(look).parties.values() if party.known_to(look.viewer))):
        return MyTurn("No foe in sight is standing.", (), character is not None)
    if character is None:
        return MyTurn("Say what you do, and roll if the GM asks.", (), False)
    return MyTurn(advice_for(look, character), character_rolls(look, character), True)


def my_turn(look: Look) -> MyTurn | None:
    """Its odds are costly, so it is kept from one round to the next."""
    if not is_fighting(look):
        look.kept = None
    return look.lasting(_my_turn) if is_my_turn(look) else None


def _rolled_this_turn(look: Look) -> Roll | None:
    """A try at avoiding a foe's blow is part of that foe's turn, however late it comes."""
    stands, character = as_it_stands(look), my_character(look)
    rolls = rolls_by(look, character) if character else ()
    roll = next((each for each in rolls if AVOIDS not in each.plan.purpose), None)
    return roll if roll and stands and roll.serial > stands.turn.began * SERIALS_A_REVISION else None


def _left_waiting(look: Look) -> Roll | None:
    """A hit that was not landed before its turn ended."""
    return next(iter(hits_in_reach(look, look.viewer)), None)


@view
class Mine:
    seat: str
    turn: MyTurn | None
    latest: KitRollView | None
    conditions: tuple[Mark, ...]


def mine(look: Look) -> Mine | None:
    seat = look.viewer.seat or ""
    marks, turn = marks_on(look, seat), my_turn(look)
    if not (marks or is_fighting(look)):
        return None
    roll = (_rolled_this_turn(look) if turn else None) or _left_waiting(look)
    return Mine(seat, turn, kit_roll_view(look, roll) if roll else None, marks)


def attacks(look: Look) -> tuple[Attack, ...]:
    """Each with the reminder that answering it would earn."""
    found = attacks_to_answer(look)
    character = my_character(look) if found else None
    if character is None:
        return ()
    return tuple(replace(each, reminder=reminder_for(look, character, each.move)) for each in found)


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
