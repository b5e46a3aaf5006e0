"""Locations on the GM screen. For anyone else these views are empty."""

from app.rules.scene.locations import Location, Whereabouts
from app.rules.scene.scenario import Scenario
from app.views.look import Look, view
from app.views.scene.stage import picture_link


@view
class PreparedLocation:
    id: str
    name: str
    concept: str
    theme: str
    showcase: str
    rank: int
    notes: str
    entered: bool
    current: bool
    picture: str | None
    scenario: str | None


@view
class PlaceRow:
    place: PreparedLocation
    picture_link: str | None
    upload_link: str


@view
class LocationGroup:
    """The locations of one scenario, or with no name those of none."""

    id: str
    name: str
    rows: tuple[PlaceRow, ...]


def prepared_location(look: Look, place: Location) -> PreparedLocation:
    current = look.one(Whereabouts).location == place.id
    return PreparedLocation(current=current, **place.model_dump(exclude={"serial", "heading"}))


def prepared_locations(look: Look) -> tuple[PreparedLocation, ...]:
    return tuple(prepared_location(look, place) for place in look.all(Location)) if look.viewer.is_gm else ()


def place_row(look: Look, place: Location) -> PlaceRow:
    upload = look.link(f"locations/{place.id}/picture")
    return PlaceRow(prepared_location(look, place), picture_link(look, place), upload)


def _by_scenario(look: Look) -> list[tuple[str, str, list[Location]]]:
    """The id and name of each scenario with its locations, after those of none."""
    grouped: dict[str | None, list[Location]] = {None: []}
    for place in look.all(Location) if look.viewer.is_gm else ():
        grouped.setdefault(place.scenario, []).append(place)
    return [(id or "own", look.need(Scenario, id).name if id else "", each) for id, each in grouped.items() if each]


def location_groups(look: Look) -> tuple[LocationGroup, ...]:
    return tuple(
        LocationGroup(id, name, tuple(place_row(look, p) for p in places)) for id, name, places in _by_scenario(look)
    )


def choices(look: Look) -> tuple[tuple[str, tuple[tuple[str, str], ...]], ...]:
    """Only ids and names, because this one is pushed."""
    return tuple((name, tuple((place.id, place.name) for place in places)) for _, name, places in _by_scenario(look))
