"""Bringing scenario notes to the table, rewriting them, and clearing them away."""

from typing import Literal, Self

from pydantic import model_validator

from app.rules.action import Action, Who
from app.rules.fields import Id
from app.rules.line import GmLine, Line
from app.rules.reader import Reader
from app.rules.refusal import Malformed, NotNow, TooLarge
from app.rules.scene.headings import name_and_concept
from app.rules.scene.locations import Bookmark, Location, current_location, go, remove_location
from app.rules.scene.losses import lost_in, warn_of_deleting
from app.rules.scene.notes.script import Script, script_of
from app.rules.scene.rewriting import rewriting
from app.rules.scene.scenario import NotesText, Reveal, Scenario, Wear, locations_by_heading
from app.rules.scene.starters import STARTER_NOTES, StarterKey
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.words import counted

ROOM = 10_000_000
"""Characters of notes a table, so that its export is never too large to import."""
ROOM_FOR_LINES = 250_000


class ScenarioAdded(GmLine):
    logged_as = "add_scenario"

    name: str
    locations: int

    def text(self) -> str:
        return f"Prepared in secret: {self.name}, with {counted(self.locations, 'location')}"


class ScenarioEdited(GmLine):
    logged_as = "edit_scenario"
    says = "{name} was rewritten"

    name: str


class ScenarioDeleted(GmLine):
    logged_as = "delete_scenario"
    says = "{name} was deleted, with its locations"

    name: str


class ScenarioRun(GmLine):
    logged_as = "run_scenario"

    name: str | None

    def text(self) -> str:
        return f"Now running {self.name}" if self.name else "The notes were put away"


def checked_script(text: str) -> Script:
    script = script_of(text)
    if not script.pieces:
        raise Malformed("empty_notes", "There is nothing in those notes. Write a line or two, or choose another file.")
    if len(script.sections) - 1 > Location.most:
        raise NotNow("table_full", f"A table has room for {Location.most} locations. Split the notes up.")
    return script


def add_scenario(table: Table, script: Script) -> Line:
    scenario = _keep(table, table.new_id("n"), script)
    _match_locations(table, scenario, {})
    if table.glance.one(Bookmark).scenario is None:
        table.put(Bookmark(scenario=scenario.id))
    return ScenarioAdded(name=scenario.name, locations=len(scenario.script.headings))


def edit_scenario(table: Table, id: str, script: Script) -> Line:
    old = table.need(Scenario, id)
    new = rewriting(table, old, script)
    for sentence in lost_in(table.glance, old, new):
        table.warn(sentence)
    scenario = _keep(table, id, new.script)
    _match_locations(table, scenario, new.locations)
    for mark in _marks(table, id):
        if mark.line not in (new.revealed if isinstance(mark, Reveal) else new.wear):
            table.remove(mark)
    for wear in new.wear.values():
        if wear != table.get(Wear, wear.id):
            table.put(wear)
    table.created = id
    return ScenarioEdited(name=scenario.name)


def _keep(table: Table, id: str, script: Script) -> Scenario:
    scenario = table.put(Scenario(id=id, text=script.text, line_keys=script.line_keys, stat_lines=script.stat_lines))
    kept = [each.script for each in table.glance.all(Scenario)]
    if sum(len(each.text) for each in kept) > ROOM or sum(len(each.pieces) for each in kept) > ROOM_FOR_LINES:
        raise TooLarge("too_large", "A table has room for 10 MB or 250,000 lines of notes. Delete a scenario first.")
    return scenario


def _marks(table: Table, scenario: str) -> list[Reveal | Wear]:
    return [*table.find(Reveal, "scenario", scenario), *table.find(Wear, "scenario", scenario)]


def _match_locations(table: Table, scenario: Scenario, kept: dict[str, Location]) -> None:
    """Give each `::` line a location. One whose line has gone is set free, so its theme and picture are not lost."""
    for heading, location in locations_by_heading(table, scenario).items():
        if location != kept.get(heading):
            table.put(kept.get(heading) or location.but(scenario=None, heading=None))
    for piece in scenario.script.headings:
        if piece.key not in kept:
            name, concept = name_and_concept(piece.note_line)
            table.put(
                Location(id=table.new_id("l"), name=name, concept=concept, scenario=scenario.id, heading=piece.key)
            )


class AddScenario(Action):
    """Import notes from `text`, or a `starter`'s notes alone. Files and long notes go to the `notes` route."""

    type: Literal["add_scenario"]
    who = Who.GM
    slow = True
    text: NotesText | None = None
    starter: StarterKey | None = None

    @model_validator(mode="after")
    def _text_or_starter(self) -> Self:
        if (self.text is None) == (self.starter is None):
            raise ValueError("Give either the text of the notes, or a starter.")
        return self

    def play(self, table: Table, actor: Seat) -> Line:
        if self.starter is None:
            return add_scenario(table, checked_script(self.text or ""))
        starter = STARTER_NOTES[self.starter]
        line = add_scenario(table, script_of(starter.text))
        for location in table.find(Location, "scenario", table.created):
            table.put(location.but(**starter.moods[location.name]._asdict()))
        return line


class EditScenario(Action):
    """Replace a scenario's notes. Each line keeps its key and its ticks, and one reworded or moved is secret again."""

    type: Literal["edit_scenario"]
    who = Who.GM
    slow = True
    scenario: Id
    text: NotesText

    def play(self, table: Table, actor: Seat) -> Line:
        return edit_scenario(table, self.scenario, checked_script(self.text))


class DeleteScenario(Action):
    """Delete a scenario and its locations."""

    type: Literal["delete_scenario"]
    who = Who.GM
    scenario: Id

    def play(self, table: Table, actor: Seat) -> Line:
        scenario = table.need(Scenario, self.scenario)
        warn_of_deleting(table, scenario, can_be_added_again=_is_as_a_starter_comes(table.glance, scenario))
        for location in table.find(Location, "scenario", scenario.id):
            remove_location(table, location)
        for mark in _marks(table, scenario.id):
            table.remove(mark)
        if table.one(Bookmark).scenario == scenario.id:
            table.put(Bookmark())
        table.remove(scenario)
        return ScenarioDeleted(name=scenario.name)


def _is_as_a_starter_comes(table: Reader, scenario: Scenario) -> bool:
    starter = next((each for each in STARTER_NOTES.values() if each.text == scenario.text), None)
    if starter is None:
        return False
    for heading, place in locations_by_heading(table, scenario).items():
        name, concept = name_and_concept(scenario.script.pieces[heading].note_line)
        fresh = place.but(name=name, concept=concept, notes="", picture=None, entered=False)
        if place != fresh.but(**starter.moods[name]._asdict()):
            return False
    return True


class RunScenario(Action):
    """Open a scenario on the GM screen, or with none put the notes away. It leaves another scenario's location."""

    type: Literal["run_scenario"]
    who = Who.GM
    scenario: Id | None = None

    def play(self, table: Table, actor: Seat) -> Line:
        scenario = table.need(Scenario, self.scenario) if self.scenario else None
        here = current_location(table)
        if here and here.scenario and here.scenario != self.scenario:
            go(table, None)
        table.put(Bookmark(scenario=self.scenario))
        return ScenarioRun(name=scenario.name if scenario else None)
