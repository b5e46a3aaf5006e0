"""The notes that people add to the journal.

No log line quotes a note. A move that can be undone does keep the note as it was, and the GM can undo or export that.
So a change to a note that is private, before or after it, cannot be undone.
"""

from typing import Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.fields import Id, Name, Text
from app.rules.line import Line
from app.rules.reader import NoSuch, Reader
from app.rules.record import Record
from app.rules.refusal import NotNow, NotYours
from app.rules.scene.locations import Location
from app.rules.scene.scenario import NOWHERE
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer

MOST_NOTES_A_SEAT = 200


class JournalNote(Record):
    """A note outlasts its writer's seat. If its place is deleted, it becomes a note on no place."""

    stored_as = "journal_notes"
    noun = "note"
    found_by = ("seat",)
    most = 4000

    seat: Id
    who: Name
    text: Text
    location: Id | None = None
    private: bool = False

    def known_to(self, viewer: Viewer) -> bool:
        return not self.private or viewer.seat == self.seat

    def may_edit(self, viewer: Viewer) -> bool:
        return viewer.seat == self.seat

    def may_remove(self, viewer: Viewer) -> bool:
        return self.may_edit(viewer) or (viewer.is_gm and not self.private)


class _NoteLine(Line):
    quiet = True

    seat: str
    who: str
    private: bool

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self if not self.private or viewer.seat == self.seat else None

    @property
    def is_private(self) -> bool:
        return self.private


class NoteAdded(_NoteLine):
    logged_as = "add_journal_note"
    says = "{who} wrote a note in the journal"


class NoteEdited(_NoteLine):
    logged_as = "edit_journal_note"
    says = "{who} changed a note in the journal"


class NoteEditedForGood(NoteEdited):
    logged_as = "edit_private_journal_note"
    undoable = False


class NoteRemoved(_NoteLine):
    logged_as = "remove_journal_note"
    says = "{who} removed a note from the journal"


class NoteRemovedForGood(NoteRemoved):
    logged_as = "remove_private_journal_note"
    undoable = False


def _need_visited(table: Table, location: str | None) -> str | None:
    """By a glance, so that a private note never stands in the way of the GM's undo."""
    if location is None or location == NOWHERE:
        return None
    if not table.glance.need(Location, location).entered:
        raise NoSuch(Location)
    return location


class _OwnMove(Action):
    who = Who.ANYONE

    def check_own_hand(self, table: Table, actor: Seat) -> None:
        if table.hand != actor.viewer:
            raise NotYours("not_yours", "Everyone keeps their own notes. Write this one as yourself.")


class AddJournalNote(_OwnMove):
    """Write a note in the journal, on a place that the party has visited or on nothing."""

    type: Literal["add_journal_note"]
    text: Text
    location: Id | None = None
    private: bool = Field(False, description="For its writer alone. The GM's export still holds it.")

    def play(self, table: Table, actor: Seat) -> Line:
        self.check_own_hand(table, actor)
        location = _need_visited(table, self.location)
        if len(table.glance.find(JournalNote, "seat", actor.id)) >= MOST_NOTES_A_SEAT:
            raise NotNow("table_full", f"A seat can keep {MOST_NOTES_A_SEAT} notes. Remove one to make room.")
        given = self.model_dump(include={"text", "private"})
        table.put(JournalNote(id=table.new_id("j"), seat=actor.id, who=actor.name, location=location, **given))
        return NoteAdded(seat=actor.id, who=actor.name, private=self.private)


class _OnANote(_OwnMove):
    note: Id

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return bool(table.find(JournalNote, "seat", seat.id))

    def need_note(self, table: Table, actor: Seat) -> JournalNote:
        self.check_own_hand(table, actor)
        note = table.need(JournalNote, self.note)
        if not note.known_to(actor.viewer):
            raise NoSuch(JournalNote)
        return note


class EditJournalNote(_OnANote):
    """Change the fields that are given, in a note of your own."""

    type: Literal["edit_journal_note"]
    text: Text | None = None
    location: Id | None = Field(None, description="`nowhere` takes the note off its place.")
    private: bool | None = None

    def play(self, table: Table, actor: Seat) -> Line | None:
        old = self.need_note(table, actor)
        if not old.may_edit(actor.viewer):
            raise NotYours("not_yours", "Only its writer can change a note. Add one of your own.")
        new = old.but(**self.model_dump(include={"text", "private"}, exclude_none=True))
        if self.location is not None:
            new = new.but(location=_need_visited(table, self.location))
        if new == old:
            return None
        table.put(new)
        line = NoteEditedForGood if old.private or new.private else NoteEdited
        return line(seat=actor.id, who=actor.name, private=old.private and new.private)


class RemoveJournalNote(_OnANote):
    """Remove a note of your own. The GM can remove any that was written for the table."""

    type: Literal["remove_journal_note"]

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return any(note.may_remove(seat.viewer) for note in table.all(JournalNote))

    def play(self, table: Table, actor: Seat) -> Line:
        note = self.need_note(table, actor)
        if not note.may_remove(actor.viewer):
            raise NotYours("not_yours", "Only its writer or the GM can remove a note. Ask one of them.")
        table.warn("Remove this note? Its words would be lost.")
        table.remove(note)
        line = NoteRemovedForGood if note.private else NoteRemoved
        return line(seat=actor.id, who=actor.name, private=note.private)
