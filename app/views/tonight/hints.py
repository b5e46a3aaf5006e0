"""The hint that a first-time GM has reached."""

from app.rules.battle.battle import running_battle
from app.rules.fight.fight import running_fight
from app.rules.game_session import GameSession
from app.rules.kits.bands import Band, any_stands
from app.rules.kits.choosing import kit_of
from app.rules.kits.figures import character_of
from app.rules.scene.locations import current_location
from app.rules.scene.notes.script import OPENING
from app.rules.scene.scenario import running_scenario
from app.rules.seat import Seat
from app.rules.tonight.evening import HINTS, Hints
from app.views.look import Look, view


@view
class Hint:
    about: str
    following: int | None
    choosing: tuple[str, ...] = ()
    """The players who have no hero yet."""
    is_fighting: bool = False


def _called_for(look: Look) -> str | None:
    """A GM who is busy playing does not turn the hints, so they keep up by themselves."""
    scenario, here = running_scenario(look), current_location(look)
    rooms = [key for key in scenario.script.sections if key != OPENING] if scenario else []
    if running_fight(look):
        return "fight"
    if here is None or here.heading not in rooms[1:]:
        return "toss"
    if here.heading == rooms[-1]:
        return "ending"
    bands = look.all(Band)
    if not bands:
        return "ask"
    # Once their first fight is behind them, they have done all that the hints teach until the end.
    return "fight" if len(bands) == 1 and any_stands(look, bands[0]) else None


def _still_choosing(look: Look) -> tuple[str, ...]:
    kit = kit_of(look)
    players = (seat for seat in look.all(Seat) if not seat.is_gm)
    return tuple(seat.name for seat in players if kit and not character_of(look, seat.id, kit.key))


def hint(look: Look) -> Hint | None:
    step = look.one(Hints).step
    if step == len(HINTS):
        return None
    session = look.newest(GameSession)
    if session and (session.ended is not None or session.number > 1):
        return None
    if session is None:
        return Hint("start", None, _still_choosing(look))
    if running_battle(look) and not running_fight(look):
        return Hint("battle", None)
    called_for = _called_for(look)
    if called_for is None:
        return None
    step = max(step, HINTS.index(called_for))
    following = step + 1 if step < len(HINTS) - 1 else None
    return Hint(HINTS[step], following, is_fighting=running_fight(look) is not None)
