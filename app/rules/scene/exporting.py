"""A scenario back out of the table."""

from dataclasses import replace

from app.rules.reader import Reader
from app.rules.scene.importing import name_and_concept
from app.rules.scene.locations import Location
from app.rules.scene.notes.note_line import Jotting
from app.rules.scene.notes.outline import Outline, outline
from app.rules.scene.notes.reader import tidy
from app.rules.scene.notes.writer import write_notes
from app.rules.scene.scenario import Scenario, Wear
from app.rules.scene.ticking import as_played


def played_notes(table: Reader, scenario: Scenario) -> str:
    """With names, uses and conditions as play has left them. The notation has no mark for hits."""
    return write_notes(_played(table, scenario))


def outline_of(table: Reader, scenario: Scenario) -> Outline:
    whole = outline([piece.jotting for piece in scenario.script.pieces.values()])
    whole.id = scenario.id
    locations = locations_by_heading(table, scenario)
    for place, heading in zip(whole.locations, scenario.script.headings, strict=True):
        place.id = locations[heading.key].id
    return whole


def locations_by_heading(table: Reader, scenario: Scenario) -> dict[str, Location]:
    return {str(location.heading): location for location in table.find(Location, "scenario", scenario.id)}


def _played(table: Reader, scenario: Scenario) -> list[Jotting]:
    wear = {each.line: each for each in table.find(Wear, "scenario", scenario.id)}
    locations = locations_by_heading(table, scenario)
    jottings = []
    for key, piece in scenario.script.pieces.items():
        jotting = as_played(piece.jotting, wear[key]) if key in wear else piece.jotting
        if (place := locations.get(key)) and (place.name, place.concept) != name_and_concept(jotting):
            jotting = replace(jotting, text=tidy(place.name), detail=tidy(place.concept) or None)
        if jotting.kind != "condition" or jotting.conditions:
            jottings.append(jotting)
        elif not jottings:
            jottings.append(Jotting("title"))  # or the next line might be taken for one
    return jottings
