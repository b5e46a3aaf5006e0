"""Who holds how much. Balances are public, as chips on a table are."""

from functools import lru_cache
from typing import Any

from app.rules.game_session import GameSession, running_session
from app.rules.ledger import POT
from app.rules.points.house_rules import HouseRules
from app.rules.points.stash import Stash, players_dealt_in
from app.rules.seat import Seat, gm_of
from app.views.look import Look, view
from app.views.table.seats import Person, person


@view
class Tile:
    id: str
    person: Person
    points: int
    dealt_in: bool
    in_session: bool
    earned: int | None
    """Between game sessions, the XP from the last."""


@lru_cache(maxsize=4096)
def _same_tile(id: str, name: str, colour: int, is_gm: bool, *state: Any) -> Tile:
    """Every toss rebuilds every screen's tiles. Equal ones are one object, which is quick to find and to compare."""
    return Tile(id, Person(id, name, colour, is_gm), *state)


def _tile(look: Look, seat: Seat, in_session: bool, earned: int | None = None) -> Tile:
    id = seat.id
    points, dealt = look.balance(Stash.account_of(id)), look.get(Stash, id) is not None
    return _same_tile(id, seat.name, seat.colour, seat.role == "gm", points, dealt, in_session, earned)


def _tiles(look: Look) -> tuple[Tile, ...]:
    last = look.newest(GameSession)
    if last and last.ended:
        return tuple(_tile(look, seat, False, last.xp_of(seat.id)) for seat in look.all(Seat))
    return tuple([_tile(look, seat, last is not None) for seat in look.all(Seat)])


def everyone(look: Look) -> tuple[Tile, ...]:
    return look.public(_tiles)


def others(look: Look) -> tuple[Tile, ...]:
    return tuple([tile for tile in look.public(_tiles) if tile.id != look.viewer.seat])


@view
class PlayerRow:
    id: str
    tile: Tile
    present: bool


def players_with_presence(look: Look) -> tuple[PlayerRow, ...]:
    present = look.present
    return tuple([PlayerRow(tile.id, tile, tile.id in present) for tile in others(look)])


@view
class Purse:
    mine: Tile
    points_name: str


def purse(look: Look) -> Purse:
    mine = _tile(look, look.me or gm_of(look), running_session(look) is not None)
    return Purse(mine, look.one(HouseRules).points_name)


def pot(look: Look) -> int:
    return look.balance(POT)


def dealt_in(look: Look) -> tuple[Person, ...]:
    """The players dealt in, but for the viewer."""
    return tuple(person(seat) for seat in players_dealt_in(look) if seat.id != look.viewer.seat)
