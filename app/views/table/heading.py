"""The table as a whole."""

from app.rules.game_session import GameSession
from app.rules.seats.seating import Door
from app.rules.setup import Edition, Setup
from app.rules.tv import Theme, TvSettings
from app.views.look import Look, view
from app.views.table.seats import Person, person


@view
class Heading:
    name: str
    code: str
    dice: Edition
    session: int
    """The number of the running game session, or 0."""
    door_open: bool
    me: Person | None
    tv_theme: Theme
    tv_shows_code: bool


def heading(look: Look) -> Heading:
    setup, session, me = look.one(Setup), look.newest(GameSession), look.me
    number = session.number if session and session.ended is None else 0
    door, tv, who = look.one(Door), look.one(TvSettings), person(me) if me else None
    return Heading(setup.name, look.code, setup.dice, number, door.open, who, tv.theme, tv.shows_code)
