"""The tension meter, and the GM's ways to spend it."""

from app.rules.tension.meter import meter_of, tension_seen_by
from app.views.look import Look, view


def tension(look: Look) -> int | None:
    return tension_seen_by(look, look.viewer)


@view
class TensionBoard:
    tension: int | None
    secret: bool


def tension_board(look: Look) -> TensionBoard:
    return TensionBoard(tension(look), meter_of(look) == "gm")
