"""The GM spends all the tension at once, on an attack or on a new threat."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.fields import NameOrBlank
from app.rules.line import Line
from app.rules.points.threats import UNNAMED, Threat, ThreatPlayed
from app.rules.reader import Reader
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.tension.meter import MeterLine, meter_of, spend_tension, tension_seen_by
from app.rules.viewer import Viewer
from app.rules.words import counted


class TensionSpent(MeterLine):
    logged_as = "spend_tension"

    tension: int

    def text(self) -> str:
        return f"The tension breaks: the next attack gains {counted(self.tension, 'step')}"


class ThreatFromTension(Line):
    logged_as = "tension_threat"

    name: str
    dice: int
    secret: bool = False
    """The meter was the GM's alone, so the others see only a threat that cost no points."""

    def text(self) -> str:
        return f"The tension breaks: {self.name}, a threat of {counted(self.dice, 'die', 'dice')}"

    def shown_to(self, viewer: Viewer) -> Line:
        return ThreatPlayed(name=self.name, cost=0) if self.secret and not viewer.is_gm else self


class _Spending(Action):
    who = Who.GM

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return bool(tension_seen_by(table, seat.viewer))


class SpendTension(_Spending):
    """Spend all the tension on an attack rolled outside the app. For one rolled in it, see `roll`."""

    type: Literal["spend_tension"]

    def play(self, table: Table, actor: Seat) -> Line:
        return TensionSpent(tension=spend_tension(table), secret=meter_of(table) == "gm")


class TensionThreat(_Spending):
    """Spend all the tension on a new threat of that many dice. It costs and pays no points."""

    type: Literal["tension_threat"]
    name: NameOrBlank | None = None

    def play(self, table: Table, actor: Seat) -> Line:
        dice, secret = spend_tension(table), meter_of(table) == "gm"
        name = self.name or UNNAMED
        table.put(Threat(id=table.new_id("t"), name=name, cost=0, played=True, dice=dice, dice_hidden=secret))
        return ThreatFromTension(name=name, dice=dice, secret=secret)
