"""Locations on the GM screen. For anyone else these views are empty."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from app.rules.scene.headings import unshown_changes
from app.rules.scene.locations import Location, Whereabouts
from app.rules.scene.scenario import Scenario, running_scenario
from app.views.look import Look, view
from app.views.paging import ROWS, Page, Row, page_of
from app.views.scene.lines import MOST_OF_EACH
from app.views.scene.stage import picture_link


@view
class PreparedLocation:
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
class Unshown:
    """A location as it has been rewritten, which the players have yet to see."""

    name: str
    concept: str
    conditions: tuple[str, ...]


@view
class PlaceRow:
    place: PreparedLocation
    picture_link: str | None
    upload_link: str
    unshown: Unshown | None


@view
class LocationGroup(Generic[Row]):
    """The locations of one scenario, or with no name those of none."""

    id: str
    name: str
    rows: tuple[Row, ...]


def prepared_location(look: Look, place: Location) -> PreparedLocation:
    current = look.one(Whereabouts).location == place.id
    return PreparedLocation(current=current, **place.model_dump(exclude={"serial", "heading"}))


def prepared_locations(look: Look) -> tuple[PreparedLocation, ...]:
    return tuple(prepared_location(look, place) for place in look.all(Location)) if look.viewer.is_gm else ()


def place_row(look: Look, place: Location) -> PlaceRow:
    upload = look.link(f"locations/{place.id}/picture")
    new = unshown_changes(look, place)
    unshown = Unshown(new.name, new.concept, new.conditions[:MOST_OF_EACH]) if new else None
    return PlaceRow(prepared_location(look, place), picture_link(look, place), upload, unshown)


def _groups(look: Look, name: str, number: int, size: int, row: Callable[[Location], Row]) -> Page[LocationGroup[Row]]:
    """One page of locations by scenario, after those of none. A long list leads with the running scenario's."""
    places = look.all(Location) if look.viewer.is_gm else ()
    running = running_scenario(look) if len(places) > size else None
    first = (lambda place: place.scenario == running.id) if running else None
    page = page_of(look, name, number, places, lambda place: place, size=size, first=first)
    grouped: dict[str | None, list[Row]] = {None: []}
    for place in page.rows:
        grouped.setdefault(place.scenario, []).append(row(place))
    groups = (
        LocationGroup(id or "own", look.need(Scenario, id).name if id else "", tuple(rows))
        for id, rows in grouped.items()
        if rows
    )
    return Page(tuple(groups), page.paging)


def location_groups(look: Look, number: int = 0) -> Page[LocationGroup[PlaceRow]]:
    return _groups(look, "locations", number, ROWS, partial(place_row, look))


def choices(look: Look, number: int = 0) -> Page[LocationGroup[tuple[str, str]]]:
    """Only ids and names, because this one is pushed."""
    return _groups(look, "destinations", number, 2 * ROWS, lambda place: (place.id, place.name))
