"""The end of the evening, on the TV."""

from app.rules.reason import Reason
from app.rules.recap.finale import Finale, session_on_stage
from app.rules.scene.scenario import clipped
from app.rules.seat import Seat
from app.views.look import Look, view
from app.views.table.log import reasons_by_revision
from app.views.table.seats import Person, person

SECONDS_ON_STAGE = 600
LONGEST_REASON = 300


@view
class MomentView:
    giver: str
    to: str
    reason: str


@view
class FinaleView:
    number: int
    until: float
    moments: tuple[MomentView, ...]
    untold: int
    earned: tuple[tuple[Person, int], ...]
    """In seating order: it is no leaderboard."""


def finale(look: Look) -> FinaleView | None:
    session = session_on_stage(look)
    if session is None:
        return None
    kept, said = look.one(Finale), reasons_by_revision(look.all(Reason))
    moments = tuple(
        MomentView(each.giver, each.to, clipped(reason, LONGEST_REASON))
        for each in kept.moments
        if (reason := said.get(each.revision, each.reason))
    )
    earned = tuple((person(seat), xp) for seat in look.all(Seat) if (xp := session.xp_of(seat.id)) is not None)
    return FinaleView(session.number, (session.ended_at or 0) + SECONDS_ON_STAGE, moments, kept.untold, earned)
