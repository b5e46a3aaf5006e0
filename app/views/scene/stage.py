"""What everyone sees: where the party is, and what has been revealed there."""

from app.rules.scene.locations import Location, current_location
from app.rules.scene.notes.script import OPENING
from app.rules.scene.scenario import NOWHERE, Reveal, Scenario, running_scenario
from app.views.look import Look, view
from app.views.scene.lines import LineView, Marks

MOST_SHOWN = 40


@view
class LocationView:
    id: str
    name: str
    concept: str
    theme: str
    virtue: str
    vice: str
    showcase: str
    rank: int
    conditions: tuple[str, ...]
    picture: str | None
    """An id that changes whenever the picture does."""


@view
class RevealedView:
    line: LineView
    details: tuple[LineView, ...]
    """A character's revealed traits, conditions and equipment."""


def location(look: Look) -> LocationView | None:
    here = current_location(look)
    if here is None:
        return None
    conditions = _conditions(look, here)
    return LocationView(
        here.id,
        here.name,
        here.concept,
        here.theme,
        here.virtue,
        here.vice,
        here.showcase,
        here.rank,
        conditions,
        here.picture,
    )


def _conditions(look: Look, here: Location) -> tuple[str, ...]:
    if not (here.scenario and here.heading):
        return ()
    scenario = look.need(Scenario, here.scenario)
    return Marks(look, scenario).line(scenario.script.pieces[here.heading]).conditions


def picture_link(look: Look, place: Location | None) -> str | None:
    return look.link(f"pictures/{place.picture}") if place and place.picture else None


def backdrop(look: Look) -> str | None:
    return picture_link(look, current_location(look))


def revealed(look: Look) -> tuple[RevealedView, ...]:
    """Of the opening and this location, or revealed from here, newest first. A new detail brings its owner forward."""
    scenario, here = running_scenario(look), current_location(look)
    if scenario is None:
        return ()
    marks, pieces = Marks(look, scenario), scenario.script.pieces
    in_view = (OPENING, here.heading if here else None)
    details: dict[str, list[LineView]] = {}
    reveals = [(pieces[each.line], each) for each in look.find(Reveal, "scenario", scenario.id) if each.line in pieces]
    told_here = {piece.owner or piece.key for piece, each in reveals if each.shown_in == (here.id if here else NOWHERE)}
    for piece, _ in reversed(reveals):
        if (piece.section in in_view or (piece.owner or piece.key) in told_here) and marks.secrecy.is_revealed(piece):
            own = details.setdefault(piece.owner or piece.key, [])
            if piece.owner:
                own.insert(0, marks.line(piece))
    shown = (RevealedView(marks.line(pieces[key]), tuple(filter(_says, own))) for key, own in details.items())
    return tuple(each for each in shown if _says(each.line))[:MOST_SHOWN]


def _says(line: LineView) -> bool:
    """A condition that has ended leaves its line empty."""
    return bool(line.text or line.conditions or line.resilience)


def newest_revealed(look: Look) -> tuple[RevealedView, ...]:
    return revealed(look)[:1]


def earlier_revealed(look: Look) -> tuple[RevealedView, ...]:
    return revealed(look)[1:]
