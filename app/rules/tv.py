"""How the TV looks, and whether it tells the room how to join."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.line import GmLine, Line
from app.rules.record import Single
from app.rules.seat import Seat
from app.rules.table import Table

Theme = Literal["dark", "light"]


class TvSettings(Single):
    stored_as = "tv_settings"
    noun = "TV setting"

    theme: Theme = "dark"
    shows_code: bool = True


class TvSet(GmLine):
    logged_as = "set_tv"

    theme: Theme
    shows_code: bool

    def text(self) -> str:
        return f"The TV is {self.theme}, and {'shows' if self.shows_code else 'hides'} the join code"


class SetTv(Action):
    """Make the TV dark or light, or hide the join code and its QR code there. What is left out stays as it is."""

    type: Literal["set_tv"]
    who = Who.GM
    theme: Theme | None = None
    shows_code: bool | None = None

    def play(self, table: Table, actor: Seat) -> Line | None:
        old = table.one(TvSettings)
        new = old.but(**self.model_dump(include={"theme", "shows_code"}, exclude_none=True))
        if new == old:
            return None
        table.put(new)
        return TvSet(theme=new.theme, shows_code=new.shows_code)
