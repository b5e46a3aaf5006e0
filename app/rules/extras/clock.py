"""The clock, which every few minutes of a game session offers the GM a rise in tension. It does nothing by itself."""

from typing import Literal

from pydantic import FiniteFloat

from app.rules.action import Action, Who
from app.rules.extras.choosing import Extras
from app.rules.follow_ups import follows
from app.rules.game_session import GameSession, running_session
from app.rules.line import GmLine, Line
from app.rules.pause.pausing import Pause, is_paused
from app.rules.reader import Reader
from app.rules.record import Single
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.tension.meter import TENSION, MeterLine, check_meter_is_on, meter_of


class Clock(Single):
    """It goes by the time less all pauses, so a pause never writes to it and never stands in the way of an undo."""

    stored_as = "clocks"
    noun = "clock"

    wound_at: FiniteFloat = 0


def _period(table: Reader) -> int:
    return table.one(Extras).clock_minutes * 60


def is_running(table: Reader) -> bool:
    return bool(_period(table)) and running_session(table) is not None and meter_of(table) != "off"


def due_at(table: Reader) -> float:
    """By the server's clock, if the game is not paused before then."""
    return table.one(Clock).wound_at + _period(table) + table.one(Pause).seconds


@follows(Extras, GameSession)
def _wind(table: Table) -> None:
    period = _period(table.glance)
    if period and (period != _period(table.before) or table.added(GameSession)):
        table.put(Clock(wound_at=table.glance.one(Pause).time_unpaused(table.now)))


class ClockStruck(MeterLine):
    logged_as = "clock_tension"
    says = "Time passes: tension rises to {tension}"

    tension: int


class ClockSkipped(GmLine):
    logged_as = "skip_clock"
    says = "The clock’s offer was let pass"
    quiet = True


class _AnsweringClock(Action):
    who = Who.GM

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return is_running(table) and not is_paused(table)

    def take_offer(self, table: Table) -> None:
        """Offers that were missed do not pile up, and the next keeps to the beat."""
        period = _period(table)
        if not period:
            raise NotNow("clock_off", "This table plays without the clock. Turn it on in the house rules.")
        check_meter_is_on(table)
        if running_session(table) is None:
            raise NotNow("no_session", "The clock runs only during a game session. Start one first.")
        if is_paused(table.glance):
            raise NotNow("clock_held", "The pause holds the clock. Resume the game first.")
        clock = table.one(Clock)
        beats = (table.glance.one(Pause).time_unpaused(table.now) - clock.wound_at) // period
        if beats < 1:
            raise NotNow("not_due", "The clock has not come round yet. Wait for it, or mark a safe action.")
        table.put(clock.but(wound_at=clock.wound_at + beats * period))


class ClockTension(_AnsweringClock):
    """Raise the tension by 1, once the clock is due."""

    type: Literal["clock_tension"]

    def play(self, table: Table, actor: Seat) -> Line:
        self.take_offer(table)
        table.count(TENSION, 1)
        return ClockStruck(tension=table.glance.balance(TENSION), secret=meter_of(table) == "gm")


class SkipClock(_AnsweringClock):
    """Let the clock's offer pass, with no rise in tension."""

    type: Literal["skip_clock"]

    def play(self, table: Table, actor: Seat) -> Line:
        self.take_offer(table)
        return ClockSkipped()
