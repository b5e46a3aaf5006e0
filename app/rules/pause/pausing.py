"""The pause: a safety card that anyone can play, and nobody is ever known to have played."""

from typing import Literal

from pydantic import Field, FiniteFloat

from app.rules.action import Action, AlreadySo, Who
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.recall import recall_since
from app.rules.record import Single
from app.rules.seat import Seat
from app.rules.table import Table

MOST_RECALLED = 200
"""How many lines back a retry looks for its pause. Pausing is never rationed, so its work must be bounded."""


class Pause(Single):
    stored_as = "pauses"
    noun = "pause"

    since: int | None = None
    """The revision that paused the game, while it is paused."""
    at: FiniteFloat | None = None
    """When that was."""
    seconds: FiniteFloat = 0
    """How long all the earlier pauses lasted."""

    def time_unpaused(self, now: float) -> float:
        """A clock that stands still during every pause."""
        return (now if self.at is None else self.at) - self.seconds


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


def _paused_after(table: Table, seen: int | None) -> int | None:
    """The revision of the first pause after that one, if there was any."""
    if seen is None or seen + 1 >= table.revision:
        return None
    later = recall_since(table, max(seen + 1, table.revision - MOST_RECALLED))
    return next((trace.entry.revision for trace in later if isinstance(trace.entry.line, Paused)), None)


class PauseGame(Action):
    """Cover every screen until the GM resumes. Neither who sent it nor its id is stored."""

    type: Literal["pause"]
    who = Who.ANYONE
    anonymous = True

    seen: int | None = Field(
        None,
        ge=0,
        description="The latest revision that you have seen. If the game has been paused since then, nothing changes, "
        "so a retry cannot pause a game that has been resumed. It is not stored.",
    )

    def play(self, table: Table, actor: Seat) -> Line:
        if since := table.one(Pause).since or _paused_after(table, self.seen):
            raise AlreadySo(since)
        table.put(table.one(Pause).but(since=table.revision, at=table.now))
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
        table.put(Pause(seconds=table.now - table.one(Pause).time_unpaused(table.now)))
        return Resumed()
