"""The card of the current location on the GM screen, with its rolls."""

from app.rules.dice.location_rolls import formula_of
from app.rules.dice.plan import RollPlan
from app.rules.scene.locations import Cue, current_location
from app.views.dice.offers import RollOffer, roll_offer
from app.views.look import Look, view
from app.views.scene.places import PreparedLocation, prepared_location


@view
class Here:
    place: PreparedLocation
    offer: RollOffer | None
    cue: bool
    rolls_to_resist: bool = True
    """False in a game whose tests cannot be compared with its Rank roll."""


def here(look: Look) -> Here | None:
    place = current_location(look)
    if place is None or not look.viewer.is_gm:
        return None
    formula = formula_of(look, place)
    offer = roll_offer(RollPlan(formula=formula)) if formula else None
    return Here(prepared_location(look, place), offer, look.one(Cue).due)
