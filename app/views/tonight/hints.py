"""The hint that a first-time GM has reached."""

from app.rules.game_session import GameSession
from app.rules.tonight.evening import HINTS, Hints
from app.views.look import Look, view


@view
class Hint:
    about: str
    following: int | None


def hint(look: Look) -> Hint | None:
    step = look.one(Hints).step
    if step == len(HINTS):
        return None
    session = look.newest(GameSession)
    if session and (session.ended is not None or session.number > 1):
        return None
    step = max(step, 1) if session else 0
    return Hint(HINTS[step], step + 1 if 0 < step < len(HINTS) - 1 else None)
