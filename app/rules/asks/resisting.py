"""Asking the players to resist the place that they are in."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.asks.asking import Asked, can_oppose, open_ask
from app.rules.asks.wording import RESIST
from app.rules.dice.location_rolls import LocationRoll
from app.rules.dice.rolls import need_roll
from app.rules.fields import Ids
from app.rules.line import Line
from app.rules.points.stash import is_dealt_in
from app.rules.reader import Reader
from app.rules.scene.locations import need_current
from app.rules.seat import Seat
from app.rules.table import Table


def players_present(table: Reader) -> list[str]:
    """Those who are dealt in, or every player while nobody is."""
    players = table.find(Seat, "role", "player")
    return [seat.id for seat in [each for each in players if is_dealt_in(table, each)] or players]


class AskResist(LocationRoll):
    """Ask players to resist the current location, which rolls its Rank for them to match.

    In a kit whose tests do not compare with that roll, they make a standard test with Rank steps against it.
    """

    type: Literal["ask_resist"]
    seats: Annotated[Ids, Field(min_length=1)] | None = Field(None, description="Left out, every player who is here.")

    def play(self, table: Table, actor: Seat) -> Line:
        here = need_current(table)
        seats, words = self.seats or players_present(table.glance), self.purpose(here) or here.name
        if not can_oppose(table.glance):
            ask = open_ask(table, seats, words, about=RESIST, rating="standard", steps_against=here.rank)
            return Asked.of(table, ask)
        rolled = self.roll_rank(table, actor, here, self.purpose(here))
        against = need_roll(table, table.created or "", actor.viewer)
        ask = open_ask(table, seats, words, about=RESIST, against=against, hide_goal=against.secret)
        table.created = ask.id
        return Asked.of(table, ask, rolled)
