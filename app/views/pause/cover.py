"""Whether the game is paused."""

from app.rules.pause.pausing import is_paused
from app.views.look import Look, view


@view
class Cover:
    can_resume: bool


def cover(look: Look) -> Cover | None:
    return Cover(look.viewer.is_gm) if is_paused(look) else None
