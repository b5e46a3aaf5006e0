"""Whose turn it is, and whose comes next."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from pydantic import Field

from app.rules.fields import Id
from app.rules.fight.fight import Fight, Party
from app.rules.fight.order import Order, order_of
from app.rules.invariants import must
from app.rules.reader import Reader
from app.rules.record import Record


class Turn(Record):
    """A fight has one, under its own id."""

    stored_as = "turns"
    noun = "turn"
    found_by = ("given_to", "opening")

    round: Annotated[int, Field(ge=1)] = 1
    number: Annotated[int, Field(ge=1)] = 1
    began: int
    """The revision at which this turn did; `round_began` is the round's."""
    round_began: int
    given_to: Id | None
    """Ask `whose_turn`, since in an opening the order can overrule it."""
    opening: bool = True
    """Initiative is still coming in and no turn has ended since, so whoever it puts on top is up."""
    done: tuple[Id, ...] = ()
    """Those who have had a turn this round."""
    had: dict[Id, int] = Field(default_factory=dict)
    """How many turns each has finished in this fight. Conditions count by it, so a turn never has to change them."""
    displaced: tuple[int, ...] = ()
    """The conditions, by `given`, that were put on in their fighter's turn, which initiative then took away."""

    def check(self, table: Reader) -> None:
        must(table.get(Fight, self.id), "a turn with no fight")
        order = order_of(table)
        up = whose_turn(self, order)
        must(up is None or up in order.parties, "a turn for someone who is not in the fight")


def whose_turn(turn: Turn, order: Order) -> str | None:
    """Nobody's, only if there was nobody to give it to."""
    placed = order.placed
    if not (turn.opening and placed and placed.at >= turn.began):
        return turn.given_to
    return next((id for id in order.parties if id not in turn.done and id not in placed.fallen), turn.given_to)


def could_be_up(table: Reader, id: str) -> bool:
    """Whoever asks this first does not depend on the turns that pass between others."""
    return bool(table.find(Turn, "given_to", id) or table.find(Turn, "opening", True))


class Following(NamedTuple):
    party: Party | None
    new_round: bool


def following(table: Reader, among: Iterable[Party], done: Iterable[str | None]) -> Following:
    """The first who has not had a turn this round. With nobody left, the first of a new round."""
    first, spent = None, set(done)
    for party in among:
        if (first is None or party.id not in spent) and not party.is_passed_over(table):
            if party.id not in spent:
                return Following(party, False)
            first = party
    return Following(first, first is not None)


class Going(NamedTuple):
    """A fight as it stands."""

    turn: Turn
    order: Order
    up: str | None


def going(table: Reader) -> Going | None:
    turn = table.newest(Turn)
    if turn is None:
        return None
    order = order_of(table)
    return Going(turn, order, whose_turn(turn, order))
