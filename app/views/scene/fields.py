"""What the API says of locations and scenarios. Clients rely on these fields, so the screens' own views stay out."""

from app.rules.scene.notes.note_line import Kind
from app.views.look import Look, view
from app.views.scene.lines import LineView, Marks
from app.views.scene.notes import play_lines, scenarios
from app.views.scene.places import PreparedLocation, prepared_locations
from app.views.scene.stage import LocationView, location, revealed


@view
class LocationFields:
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
class PreparedLocationFields:
    id: str
    name: str
    concept: str
    theme: str
    virtue: str
    vice: str
    showcase: str
    rank: int
    notes: str
    entered: bool
    current: bool
    picture: str | None
    scenario: str | None


@view
class ScenarioFields:
    id: str
    name: str
    running: bool


@view
class ResilienceFields:
    left: int
    max: int


@view
class LineFields:
    line: str
    """Its key, for the actions that take a `line`."""
    kind: Kind
    text: str
    detail: str | None
    rating: str | None
    count: int
    resilience: tuple[ResilienceFields, ...]
    """Once it has been brought in, the health of its foes. Empty where that is withheld from the viewer."""
    brought_in: bool
    mob: bool
    left: int | None
    max: int | None
    conditions: tuple[str, ...]
    owner: str | None
    """The key of the character that it describes."""


@view
class RevealedFields:
    line: LineFields
    details: tuple[LineFields, ...]
    """A character's revealed traits, conditions and equipment."""


@view
class ScenarioLineFields:
    line: LineFields
    revealed: bool
    can_reveal: bool


@view
class SceneFields:
    location: LocationFields | None
    revealed: tuple[RevealedFields, ...]
    locations: tuple[PreparedLocationFields, ...]
    scenarios: tuple[ScenarioFields, ...]


def _location(here: LocationView) -> LocationFields:
    return LocationFields(
        here.id,
        here.name,
        here.concept,
        here.theme,
        here.virtue,
        here.vice,
        here.showcase,
        here.rank,
        here.conditions,
        here.picture,
    )


def _prepared(place: PreparedLocation) -> PreparedLocationFields:
    return PreparedLocationFields(
        id=place.id,
        name=place.name,
        concept=place.concept,
        theme=place.theme,
        virtue=place.virtue,
        vice=place.vice,
        showcase=place.showcase,
        rank=place.rank,
        notes=place.notes,
        entered=place.entered,
        current=place.current,
        picture=place.picture,
        scenario=place.scenario,
    )


def _line(line: LineView) -> LineFields:
    return LineFields(
        line=line.line,
        kind=line.kind,
        text=line.text,
        detail=line.detail,
        rating=line.rating,
        count=line.count,
        resilience=tuple(ResilienceFields(track.left, track.most) for track in line.resilience),
        brought_in=bool(line.foes),
        mob=line.mob,
        left=line.left,
        max=line.max,
        conditions=line.conditions,
        owner=line.owner,
    )


def scenario_lines(marks: Marks) -> tuple[ScenarioLineFields, ...]:
    """For the GM alone."""
    lines = play_lines(marks, marks.scenario.script.pieces.values())
    return tuple(ScenarioLineFields(_line(each.line), each.revealed, not each.held_back) for each in lines)


def scene_fields(look: Look) -> SceneFields:
    here = location(look)
    return SceneFields(
        location=_location(here) if here else None,
        revealed=tuple(RevealedFields(_line(each.line), tuple(map(_line, each.details))) for each in revealed(look)),
        locations=tuple(map(_prepared, prepared_locations(look))),
        scenarios=tuple(ScenarioFields(each.id, each.name, each.running) for each in scenarios(look)),
    )
