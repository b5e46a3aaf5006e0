"""Which lines of a scenario the table can see, and which it may be shown."""

from functools import cached_property

from app.rules.reader import Reader
from app.rules.refusal import NotNow
from app.rules.scene.locations import Location, Whereabouts
from app.rules.scene.notes.script import OPENING, Piece
from app.rules.scene.scenario import NOWHERE, Reveal, Scenario, clipped, line_id, locations_by_heading, running_scenario


class Secrecy:
    """For the table as it stands. It reads only what a question needs, and one serves for any number of lines."""

    def __init__(self, table: Reader, scenario: Scenario) -> None:
        self._table = table
        self._scenario = scenario

    @cached_property
    def locations(self) -> dict[str, Location]:
        """By the key of their `::` line."""
        return locations_by_heading(self._table, self._scenario)

    @cached_property
    def _is_running(self) -> bool:
        running = running_scenario(self._table)
        return running is not None and running.id == self._scenario.id

    def location_of(self, piece: Piece) -> Location | None:
        return None if piece.section == OPENING else self.locations[piece.section]

    def is_revealed(self, piece: Piece) -> bool:
        if piece.note_line.kind == "location":
            return self.locations[piece.key].entered
        # Both, because rewording a character makes it a secret again, and its details with it.
        return all(self._table.get(Reveal, line_id(self._scenario.id, key)) for key in (piece.key, piece.owner) if key)

    def shown_in(self, piece: Piece) -> str | None:
        """A line of a location that the party has left is shown where the party is, or it would land on no screen."""
        location, here = self.location_of(piece), self._table.glance.one(Whereabouts).location
        return None if location is None or location.id == here else here or NOWHERE

    def why_not_reveal(self, piece: Piece) -> NotNow | None:
        """A line is held back where it would give away a second, or land on no screen."""
        location = self.location_of(piece)
        if location and not location.entered:
            return NotNow("not_entered", f"The party has not been to {location.name}. Enter it first.")
        if not self._is_running:
            return NotNow("not_running", f"{self._scenario.name} is not being run. Run it first.")
        owner = self._scenario.script.pieces[piece.owner] if piece.owner else None
        if owner and not self.is_revealed(owner):
            return NotNow("owner_secret", f"That would give away {clipped(owner.note_line.text)}. Reveal them first.")
        return None
