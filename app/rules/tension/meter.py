"""The tension meter, and who sees it."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Single
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer

TENSION = "#tension"
Meter = Literal["public", "gm", "off"]


class TensionRules(Single):
    stored_as = "tension_rules"
    noun = "house rule"

    meter: Meter = "public"


def meter_of(table: Reader) -> Meter:
    return table.one(TensionRules).meter


def tension_seen_by(table: Reader, viewer: Viewer) -> int | None:
    """Nothing where the meter is off, or a secret from this viewer."""
    meter = meter_of(table)
    return table.balance(TENSION) if meter == "public" or (meter == "gm" and viewer.is_gm) else None


def check_meter_is_on(table: Reader) -> None:
    if meter_of(table) == "off":
        raise NotNow("tension_off", "This table plays without tension. Turn it on in the house rules.")


def spend_tension(table: Table) -> int:
    """Empty the meter, and say how much it held."""
    check_meter_is_on(table)
    tension = table.balance(TENSION)
    if not tension:
        raise NotNow("no_tension", "There is no tension to spend. Safe actions raise it.")
    table.count(TENSION, -tension)
    return tension


class MeterLine(Line):
    """As secret as the meter was when it was written."""

    secret: bool

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self if viewer.is_gm or not self.secret else None


class MeterSet(Line):
    logged_as = "set_tension_rules"

    meter: Meter

    def text(self) -> str:
        said = {"public": "everyone sees the tension", "gm": "only the GM sees the tension", "off": "tension is off"}
        return f"House rules: {said[self.meter]}"


class SetTensionRules(Action):
    """Show the tension meter to everyone, keep it to the GM, or turn it off."""

    type: Literal["set_tension_rules"]
    who = Who.GM
    meter: Meter

    def play(self, table: Table, actor: Seat) -> Line:
        return MeterSet(meter=table.put(TensionRules(meter=self.meter)).meter)
