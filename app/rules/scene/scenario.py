"""A scenario on the table, and what play has done to its lines. The notes themselves stay as written."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field, PrivateAttr, StringConstraints

from app.rules.fields import LONGEST_NAME, Id, Name, TextOrBlank, storable
from app.rules.invariants import also_checks, must
from app.rules.reader import Reader
from app.rules.record import Record, Value
from app.rules.refusal import NotFound
from app.rules.scene.locations import Bookmark, Location
from app.rules.scene.notes.line_keys import keys_once_varied
from app.rules.scene.notes.script import Piece, Script, script_of

LONGEST_NOTES = 500_000
NotesText = Annotated[str, StringConstraints(max_length=LONGEST_NOTES), AfterValidator(storable)]

# An evening's play marks dozens of lines, and a campaign keeps its old scenarios.
MOST_MARKED = 5000

NOWHERE = "nowhere"


def clipped(text: str, longest: int = LONGEST_NAME) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


class Scenario(Record):
    stored_as = "scenarios"
    noun = "scenario"

    text: NotesText
    line_keys: str | None = None
    """As in `Script`. Notes that have never been rewritten need none."""
    stat_lines: bool = False
    _script: Script = PrivateAttr()

    def model_post_init(self, context: Any, /) -> None:
        # Read now, on the thread that loads or uploads it, and not later on the one that serves every table.
        self._script = script_of(self.text, self.line_keys, self.stat_lines)

    @property
    def script(self) -> Script:
        return self._script

    @property
    def name(self) -> str:
        return clipped(self.script.title) or "Untitled notes"

    def need_piece(self, key: str) -> Piece:
        if key not in self.script.pieces:
            raise NotFound("not_found", "There is no such line in those notes. Check the screen and try again.")
        return self.script.pieces[key]

    def check(self, table: Reader) -> None:
        headings = sorted(str(location.heading) for location in table.find(Location, "scenario", self.id))
        must(headings == sorted(piece.key for piece in self.script.headings), "a scenario without its locations")


@also_checks(Location)
def _check_location(location: Location, table: Reader) -> None:
    must(location.scenario is None or table.get(Scenario, location.scenario), "a location in no scenario")


@also_checks(Bookmark)
def _check_bookmark(bookmark: Bookmark, table: Reader) -> None:
    must(bookmark.scenario is None or table.get(Scenario, bookmark.scenario), "a bookmark in no scenario")


class OnLine(Record):
    """Something that play has done to one line."""

    found_by = ("scenario",)
    most = MOST_MARKED

    scenario: Id
    line: Id

    def check(self, table: Reader) -> None:
        scenario = table.get(Scenario, self.scenario)
        found = scenario and (self.line in scenario.script.pieces or keys_once_varied(scenario.text))
        must(found and self.id == line_id(self.scenario, self.line), "a mark on a line that is in no scenario")


class Reveal(OnLine):
    stored_as = "reveals"
    noun = "revealed line"

    shown_in: Id | None = None
    """For a line of a location that the party had left: the location that it was in instead, or `NOWHERE`."""


class Heading(Value):
    """What a `::` line says of its location."""

    name: Name
    concept: TextOrBlank
    conditions: tuple[str, ...]


class Wear(OnLine):
    """Where a field is `None`, the line stands as written."""

    stored_as = "worn_lines"
    noun = "line"

    hits: tuple[Annotated[int, Field(ge=0)], ...] = ()
    """The Resilience ticked off each track. After a mob's one track come its members', as they were when it formed."""
    mob: bool = False
    left: int | None = Field(None, ge=0)
    conditions: tuple[str, ...] | None = None
    band: Id | None = None
    """For a character that has been brought in: its foes, whose health the line then has in place of `hits`."""
    last_shown: Heading | None = None
    """For an entered location whose `::` line has changed in secret: how it was written before that."""


def line_id(scenario: str, key: str) -> str:
    return f"{scenario}.{key}"


def running_scenario(table: Reader) -> Scenario | None:
    id = table.one(Bookmark).scenario
    return table.get(Scenario, id) if id else None


def locations_by_heading(table: Reader, scenario: Scenario) -> dict[str, Location]:
    return {str(location.heading): location for location in table.find(Location, "scenario", scenario.id)}
