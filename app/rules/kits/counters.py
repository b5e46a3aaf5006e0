"""Hit points and their like."""

from typing import Literal

from app.rules.action import Who
from app.rules.fields import Id
from app.rules.kits.boxes import illegal
from app.rules.kits.choosing import KitAction
from app.rules.kits.figures import Figure, FigureLine, need_own
from app.rules.kits.kit import HEALTH
from app.rules.kits.sheet import BoxKey, Whole
from app.rules.kits.shelf import KITS
from app.rules.line import Line
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table


class Counted(FigureLine):
    logged_as = "count"

    counter: str
    gain: int
    left: int
    full: int
    fallen: str = ""

    def text(self) -> str:
        change = f"regained {self.gain}" if self.gain > 0 else f"lost {-self.gain}" if self.gain else "lost no"
        fallen = f": {self.fallen.lower()}" if self.fallen else ""
        return f"{self.name} {change} {self.counter}, and has {self.left} of {self.full}{fallen}"


def count(table: Table, figure: Figure, key: str, gain: int) -> Counted:
    """Stops at empty and at full."""
    left, lost = figure.counter(key), figure.lost(key)
    source, target = (lost, left) if gain > 0 else (left, lost)
    # Only a change that is cut short depends on the ones before it.
    if abs(gain) > table.glance.balance(source):
        moved = table.sweep(source, target)
    else:
        table.move(source, target, moved := abs(gain))
    return Counted(
        name=figure.name,
        secret=figure.secret,
        counter=figure.sheet_counters[key].label,
        gain=moved if gain > 0 else -moved,
        left=table.glance.balance(left),
        full=figure.sheet_counters[key].full,
        fallen=KITS[figure.kit].fallen if key == HEALTH and figure.is_down(table) else "",
    )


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
        figure = need_own(table, self.sheet, table.hand)
        if self.counter not in figure.sheet_counters:
            raise illegal(f"{figure.name} has no counter called “{self.counter}”. Choose one from the sheet.")
        line = count(table, figure, self.counter, self.gain)
        if not line.gain:
            state = "is full already. Edit the sheet to raise it" if self.gain > 0 else "is at 0, and goes no lower"
            raise NotNow("counter_stops", f"{figure.name}’s {line.counter} {state}.")
        return line
