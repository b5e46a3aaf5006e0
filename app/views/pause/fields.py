"""The pause's share of the API's view."""

from app.rules.pause.pausing import is_paused
from app.views.look import Look, view


@view
class PauseFields:
    paused: bool


def pause_fields(look: Look) -> PauseFields:
    return PauseFields(is_paused(look))
