"""The card of extras under House rules."""

from app.rules.extras.choosing import Extras
from app.views.look import Look, view


@view
class ExtrasView:
    liars_dice: bool
    merits: bool
    clock_minutes: int


def extras(look: Look) -> ExtrasView:
    chosen = look.one(Extras)
    return ExtrasView(chosen.liars_dice, chosen.merits, chosen.clock_minutes)
