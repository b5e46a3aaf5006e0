"""What we know: all that one viewer has been shown, wherever the party is now."""

from collections import defaultdict
from collections.abc import Sequence

from app.rules.entry import Trace
from app.rules.handouts.handout import held_by
from app.rules.journal.notes import JournalNote
from app.rules.kits.figures import Foe, foes_in_play
from app.rules.kits.health import HealthState
from app.rules.reason import Reason
from app.rules.scene.locations import Location, Whereabouts
from app.rules.scene.scenario import Reveal, Scenario
from app.rules.seat import Seat
from app.rules.undo import is_standing
from app.views.handouts.held import HandoutView, held_handouts
from app.views.kits.health import health_view
from app.views.look import Look, view
from app.views.scene.lines import LineView, Marks
from app.views.scene.stage import RevealedView


@view
class JournalNoteView:
    id: str
    seat: str
    who: str
    text: str
    location: str | None
    private: bool
    can_edit: bool
    can_remove: bool


@view
class VisitedPlace:
    id: str
    name: str
    concept: str
    theme: str
    virtue: str
    vice: str
    showcase: str
    here: bool
    revealed: tuple[RevealedView, ...]


@view
class MetFoe:
    id: str
    name: str
    in_play: bool
    state: HealthState | None
    left: int | None
    """With `full`, its health: null where that is withheld, or the foe is no longer in play."""
    full: int | None


@view
class Journal:
    places: tuple[VisitedPlace, ...]
    """In the order in which the party first came to them."""
    revealed: tuple[RevealedView, ...]
    """What belongs to no place, such as a scenario's opening."""
    foes: tuple[MetFoe, ...]
    handouts: tuple[HandoutView, ...]
    notes: tuple[JournalNoteView, ...]


class Trail:
    """What only the log remembers: the way that the party came, and the foes that have left the table."""

    KINDS = (Whereabouts, Foe)

    def __init__(self) -> None:
        self.left: list[str] = []
        self.foes: dict[str, Foe] = {}
        """Each as it was before its last change, which for one that is gone was its removal."""

    def read(self, traces: Sequence[Trace], reasons: Sequence[Reason]) -> None:
        for old in (write.record for trace in traces if is_standing(trace.entry) for write in trace.before):
            if isinstance(old, Foe):
                self.foes[old.id] = old
            elif isinstance(old, Whereabouts) and old.location:
                self.left.append(old.location)


def journal(look: Look, trail: Trail) -> Journal:
    here, revealed = look.one(Whereabouts).location, _revealed(look)
    entered = {place.id: place for place in look.all(Location) if place.entered}
    visited = (entered[id] for id in dict.fromkeys((*trail.left, here or "", *entered)) if id in entered)
    places = tuple(
        VisitedPlace(
            each.id,
            each.name,
            each.concept,
            each.theme,
            each.virtue,
            each.vice,
            each.showcase,
            each.id == here,
            tuple(revealed[each.id]),
        )
        for each in visited
    )
    notes = tuple(_note(look, note) for note in look.all(JournalNote) if note.known_to(look.viewer))
    return Journal(places, tuple(revealed[None]), _foes(look, trail), held_handouts(look), notes)


def _revealed(look: Look) -> defaultdict[str | None, list[RevealedView]]:
    """By place, in the order of their revealing."""
    found: defaultdict[str | None, list[RevealedView]] = defaultdict(list)
    for scenario in look.all(Scenario):
        marks, pieces = Marks(look, scenario), scenario.script.pieces
        details: dict[str, list[LineView]] = {}
        for reveal in look.find(Reveal, "scenario", scenario.id):
            if (piece := pieces.get(reveal.line)) and marks.secrecy.is_revealed(piece):
                own = details.setdefault(piece.owner or piece.key, [])
                if piece.owner:
                    own.append(marks.line(piece))
        for key, own in details.items():
            line, place = marks.line(pieces[key]), marks.secrecy.location_of(pieces[key])
            if _says(line):
                found[place.id if place else None].append(RevealedView(line, tuple(filter(_says, own))))
    return found


def _says(line: LineView) -> bool:
    return bool(line.text or line.conditions or line.resilience)


def _foes(look: Look, trail: Trail) -> tuple[MetFoe, ...]:
    in_play = {foe.id: foe for foe in foes_in_play(look)}
    every = trail.foes | {foe.id: foe for foe in look.all(Foe)} | in_play
    met = sorted((foe for foe in every.values() if foe.revealed), key=lambda foe: foe.serial)
    return tuple(_foe(look, foe, foe.id in in_play) for foe in met)


def _foe(look: Look, foe: Foe, in_play: bool) -> MetFoe:
    if in_play and (health := health_view(look, foe)):
        return MetFoe(foe.id, foe.name, True, health.state, health.left, health.full)
    return MetFoe(foe.id, foe.name, in_play, None, None, None)


def _note(look: Look, note: JournalNote) -> JournalNoteView:
    writer, place = look.get(Seat, note.seat), look.get(Location, note.location or "")
    return JournalNoteView(
        id=note.id,
        seat=note.seat,
        who=writer.name if writer else note.who,
        text=note.text,
        location=place.id if place and place.entered else None,
        private=note.private,
        can_edit=note.may_edit(look.viewer),
        can_remove=note.may_remove(look.viewer),
    )


def link(look: Look) -> str:
    return look.link("journal")


def link_once_in_use(look: Look) -> str | None:
    """A table that only tosses points has nothing to look up, so it gives the journal no room."""
    in_use = (
        any(place.entered for place in look.all(Location))
        or look.all(Reveal)
        or held_by(look, look.viewer)
        or any(foe.revealed for foe in look.all(Foe))
        or any(note.known_to(look.viewer) for note in look.all(JournalNote))
    )
    return link(look) if in_use else None
