"""What a game session's own lines leave unsaid: its scenarios, where it began, and what it left open."""

from collections.abc import Sequence

from app.rules.entry import Trace
from app.rules.game_session import GameSession
from app.rules.points.threats import Threat, open_threats
from app.rules.reason import Reason
from app.rules.scene.locations import Location, Whereabouts, current_location
from app.rules.scene.scenario import Scenario, clipped
from app.rules.undo import is_standing
from app.views.look import Look
from app.views.recap.rewind import Rewind


class Setting:
    """Give it the entries that changed its `KINDS`, from the game session's start up to now."""

    KINDS = (Whereabouts, Location, Scenario, Threat)

    def __init__(self, look: Look, session: GameSession) -> None:
        self._last = session.ended or look.revision
        self._start = Rewind(look, session.started, self.KINDS)
        self._end = Rewind(look, self._last, self.KINDS)
        self._left: list[str | None] = []

    def read(self, traces: Sequence[Trace], reasons: Sequence[Reason]) -> None:
        self._start.read(traces)
        self._end.read(traces)
        played = (trace for trace in traces if trace.entry.revision <= self._last and is_standing(trace.entry))
        self._left += (old.location for trace in played for _, _, old in trace.before if isinstance(old, Whereabouts))

    def began_at(self) -> str | None:
        place = current_location(self._start.table())
        return place.name if place else None

    def scenarios(self) -> tuple[str, ...]:
        """Only those in whose locations the party stood. Any other is still the GM's secret."""
        end = self._end.table()
        places = (end.get(Location, id) for id in (*self._left, end.one(Whereabouts).location) if id)
        played = (end.get(Scenario, place.scenario) for place in places if place and place.scenario)
        return tuple(dict.fromkeys(clipped(each.script.title) for each in played if each and each.script.title))

    def open_threats(self) -> list[str]:
        return [threat.name for threat in open_threats(self._end.table())]
