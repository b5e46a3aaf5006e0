"""The end of the evening. Its cool moments are copied from the log as it ends, so that a toss does no work for this."""

from collections import Counter
from typing import Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.follow_ups import follows
from app.rules.game_session import GameSession
from app.rules.line import GmLine, Line
from app.rules.points.tosses import Tossed
from app.rules.reader import Reader
from app.rules.reason import Reason
from app.rules.recall import recall_since
from app.rules.record import Single, Value
from app.rules.scene.locations import Whereabouts
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.undo import is_standing

MOST_MOMENTS = 6
FURTHEST_BACK = 1000
"""Log entries. It is more than an evening has, and bounds the cost of ending one that ran for a year."""


class CoolMoment(Value):
    revision: int
    giver: str
    to: str
    reason: str


class Finale(Single):
    stored_as = "finales"
    noun = "end of the evening"

    ended: int | None = None
    """The revision that ended its game session. Nothing once the GM has put it away."""
    location: str | None = None
    moments: tuple[CoolMoment, ...] = Field((), max_length=MOST_MOMENTS)
    untold: int = Field(0, ge=0)


def _in_turns(moments: list[CoolMoment]) -> tuple[CoolMoment, ...]:
    """Everyone's latest goes before anyone's second, so that nobody has the stage to themselves."""
    seen, later = Counter[str](), {}
    for each in reversed(moments):
        later[each.revision] = seen[each.to]
        seen[each.to] += 1
    chosen = sorted(moments, key=lambda each: (later[each.revision], -each.revision))[:MOST_MOMENTS]
    return tuple(sorted(chosen, key=lambda each: each.revision))


@follows(GameSession)
def _gather_moments(table: Table) -> None:
    session = table.glance.newest(GameSession)
    if session is None or session.ended != table.revision:
        return
    first = max(session.started, table.revision - FURTHEST_BACK)
    said = {reason.revision: reason.text for reason in table.glance.all(Reason)}
    moments = [
        CoolMoment(revision=entry.revision, giver=entry.line.giver, to=entry.line.to, reason=reason)
        for entry in (trace.entry for trace in recall_since(table, first))
        if isinstance(entry.line, Tossed)
        and is_standing(entry)
        and (reason := said.get(entry.revision, entry.line.reason))
    ]
    told, here = _in_turns(moments), table.glance.one(Whereabouts).location
    table.put(Finale(ended=session.ended, location=here, moments=told, untold=len(moments) - len(told)))


def session_on_stage(table: Reader) -> GameSession | None:
    """The one that has just ended, until the GM puts it away or the scene moves."""
    finale = table.one(Finale)
    session = table.newest(GameSession) if finale.ended else None
    if session and session.ended == finale.ended and table.one(Whereabouts).location == finale.location:
        return session
    return None


class FinalePutAway(GmLine):
    logged_as = "put_away_finale"
    says = "The end of the evening was taken off the TV"
    quiet = True


class PutAwayFinale(Action):
    """Take the end of the evening off the TV, so that the join code returns."""

    type: Literal["put_away_finale"]
    who = Who.GM

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return session_on_stage(table) is not None

    def play(self, table: Table, actor: Seat) -> Line | None:
        if session_on_stage(table) is None:
            return None
        table.put(Finale())
        return FinalePutAway()
