"""The extras' share of the API's view."""

from app.views.extras.choosing import ExtrasView, extras
from app.views.extras.clock import ClockView, clock
from app.views.extras.merits import MeritView, players_merits
from app.views.look import Look, view


@view
class ExtrasFields:
    extras: ExtrasView
    merits: tuple[MeritView, ...]
    """Your own, or for the GM everyone's. Empty while merits are off."""
    clock: ClockView | None
    """Null unless you are the GM and the clock is running."""


def extras_fields(look: Look) -> ExtrasFields:
    merits = tuple(merit for player in players_merits(look) for merit in player.merits)
    return ExtrasFields(extras(look), merits, clock(look))
