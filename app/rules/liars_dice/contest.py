"""A contest of Liar's Dice, and the cups that are secret from everyone but their owners."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import comb
from typing import Annotated

from pydantic import Field

from app.rules.entry import Trace
from app.rules.fields import Id, Name, PointsOrNone
from app.rules.invariants import must
from app.rules.ledger import BANK
from app.rules.points.stakes import Staked
from app.rules.points.stash import Stash
from app.rules.reader import Reader
from app.rules.record import Record, Value
from app.rules.refusal import NotNow, Refusal
from app.rules.seat import Seat
from app.rules.table import Table

MOST_DICE = 5
WILD = 1
Face = Annotated[int, Field(ge=1, le=6)]
Faces = Annotated[tuple[Face, ...], Field(max_length=MOST_DICE)]
Count = Annotated[int, Field(ge=1, le=MOST_DICE * Seat.most)]


class Liar(Value):
    seat: Id
    name: Name
    """For when the seat has gone."""
    dice: Annotated[int, Field(ge=0, le=MOST_DICE)]


class Bid(Value):
    count: Count
    face: Face
    seat: Id


class Showdown(Value):
    """A call, with the cups as they were lifted."""

    bid: Bid
    lifted: dict[Id, Faces]
    found: int
    loser: Id

    @property
    def held(self) -> bool:
        return self.found >= self.bid.count


class Contest(Staked):
    """A table has one at most: the latest."""

    stored_as = "contests"
    noun = "contest"
    most = 1

    liars: Annotated[tuple[Liar, ...], Field(min_length=2, max_length=Seat.most)]
    wild_ones: bool
    stake: PointsOrNone
    up: Id | None = None
    """`None` once it is over."""
    bid: Bid | None = None
    showdown: Showdown | None = None
    winner: Id | None = None
    put_away: bool = False

    @property
    def is_running(self) -> bool:
        return self.up is not None

    @property
    def still_in(self) -> list[str]:
        return [liar.seat for liar in self.liars if liar.dice]

    @property
    def dice_in_play(self) -> int:
        return sum(liar.dice for liar in self.liars)

    @property
    def prize(self) -> int:
        return self.stake * len(self.liars)

    @property
    def faces_to_bid(self) -> range:
        return range(WILD + 1 if self.wild_ones else 1, 7)

    def is_raise(self, count: int, face: int) -> bool:
        return self.bid is None or (count, face) > (self.bid.count, self.bid.face)

    def counts_to_bid(self) -> Iterator[int]:
        """Those of which at least the highest face is a raise."""
        return (count for count in range(1, self.dice_in_play + 1) if self.is_raise(count, 6))

    def stake_of(self, seat: str) -> int:
        return self.stake if self.up and any(liar.seat == seat for liar in self.liars) else 0

    def name_of(self, table: Reader, seat: str) -> str:
        seated = table.glance.get(Seat, seat)
        return seated.name if seated else next(liar.name for liar in self.liars if liar.seat == seat)

    def first_from(self, seat: str, skip: int = 0) -> str:
        """The first who has dice, going round from that seat."""
        at = [liar.seat for liar in self.liars].index(seat) + skip
        return next(liar.seat for liar in (*self.liars[at:], *self.liars[:at]) if liar.dice)

    def counts(self, shown: int, face: int) -> bool:
        return shown == face or (self.wild_ones and shown == WILD)

    def losing(self, seat: str, dice: int) -> "Contest":
        after = (liar.but(dice=max(0, liar.dice - dice)) if liar.seat == seat else liar for liar in self.liars)
        return self.but(liars=tuple(after))

    def check(self, table: Reader) -> None:
        seats = [liar.seat for liar in self.liars]
        named = [self.winner, self.bid and self.bid.seat]
        if self.showdown:
            named += [self.showdown.loser, self.showdown.bid.seat]
        must(len(set(seats)) == len(seats), "someone in a contest twice")
        must(all(seat in seats for seat in named if seat), "a contest that names a stranger")
        must(table.balance(self.account) == (self.prize if self.up else 0), "stakes that do not add up")
        cups = {cup.id: len(cup.faces) for cup in table.all(Cup)}
        must(cups == {liar.seat: liar.dice for liar in self.liars if liar.dice and self.up}, "cups that do not add up")
        must(self.up is None or (self.up in cups and len(cups) > 1), "a turn for someone who is out")

    def seat_leaves(self, table: Table, seat: str) -> None:
        if self.up and seat in self.still_in:
            winner = next_round(table, self.losing(seat, MOST_DICE).but(showdown=None), self.up).winner
            then = f"{self.name_of(table, winner)} will win" if winner else "the round will be rolled again"
            table.warn(f"They will be out of Liar’s Dice, and {then}.")

    def call_off(self, table: Table) -> None:
        if self.up:
            for liar in self.liars:
                table.move(self.account, _purse(table, liar.seat), self.stake)
            _empty_cups(table)
        if not self.put_away:
            table.put(self.but(up=None, bid=None, put_away=True))


class Cup(Record):
    """The secret dice of one seat in this round. It is stored under that seat's id."""

    stored_as = "cups"
    noun = "cup"
    past_exported = False

    faces: Faces

    def check(self, table: Reader) -> None:
        must(table.get(Seat, self.id) and any(self.id in each.still_in for each in table.all(Contest)), "a stray cup")

    def export_refusal(self, table: Reader) -> Refusal | None:
        return NotNow("secret_cups", "The cups in Liar’s Dice are still secret. Export the table once it is over.")

    def seat_returns(self, table: Table, removal: Trace) -> None:
        """A seat that is given back gets no cup, since the contest has played on without it."""


def _purse(table: Table, seat: str) -> str:
    """A seat that has gone has no stash."""
    stash = table.get(Stash, seat)
    return stash.account if stash else BANK


def _empty_cups(table: Table) -> None:
    for cup in table.all(Cup):
        table.remove(cup)


def next_round(table: Table, contest: Contest, starter: str) -> Contest:
    """Rolls every cup again, or pays the last who has dice."""
    _empty_cups(table)
    if len(contest.still_in) == 1:
        table.sweep(contest.account, _purse(table, contest.still_in[0]))
        return table.put(contest.but(up=None, bid=None, winner=contest.still_in[0]))
    for liar in contest.liars:
        if liar.dice:
            table.put(Cup(id=liar.seat, faces=tuple(sorted(table.roll(6) for _ in range(liar.dice)))))
    return table.put(contest.but(up=contest.first_from(starter), bid=None))


@cache
def _throws_with_at_least(dice: int, good_faces: int) -> tuple[int, ...]:
    """For each number of hits from none up, how many of all the throws have that many or more."""
    exactly = [comb(dice, hits) * good_faces**hits * (6 - good_faces) ** (dice - hits) for hits in range(dice + 1)]
    return tuple(accumulate(reversed(exactly)))[::-1]


def chance_it_holds(contest: Contest, count: int, face: int, mine: tuple[int, ...]) -> Fraction:
    wanted = max(0, count - sum(contest.counts(shown, face) for shown in mine))
    unseen = contest.dice_in_play - len(mine)
    throws = _throws_with_at_least(unseen, sum(contest.counts(shown, face) for shown in range(1, 7)))
    return Fraction(throws[wanted] if wanted <= unseen else 0, 6**unseen)
