"""The pause: a safety card that anyone can play, and nobody is ever known to have played."""

from typing import Literal

from app.rules.action import Action, AlreadySo, Who
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Single
from app.rules.seat import Seat
from app.rules.table import Table


class Pause(Single):
    stored_as = "pauses"
    noun = "pause"

    since: int | None = None
    """The revision that paused the game, while it is paused."""


class Paused(Line):
    logged_as = "pause"
    says = "The game was paused"
    undoable = False


class Resumed(Line):
    logged_as = "resume"
    says = "The game was resumed"
    undoable = False


def is_paused(table: Reader) -> bool:
    return table.one(Pause).since is not None


class PauseGame(Action):
    """Cover every screen until the GM resumes. Neither who sent it nor its id is stored."""

    type: Literal["pause"]
    who = Who.ANYONE
    anonymous = True

    def play(self, table: Table, actor: Seat) -> Line:
        if since := table.one(Pause).since:
            raise AlreadySo(since)
        table.put(Pause(since=table.revision))
        return Paused()


class ResumeGame(Action):
    """Lift the pause."""

    type: Literal["resume"]
    who = Who.GM

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return is_paused(table)

    def play(self, table: Table, actor: Seat) -> Line | None:
        if not is_paused(table):
            return None
        table.put(Pause())
        return Resumed()
