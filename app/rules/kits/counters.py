"""Hit points and their like."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.action import Who
from app.rules.fields import Id
from app.rules.kits.boxes import illegal
from app.rules.kits.choosing import KitAction
from app.rules.kits.figures import Figure, FigureLine, need_own
from app.rules.kits.health import FoeHealth, HealthState, shown_as, state_of
from app.rules.kits.kit import HEALTH
from app.rules.kits.sheet import MOST_NUMBER, BoxKey, Whole
from app.rules.kits.shelf import KITS, KitKey
from app.rules.line import Line
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer


def _less_armour(blow: int, stopped: int) -> str:
    return f" ({blow} less {stopped} stopped)" if stopped else ""


class Counted(FigureLine):
    logged_as = "count"

    counter: str
    gain: int
    left: int
    full: int
    fallen: str = ""
    """Only in lines that 0.1.0 stored. Later ones have `fell_in`."""
    fell_in: KitKey | None = None
    """The kit, which has a word for it, if this leaves no health."""
    asked: int = 0
    """The gain before it was stopped at empty or at full."""
    blow: int = 0
    stopped: int = 0
    """How much of the `blow` armour took off."""
    shown: FoeHealth = "exact"
    """What others could know of this health at the time."""

    def text(self) -> str:
        if self.asked > 0 and not self.gain:
            return f"{self.name} regained nothing, and has {self.left} of {self.full}"
        change = f"regained {self.gain}" if self.gain > 0 else f"lost {-self.gain}" if self.gain else "lost no"
        fallen = KITS[self.fell_in].fallen if self.fell_in else self.fallen
        after = (f": {fallen.lower()}" if fallen else "") + _less_armour(self.blow, self.stopped)
        return f"{self.name} {change} {self.counter}, and has {self.left} of {self.full}{after}"

    def shown_to(self, viewer: Viewer) -> Line | None:
        if viewer.is_gm or self.secret or self.shown == "exact":
            return super().shown_to(viewer)
        state = state_of(self.left, self.full, self.shown)
        return CountedUnseen(name=self.name, asked=self.asked, blow=self.blow, stopped=self.stopped, state=state)


class CountedUnseen(Line):
    """What others read of a change to withheld health: the whole hit, and never how much of it was left over."""

    name: str
    asked: int
    blow: int
    stopped: int
    state: HealthState

    def text(self) -> str:
        change = f"was healed for {self.asked}" if self.asked > 0 else f"took {-self.asked or 'no'} damage"
        state = "" if self.state == "standing" else f", and is {self.state}"
        return f"{self.name} {change}{_less_armour(self.blow, self.stopped)}{state}"


# It is never stored, so it shares the type of the line that it stands for.
CountedUnseen.logged_as = Counted.logged_as


def count(table: Table, figure: Figure, key: str, gain: int) -> Counted:
    """Stops at empty and at full. Where health is withheld, others are told the `gain` that was asked for."""
    left, lost = figure.counter(key), figure.lost(key)
    source, target = (lost, left) if gain > 0 else (left, lost)
    there, shown = table.glance.balance(source), shown_as(table, figure)
    # Only a change that is cut short depends on the ones before it. A refused undo would tell a player that it was
    # cut short, so where health is withheld every fall and every healing depends on them.
    if abs(gain) > there or (shown != "exact" and (gain > 0 or -gain == there)):
        table.balance(source)
    table.move(source, target, moved := min(abs(gain), there))
    counter = figure.sheet_counters[key]
    return Counted(
        name=figure.name,
        secret=figure.secret or (key != HEALTH and shown != "exact"),
        counter=counter.label,
        gain=moved if gain > 0 else -moved,
        left=table.glance.balance(left),
        full=counter.full,
        fell_in=figure.kit if key == HEALTH and figure.is_down(table) else None,
        asked=gain,
        shown=shown,
    )


def _change(table: Table, sheet: str, key: str, gain: int) -> Line:
    figure = need_own(table, sheet, table.hand)
    if key not in figure.sheet_counters:
        raise illegal(f"{figure.name} has no counter called “{key}”. Choose one from the sheet.")
    line = count(table, figure, key, gain)
    if not line.gain:
        state = "is full already. Edit the sheet to raise it" if gain > 0 else "is at 0, and goes no lower"
        raise NotNow("counter_stops", f"{figure.name}’s {line.counter} {state}.")
    return line


class Count(KitAction):
    """Raise or lower a counter, such as `health`, by `gain`. It stops at empty and at full."""

    type: Literal["count"]
    who = Who.ANYONE
    sheet: Id
    counter: BoxKey = HEALTH
    gain: Whole

    def play(self, table: Table, actor: Seat) -> Line:
        if not self.gain:
            raise illegal("A change of 0 changes nothing. Give a number above or below it.")
        return _change(table, self.sheet, self.counter, self.gain)


class ChangeHealth(KitAction):
    """Take `amount` off a sheet's health, or with `heals` give it back. Armour stops none of it."""

    type: Literal["change_health"]
    who = Who.ANYONE
    sheet: Id
    amount: Annotated[int, Field(ge=1, le=MOST_NUMBER)] = 1
    heals: bool = False

    def play(self, table: Table, actor: Seat) -> Line:
        return _change(table, self.sheet, HEALTH, self.amount if self.heals else -self.amount)
