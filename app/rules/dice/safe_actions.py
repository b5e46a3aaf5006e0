"""A player's roll with nothing at risk raises the tension."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.dice.rolls import ROLLS_IN_PLAY, need_roll
from app.rules.fields import Id
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.refusal import NotNow
from app.rules.seat import Seat, gm_of
from app.rules.table import Table
from app.rules.tension.meter import TENSION, MeterLine, check_meter_is_on, meter_of


class SafeMark(Record):
    """Has the id of a roll that raised the tension, so that it does so only once."""

    stored_as = "safe_marks"
    noun = "safe roll"
    latest = 4 * ROLLS_IN_PLAY


class TensionRose(MeterLine):
    logged_as = "safe_action"

    tension: int
    who: str = ""

    def text(self) -> str:
        cause = f"{self.who} rolled with nothing at risk" if self.who else "A safe action"
        return f"{cause}: tension rises to {self.tension}"


class SafeAction(Action):
    """Raise the tension by 1 for a player's roll with nothing at risk. `roll` names one made in the app."""

    type: Literal["safe_action"]
    who = Who.GM
    roll: Id | None = None

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return meter_of(table) != "off"

    def play(self, table: Table, actor: Seat) -> Line:
        who = _mark_safe(table, self.roll, actor) if self.roll else ""
        check_meter_is_on(table)
        table.count(TENSION, 1)
        return TensionRose(who=who, tension=table.glance.balance(TENSION), secret=meter_of(table) == "gm")


def _mark_safe(table: Table, id: str, actor: Seat) -> str:
    """Gives the roller's name, unless the roll is a secret."""
    roll = need_roll(table, id, actor.viewer)
    if roll.seat == gm_of(table).id:
        raise NotNow("not_a_players_roll", "Only a player's roll raises the tension. Choose one of theirs.")
    if table.get(SafeMark, id):
        raise NotNow("already_safe", "That roll has raised the tension already.")
    table.put(SafeMark(id=id))
    return "" if roll.secret else roll.who
