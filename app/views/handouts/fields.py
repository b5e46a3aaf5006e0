"""Handouts' share of the API's view."""

from app.rules.handouts.handout import Handout, HeldUp, held_by, is_public
from app.views.handouts.prepared import holders
from app.views.look import Look, view


@view
class HandoutFields:
    id: str
    name: str
    text: str
    picture: str | None
    """An id that changes whenever the picture does."""
    everyone: bool
    holders: tuple[str, ...] | None
    """The players who were chosen for it. Only the GM is told."""


@view
class HandoutsFields:
    handouts: tuple[HandoutFields, ...]
    """Those that you hold. The GM has them all."""
    handout_shown: str | None
    """The one that fills the TV."""


def handouts_fields(look: Look) -> HandoutsFields:
    def fields(handout: Handout) -> HandoutFields:
        chosen = tuple(sorted(seat.id for seat in holders(look, handout.id))) if look.viewer.is_gm else None
        return HandoutFields(
            handout.id, handout.name, handout.text, handout.picture, is_public(look, handout.id), chosen
        )

    handouts = look.all(Handout) if look.viewer.is_gm else held_by(look, look.viewer)
    return HandoutsFields(tuple(map(fields, handouts)), look.one(HeldUp).handout)
