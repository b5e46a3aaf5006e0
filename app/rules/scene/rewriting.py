"""What becomes of each reveal, tick and location when a scenario's notes are rewritten."""

from dataclasses import dataclass

from app.rules.reader import Reader
from app.rules.scene.carrying_over import rewritten_wear
from app.rules.scene.headings import following_the_notes, held_as_shown
from app.rules.scene.locations import Location
from app.rules.scene.notes.matching import matched
from app.rules.scene.notes.script import Piece, Script
from app.rules.scene.scenario import Reveal, Scenario, Wear, locations_by_heading
from app.rules.scene.ticking import as_played, wear_on


@dataclass(frozen=True, slots=True)
class Rewriting:
    """The scenario as saving would leave it. The rest is what would be kept, by line key."""

    script: Script
    locations: dict[str, Location]
    wear: dict[str, Wear]
    revealed: set[str]


def rewriting(table: Reader, scenario: Scenario, script: Script) -> Rewriting:
    script = matched(scenario.script, script)
    old, new = scenario.script.pieces, script.pieces
    wear = {
        each.line: rewritten_wear(each, old[each.line].note_line, new[each.line].note_line)
        for each in table.find(Wear, "scenario", scenario.id)
        if each.line in old and each.line in new
    }
    locations = {key: place for key, place in locations_by_heading(table, scenario).items() if key in new}
    for key, place in locations.items():
        was, now = old[key].note_line, new[key].note_line
        if was != now and place.entered:
            wear[key] = held_as_shown(wear_on(table, scenario, old[key]), was, now)
        elif was != now:
            locations[key] = following_the_notes(place, was, now)

    def shows_the_same(was: Piece, now: Piece) -> bool:
        """A line that has moved would tell players where it is now, or whose."""
        before = wear_on(table, scenario, was)
        reads_the_same = as_played(was.note_line, before) == as_played(now.note_line, wear.get(now.key, before))
        return reads_the_same and (was.section, was.owner) == (now.section, now.owner)

    reveals = (each.line for each in table.find(Reveal, "scenario", scenario.id))
    revealed = {key for key in reveals if key in old and key in new and shows_the_same(old[key], new[key])}
    return Rewriting(script, locations, wear, revealed)
