"""What a game session's own lines leave unsaid: its scenarios, where it began, and what it left open."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from app.rules.entry import Entry, Trace
from app.rules.game_session import GameSession
from app.rules.points.threats import Threat, open_threats
from app.rules.reason import Reason
from app.rules.record import Record
from app.rules.scene.locations import Location, Whereabouts, current_location
from app.rules.scene.scenario import Scenario, clipped
from app.rules.undo import is_standing
from app.views.look import Look
from app.views.recap.rewind import Rewind


def _title(scenario: Record | None) -> str:
    return clipped(scenario.script.title) if isinstance(scenario, Scenario) else ""


class Setting:
    """Give it the entries that changed its `KINDS`, from the game session's start up to now."""

    KINDS = (Whereabouts, Location, Scenario, Threat)

    def __init__(self, look: Look, session: GameSession) -> None:
        self._last = session.ended or look.revision
        self._start = Rewind(look, session.started, self.KINDS)
        self._end = Rewind(look, self._last, self.KINDS)
        self._look, self._first = look, session.started
        self._moves: list[tuple[Entry, str | None]] = []
        """Each with the location that the party was in before it."""
        self._edits: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
        """For each scenario, the revisions that changed it, and its title before each."""

    def read(self, traces: Sequence[Trace], reasons: Sequence[Reason]) -> None:
        self._start.read(traces)
        self._end.read(traces)
        for trace in traces:
            for kind, id, old in trace.before:
                if kind == Whereabouts.stored_as:
                    self._moves.append((trace.entry, old.location if isinstance(old, Whereabouts) else None))
                elif kind == Scenario.stored_as:
                    self._edits[id].append((trace.entry.revision, _title(old)))

    def began_at(self) -> str | None:
        place = current_location(self._start.table())
        return place.name if place else None

    def scenarios(self) -> tuple[str, ...]:
        """Only those that the party stood in, under the titles that they had then. Any other title is a secret."""
        end, titles = self._end.table(), dict[str, str]()
        for revision, location in self._arrivals():
            place = end.get(Location, location) if location else None
            if place and place.scenario and place.scenario not in titles:
                then = (title for edited, title in self._edits[place.scenario] if edited > revision)
                titles[place.scenario] = next(then, _title(self._look.get(Scenario, place.scenario)))
        return tuple(dict.fromkeys(filter(None, titles.values())))

    def _arrivals(self) -> Iterator[tuple[int, str | None]]:
        yield self._first, self._start.table().one(Whereabouts).location
        stops = [*(left for _, left in self._moves), self._look.one(Whereabouts).location]
        for (entry, left), reached in zip(self._moves, stops[1:], strict=True):
            if reached != left and entry.revision <= self._last and is_standing(entry):
                yield entry.revision, reached

    def open_threats(self) -> list[str]:
        return [threat.name for threat in open_threats(self._end.table())]
