"""Tension's share of the API's view."""

from app.rules.tension.meter import Meter, meter_of
from app.views.look import Look, view
from app.views.tension.meter import tension


@view
class TensionFields:
    tension: int | None
    """Null where the meter is off, or hidden from you."""
    tension_meter: Meter


def tension_fields(look: Look) -> TensionFields:
    return TensionFields(tension(look), meter_of(look))
