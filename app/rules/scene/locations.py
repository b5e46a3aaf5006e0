"""Locations as characters: each has a theme, and a Rank with which to further it."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.fields import Id, Name, TextOrBlank
from app.rules.invariants import must
from app.rules.line import GmLine, Line
from app.rules.reader import Reader
from app.rules.record import Single
from app.rules.refusal import NotNow
from app.rules.scene.pictures import Pictured, PictureLabel
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.rules.words import listed

HIGHEST_RANK = 10
Rank = Annotated[int, Field(ge=0, le=HIGHEST_RANK)]


class Location(Pictured):
    stored_as = "locations"
    noun = "location"
    found_by = ("scenario",)

    concept: TextOrBlank = ""
    theme: TextOrBlank = ""
    virtue: TextOrBlank = ""
    vice: TextOrBlank = ""
    showcase: TextOrBlank = ""
    rank: Rank = 1
    notes: TextOrBlank = ""
    """Always the GM's secret."""
    entered: bool = False
    """Until it has been, all of it is the GM's secret."""
    scenario: Id | None = None
    heading: Id | None = None
    """The key of its `::` line in that scenario."""

    def known_to(self, viewer: Viewer) -> bool:
        return self.entered or viewer.is_gm

    def check(self, table: Reader) -> None:
        must(not self.picture or table.get(PictureLabel, self.picture), "a location whose picture has been cleared")


class Whereabouts(Single):
    stored_as = "whereabouts"
    noun = "current location"

    location: Id | None = None

    def check(self, table: Reader) -> None:
        if self.location:
            here = table.get(Location, self.location)
            must(here and here.entered, "the party in a location that it never entered")


class Bookmark(Single):
    """The scenario being run. Entering one of a scenario's locations moves it there."""

    stored_as = "bookmarks"
    noun = "bookmark"

    scenario: Id | None = None


class Cue(Single):
    """The prompt for a location's own action. It is kept apart from `Whereabouts`, on which rolls depend."""

    stored_as = "cues"
    noun = "prompt"

    due: bool = False


def current_location(table: Reader) -> Location | None:
    id = table.one(Whereabouts).location
    return table.get(Location, id) if id else None


def need_current(table: Reader) -> Location:
    here = current_location(table)
    if here is None:
        raise NotNow("no_location", "The party is in no location. Enter one first.")
    return here


def clear_cue(table: Table) -> None:
    if table.one(Cue).due:
        table.put(Cue())


def remove_location(table: Table, location: Location) -> None:
    if table.one(Whereabouts).location == location.id:
        go(table, None)
    table.remove(location)


def go(table: Table, location: str | None) -> None:
    table.put(Whereabouts(location=location))
    clear_cue(table)


class LocationAdded(GmLine):
    logged_as = "add_location"
    says = "Prepared in secret: {name}, Rank {rank}"

    name: str
    rank: int


class LocationEdited(GmLine):
    logged_as = "edit_location"
    says = "{name} was edited, and is Rank {rank}"

    name: str
    rank: int


class LocationDeleted(GmLine):
    logged_as = "delete_location"
    says = "{name} was deleted"

    name: str


class LocationEntered(Line):
    logged_as = "enter_location"
    says = "The scene moves to {name}"

    name: str


class LocationLeft(Line):
    logged_as = "leave_location"
    says = "The party leaves {name}"

    name: str


class AddLocation(Action):
    """Prepare a location, which is secret until it is entered."""

    type: Literal["add_location"]
    who = Who.GM
    name: Name
    concept: TextOrBlank | None = None
    theme: TextOrBlank | None = None
    virtue: TextOrBlank | None = None
    vice: TextOrBlank | None = None
    showcase: TextOrBlank | None = None
    rank: Rank = 1
    notes: TextOrBlank | None = None

    def play(self, table: Table, actor: Seat) -> Line:
        given = self.model_dump(exclude={"id", "type", "as_seat"}, exclude_none=True)
        table.put(Location(id=table.new_id("l"), **given))
        return LocationAdded(name=self.name, rank=self.rank)


class EditLocation(Action):
    """Change the fields that are given. Blank text clears one."""

    type: Literal["edit_location"]
    who = Who.GM
    location: Id
    name: Name | None = None
    concept: TextOrBlank | None = None
    theme: TextOrBlank | None = None
    virtue: TextOrBlank | None = None
    vice: TextOrBlank | None = None
    showcase: TextOrBlank | None = None
    rank: Rank | None = None
    notes: TextOrBlank | None = None

    def play(self, table: Table, actor: Seat) -> Line | None:
        old = table.need(Location, self.location)
        new = old.but(**self.model_dump(exclude={"id", "type", "as_seat", "location"}, exclude_none=True))
        if new == old:
            return None
        table.put(new)
        return LocationEdited(name=new.name, rank=new.rank)


class DeleteLocation(Action):
    """Delete a location that is not part of a scenario."""

    type: Literal["delete_location"]
    who = Who.GM
    location: Id

    def play(self, table: Table, actor: Seat) -> Line:
        location = table.need(Location, self.location)
        if location.scenario:
            raise NotNow("in_scenario", f"{location.name} is part of a scenario. Take it out of the notes first.")
        _warn_of_deleting(table, location)
        remove_location(table, location)
        return LocationDeleted(name=location.name)


def _warn_of_deleting(table: Table, place: Location) -> None:
    parts = {
        "concept": place.concept,
        "theme": place.theme,
        "virtue": place.virtue,
        "vice": place.vice,
        "showcase": place.showcase,
        "notes": place.notes,
        "picture": place.picture,
    }
    lost = [part for part, has in parts.items() if has]
    is_here = table.one(Whereabouts).location == place.id
    if lost or is_here:
        table.warn(f"Delete {place.name}?")
    if lost:
        table.warn(f"You would lose its {listed(lost)}.")
    if is_here:
        table.warn("The party is there now.")


class EnterLocation(Action):
    """Make a location the current one, and show it to everyone."""

    type: Literal["enter_location"]
    who = Who.GM
    location: Id

    def play(self, table: Table, actor: Seat) -> Line | None:
        location = table.need(Location, self.location)
        if table.one(Whereabouts).location == location.id:
            return None
        table.reveal()
        if not location.entered:
            table.put(location.but(entered=True))
        if location.scenario and table.one(Bookmark).scenario != location.scenario:
            table.put(Bookmark(scenario=location.scenario))
        go(table, location.id)
        return LocationEntered(name=location.name)


class AtLocation(Action):
    """One of the GM's moves that needs a current location."""

    who = Who.GM

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return table.one(Whereabouts).location is not None


class LeaveLocation(AtLocation):
    """Leave the current location, for none."""

    type: Literal["leave_location"]

    def play(self, table: Table, actor: Seat) -> Line:
        here = need_current(table)
        go(table, None)
        return LocationLeft(name=here.name)
