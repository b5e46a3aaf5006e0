"""A location and its `::` line. Once it has been entered, what is rewritten there waits for the GM to show it."""

from typing import Literal

from pydantic import TypeAdapter, ValidationError

from app.rules.action import Action, Who
from app.rules.fields import LONGEST_TEXT, Id, Name
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.scene.carrying_over import rewritten_conditions
from app.rules.scene.locations import Location
from app.rules.scene.notes.note_line import NoteLine
from app.rules.scene.notes.script import Piece
from app.rules.scene.scenario import Heading, Scenario, Wear, clipped
from app.rules.scene.ticking import as_played, wear_on
from app.rules.seat import Seat
from app.rules.table import Table

_NAME: TypeAdapter[str] = TypeAdapter(Name)


def name_and_concept(heading: NoteLine) -> tuple[str, str]:
    """A `::` line as far as a location has room for it."""
    try:
        name = _NAME.validate_python(clipped(heading.text))
    except ValidationError:
        name = "Somewhere"
    return name, clipped(heading.detail or "", LONGEST_TEXT)


def as_written(heading: NoteLine) -> Heading:
    name, concept = name_and_concept(heading)
    return Heading(name=name, concept=concept, conditions=heading.conditions)


def following_the_notes(location: Location, old: NoteLine, new: NoteLine) -> Location:
    """For a location that is still secret. A name or concept given with the pencil may be a disguise, so it stays."""
    was, now = as_written(old), as_written(new)
    return location.but(
        name=now.name if location.name == was.name else location.name,
        concept=now.concept if location.concept == was.concept else location.concept,
    )


def held_as_shown(wear: Wear, old: NoteLine, new: NoteLine) -> Wear:
    """For a location that has been entered."""
    last_shown = wear.last_shown or as_written(old)
    return wear.but(
        conditions=as_played(old, wear).conditions, last_shown=None if last_shown == as_written(new) else last_shown
    )


def _heading_of(table: Reader, location: Location) -> tuple[Piece, Wear] | None:
    if not (location.scenario and location.heading):
        return None
    scenario = table.need(Scenario, location.scenario)
    piece = scenario.script.pieces[location.heading]
    return piece, wear_on(table, scenario, piece)


def unshown_changes(table: Reader, location: Location) -> Heading | None:
    """The name, concept and conditions that `show_location_changes` would give it, if any would be different.

    Only what was rewritten changes, so a disguise outlasts a new condition.
    """
    found = _heading_of(table, location)
    if found is None or (was := found[1].last_shown) is None:
        return None
    piece, wear = found
    written, conditions = as_written(piece.note_line), as_played(piece.note_line, wear).conditions
    shown = Heading(
        name=location.name if written.name == was.name else written.name,
        concept=location.concept if written.concept == was.concept else written.concept,
        conditions=rewritten_conditions(conditions, was.conditions, written.conditions),
    )
    return None if shown == Heading(name=location.name, concept=location.concept, conditions=conditions) else shown


class LocationChangesShown(Line):
    logged_as = "show_location_changes"

    name: str
    old_name: str

    def text(self) -> str:
        return f"{self.name} has changed" if self.name == self.old_name else f"{self.old_name} is now {self.name}"


class ShowLocationChanges(Action):
    """Show everyone the name, concept and conditions that were rewritten in the notes since a location was entered."""

    type: Literal["show_location_changes"]
    who = Who.GM
    location: Id

    def play(self, table: Table, actor: Seat) -> Line | None:
        location = table.need(Location, self.location)
        shown, found = unshown_changes(table, location), _heading_of(table, location)
        if shown is None or found is None:
            return None
        table.reveal()
        table.put(location.but(name=shown.name, concept=shown.concept))
        table.put(found[1].but(conditions=shown.conditions, last_shown=None))
        return LocationChangesShown(name=shown.name, old_name=location.name)
