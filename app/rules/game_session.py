"""One evening of play. Points move only during one, and undo reaches back to the latest one's start."""

from app.rules.reader import Reader
from app.rules.record import Record, Value
from app.rules.refusal import NotNow


class Share(Value):
    """What one player ended a game session with."""

    seat: str
    name: str
    points: int
    xp: int


class GameSession(Record):
    stored_as = "game_sessions"
    noun = "game session"
    latest = 1

    number: int
    started: int
    """The revision of its first log entry; `ended` is that of its last."""
    started_at: float
    ended: int | None = None
    ended_at: float | None = None
    shares: tuple[Share, ...] = ()

    def xp_of(self, seat: str) -> int | None:
        """Nothing until it has ended, or for a seat that was not dealt in."""
        return next((share.xp for share in self.shares if share.seat == seat), None)


def running_session(table: Reader) -> GameSession | None:
    session = table.newest(GameSession)
    return session if session and session.ended is None else None


def no_session() -> NotNow:
    return NotNow("no_session", "Points move only during a game session. The GM can start one.")


def need_session(table: Reader) -> GameSession:
    session = running_session(table)
    if session is None:
        raise no_session()
    return session


def check_in_session(table: Reader) -> None:
    need_session(table)
