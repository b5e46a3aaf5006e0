"""The clock, which only the GM sees. The screen counts the time, so nothing is pushed as it passes."""

from app.rules.extras.clock import due_at, is_running
from app.rules.pause.pausing import is_paused
from app.views.look import Look, view


@view
class ClockView:
    due_at: float | None
    """When the next offer comes, in seconds since 1970 by the server's clock. Null while a pause holds it."""


def clock(look: Look) -> ClockView | None:
    if not (look.viewer.is_gm and is_running(look)):
        return None
    return ClockView(None if is_paused(look) else due_at(look))
