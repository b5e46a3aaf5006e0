"""A contest of Liar's Dice, and the cups that are secret from everyone but their owners."""

from fractions import Fraction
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
    def still_in(self) -> list[str]:
        return [liar.seat for liar in self.liars if liar.dice]

    @property
    def dice_in_play(self) -> int:
        return sum(liar.dice for liar in self.liars)

    def name_of(self, seat: str) -> str:
        return next(liar.name for liar in self.liars if liar.seat == seat)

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
        must(table.balance(self.account) == (self.stake * len(seats) if self.up else 0), "stakes that do not add up")
        cups = {cup.id: len(cup.faces) for cup in table.all(Cup)}
        must(cups == {liar.seat: liar.dice for liar in self.liars if liar.dice and self.up}, "cups that do not add up")
        must(self.up is None or (self.up in cups and len(cups) > 1), "a turn for someone who is out")

    def seat_leaves(self, table: Table, seat: str) -> None:
        if self.up and seat in self.still_in:
            table.warn("They will be out of Liar’s Dice, and the round will be rolled again.")
            next_round(table, self.losing(seat, MOST_DICE).but(showdown=None), self.up)

    def call_off(self, table: Table) -> None:
        if self.up:
            for liar in self.liars:
                table.move(self.account, _purse(table, liar.seat), self.stake)
            _empty_cups(table)
        if not self.put_away:
            table.put(self.but(up=None, bid=None, put_away=True))


class Cup(Record):
    """Its id is its seat's."""

    stored_as = "cups"
    noun = "cup"
    past_exported = False

    faces: Faces

    def check(self, table: Reader) -> None:
        must(table.get(Seat, self.id) and any(self.id in each.still_in for each in table.all(Contest)), "a stray cup")

    def export_refusal(self, table: Reader) -> Refusal | None:
        return NotNow("secret_cups", "The cups in Liar’s Dice are still secret. Export the table once it is over.")

    def seat_returns(self, table: Table, removal: Trace) -> None:
        """They stay out of the contest."""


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


def chance_it_holds(contest: Contest, bid: Bid, mine: tuple[int, ...]) -> Fraction:
    wanted = bid.count - sum(contest.counts(shown, bid.face) for shown in mine)
    unseen, ways = contest.dice_in_play - len(mine), 2 if contest.wild_ones else 1
    throws = (
        comb(unseen, hits) * ways**hits * (6 - ways) ** (unseen - hits) for hits in range(max(0, wanted), unseen + 1)
    )
    return Fraction(sum(throws), 6**unseen)
