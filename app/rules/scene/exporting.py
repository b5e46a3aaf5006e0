"""A scenario back out of the table."""

from dataclasses import replace

from app.rules.reader import Reader
from app.rules.scene.headings import name_and_concept, unshown_changes
from app.rules.scene.locations import Location
from app.rules.scene.notes.note_line import NoteLine
from app.rules.scene.notes.outline import Outline, outline
from app.rules.scene.notes.reader import tidy
from app.rules.scene.notes.writer import write_notes
from app.rules.scene.scenario import Scenario, Wear, locations_by_heading
from app.rules.scene.ticking import as_played


def played_notes(table: Reader, scenario: Scenario) -> str:
    """With names, uses and conditions as play has left them. The notation has no mark for hits."""
    return write_notes(_played(table, scenario))


def outline_of(table: Reader, scenario: Scenario) -> Outline:
    whole = outline([piece.note_line for piece in scenario.script.pieces.values()])
    whole.id = scenario.id
    locations = locations_by_heading(table, scenario)
    for place, heading in zip(whole.locations, scenario.script.headings, strict=True):
        place.id = locations[heading.key].id
    return whole


def _heading(table: Reader, place: Location, played: NoteLine) -> NoteLine:
    """With what players have yet to be shown, since the export is the GM's."""
    name, concept = place.name, place.concept
    if unshown := unshown_changes(table, place):
        name, concept, played = unshown.name, unshown.concept, replace(played, conditions=unshown.conditions)
    if (name, concept) == name_and_concept(played):
        return played
    return replace(played, text=tidy(name), detail=tidy(concept) or None)


def _played(table: Reader, scenario: Scenario) -> list[NoteLine]:
    wear = {each.line: each for each in table.find(Wear, "scenario", scenario.id)}
    locations = locations_by_heading(table, scenario)
    note_lines = []
    for key, piece in scenario.script.pieces.items():
        note_line = as_played(piece.note_line, wear[key]) if key in wear else piece.note_line
        if place := locations.get(key):
            note_line = _heading(table, place, note_line)
        if note_line.kind != "condition" or note_line.conditions:
            note_lines.append(note_line)
        elif not note_lines:
            note_lines.append(NoteLine("title"))  # or the next line might be taken for one
    return note_lines
