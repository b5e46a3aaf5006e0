"""Which of the optional extras a table has turned on."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.line import Line
from app.rules.record import Single
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.words import counted, listed

MOST_MINUTES = 60
Minutes = Annotated[int, Field(ge=0, le=MOST_MINUTES)]


class Extras(Single):
    stored_as = "extras"
    noun = "house rule"

    liars_dice: bool = False
    merits: bool = False
    clock_minutes: Minutes = 0
    """At 0 there is no clock."""


class ExtrasSet(Line):
    logged_as = "set_extras"

    liars_dice: bool
    merits: bool
    clock_minutes: int

    def text(self) -> str:
        clock = f"a clock of {counted(self.clock_minutes, 'minute')}"
        extras = {"Liar’s Dice": self.liars_dice, "merits": self.merits, clock: self.clock_minutes}
        on = [name for name, is_on in extras.items() if is_on]
        return f"House rules: the table plays with {listed(on) if on else 'no extras'}"


class SetExtras(Action):
    """Turn the optional extras on or off. One that is left out stays as it is."""

    type: Literal["set_extras"]
    who = Who.GM
    liars_dice: bool | None = None
    merits: bool | None = None
    clock_minutes: Minutes | None = Field(None, description="How often the GM is offered a rise in tension. 0 is off.")

    def play(self, table: Table, actor: Seat) -> Line | None:
        old = table.one(Extras)
        new = old.but(**self.model_dump(exclude=set(Action.model_fields), exclude_none=True))
        if new == old:
            return None
        table.put(new)
        return ExtrasSet(liars_dice=new.liars_dice, merits=new.merits, clock_minutes=new.clock_minutes)
