"""Making, changing and removing handouts, in secret."""

from typing import Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.fields import Id, Name, TextOrBlank
from app.rules.handouts.giving import take_back
from app.rules.handouts.handout import Handout
from app.rules.line import GmLine, Line
from app.rules.scene.picture_changes import give_picture, remove_picture
from app.rules.scene.scenario import clipped
from app.rules.seat import Seat
from app.rules.table import Table


class HandoutAdded(GmLine):
    logged_as = "add_handout"
    says = "Prepared a handout: {name}"

    name: str


class HandoutEdited(GmLine):
    logged_as = "edit_handout"
    says = "Changed a handout: {name}"

    name: str


class HandoutDeleted(GmLine):
    logged_as = "delete_handout"
    says = "Deleted a handout: {name}"

    name: str


def name_from(words: str) -> str:
    """A name made of any text, even one that has nothing to show."""
    name = clipped(" ".join("".join(each if each.isprintable() else " " for each in words).split()))
    return name if any(each.isalnum() for each in name) else "…"


def set_handout_picture(table: Table, id: str | None, file_name: str | None, jpeg: bytes) -> Line:
    """With no id, it makes a handout that is named after the file."""
    if id is not None:
        return give_picture(table, table.need(Handout, id), jpeg)
    stem = (file_name or "").rpartition("/")[2].rsplit(".", 1)[0]
    handout = Handout(id=table.new_id("h"), name=name_from(stem.replace("_", " ")))
    line = give_picture(table, handout, jpeg)
    return HandoutAdded(name=handout.name) if line.undoable else line


class AddHandout(Action):
    """Prepare a handout in secret."""

    type: Literal["add_handout"]
    who = Who.GM
    name: Name
    text: TextOrBlank = ""

    def play(self, table: Table, actor: Seat) -> Line:
        table.put(Handout(id=table.new_id("h"), name=self.name, text=self.text))
        return HandoutAdded(name=self.name)


class EditHandout(Action):
    """Change a handout's words. Whoever holds it sees the change."""

    type: Literal["edit_handout"]
    who = Who.GM
    handout: Id
    name: Name
    text: TextOrBlank = Field("", description="Left out, it has no text.")

    def play(self, table: Table, actor: Seat) -> Line | None:
        old = table.need(Handout, self.handout)
        if (old.name, old.text) == (self.name, self.text):
            return None
        table.put(old.but(name=self.name, text=self.text))
        return HandoutEdited(name=self.name)


class RemoveHandoutPicture(Action):
    """Leave a handout with its words alone."""

    type: Literal["remove_handout_picture"]
    who = Who.GM
    handout: Id

    def play(self, table: Table, actor: Seat) -> Line | None:
        return remove_picture(table, table.need(Handout, self.handout))


class DeleteHandout(Action):
    """Delete a handout, taking it back from all who hold it."""

    type: Literal["delete_handout"]
    who = Who.GM
    handout: Id

    def play(self, table: Table, actor: Seat) -> Line:
        handout = table.need(Handout, self.handout)
        if take_back(table, handout.id):
            table.warn(f"{handout.name} has been given out, and would go from the players’ journals too.")
        table.remove(handout)
        return HandoutDeleted(name=handout.name)
