"""Starting a contest, bidding, calling, and calling it off."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.action import Action, Who
from app.rules.battle.battle import Battle
from app.rules.battle.spotlight import Spotlight
from app.rules.extras.choosing import Extras
from app.rules.fields import Id, Ids, PointsOrNone
from app.rules.fight.fight import Fight
from app.rules.follow_ups import follows
from app.rules.liars_dice.contest import MOST_DICE, Bid, Contest, Count, Cup, Face, Liar, Showdown, next_round
from app.rules.line import Line
from app.rules.points.stash import pay
from app.rules.reader import Reader
from app.rules.refusal import NotNow, NotYours
from app.rules.scene.locations import Whereabouts
from app.rules.seat import Seat
from app.rules.seats.keys import Key
from app.rules.table import Table
from app.rules.words import counted, listed

FACE_NAMES = {1: ("one", "ones"), 2: ("two", "twos"), 3: ("three", "threes")}
FACE_NAMES |= {4: ("four", "fours"), 5: ("five", "fives"), 6: ("six", "sixes")}


def bid_text(count: int, face: int) -> str:
    return f"{count} {FACE_NAMES[face][count != 1]}"


def running_contest(table: Reader) -> Contest | None:
    contest = table.newest(Contest)
    return contest if contest and contest.up else None


class ContestStarted(Line):
    logged_as = "start_liars_dice"

    names: tuple[str, ...]
    stake: int

    def text(self) -> str:
        stakes = f", for {counted(self.stake, 'point')} each" if self.stake else ""
        return f"{listed(self.names)} play Liar’s Dice{stakes}"


class StartLiarsDice(Action):
    """Seat two or more at Liar's Dice, in this order. Each pays the `stake`, which the winner takes."""

    type: Literal["start_liars_dice"]
    who = Who.GM
    seats: Annotated[Ids, Field(min_length=2)]
    dice: int = Field(MOST_DICE, ge=1, le=MOST_DICE)
    wild_ones: bool = True
    stake: PointsOrNone = 0

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return table.one(Extras).liars_dice and running_contest(table) is None

    def play(self, table: Table, actor: Seat) -> Line:
        seats = [table.need(Seat, seat) for seat in self.seats]
        if not table.one(Extras).liars_dice:
            raise NotNow("extra_off", "This table does not play Liar’s Dice. Turn it on under House rules.")
        if running_contest(table):
            raise NotNow("contest_running", "A contest is running already. Finish it, or call it off.")
        if phoneless := [seat.name for seat in seats if not table.glance.find(Key, "holder", seat.id)]:
            table.warn(f"Only a phone shows a cup, so you would be bidding blind for {listed(phoneless)}.")
        for old in table.all(Contest):
            table.remove(old)
        liars = tuple(Liar(seat=seat.id, name=seat.name, dice=self.dice) for seat in seats)
        contest = Contest(id=table.new_id("d"), liars=liars, wild_ones=self.wild_ones, stake=self.stake)
        for seat in seats if self.stake else ():
            pay(table, seat, contest.account, self.stake)
        next_round(table, contest, seats[0].id)
        return ContestStarted(names=tuple(seat.name for seat in seats), stake=self.stake)


class Turn(Action):
    who = Who.ANYONE
    contest: Id

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        contest = running_contest(table)
        return contest is not None and contest.up == seat.id

    def need_turn(self, table: Table, actor: Seat) -> Contest:
        contest = table.need(Contest, self.contest)
        if contest.up is None:
            raise NotNow("contest_over", "That contest is over. The GM can start another.")
        if contest.up != actor.id:
            raise NotYours("not_yours", f"It is {contest.name_of(table, contest.up)}’s turn. Wait for yours.")
        return contest


class BidMade(Line):
    logged_as = "bid"

    who: str
    count: int
    face: Face

    def text(self) -> str:
        return f"{self.who} bids {bid_text(self.count, self.face)}"


class MakeBid(Turn):
    """Bid that all the cups hold at least `count` dice showing `face`."""

    type: Literal["bid"]
    count: Count
    face: Face

    def play(self, table: Table, actor: Seat) -> Line:
        contest = self.need_turn(table, actor)
        if self.face not in contest.faces_to_bid:
            raise NotNow("ones_are_wild", "Ones are wild, so they cannot be bid. Choose another face.")
        if self.count > contest.dice_in_play:
            raise NotNow("too_many", f"There are only {contest.dice_in_play} dice in play. Bid fewer, or call.")
        if (old := contest.bid) and not contest.is_raise(self.count, self.face):
            advice = "Bid more dice, or as many of a higher face."
            raise NotNow("no_raise", f"That does not beat {bid_text(old.count, old.face)}. {advice}")
        bid = Bid(count=self.count, face=self.face, seat=actor.id)
        table.put(contest.but(bid=bid, up=contest.first_from(actor.id, skip=1), showdown=None))
        return BidMade(who=actor.name, count=self.count, face=self.face)


class BidCalled(Line):
    logged_as = "call_bid"
    # Everyone has seen the cups.
    undoable = False

    who: str
    count: int
    face: Face
    found: int
    loser: str
    winner: str = ""

    def text(self) -> str:
        won = f". {self.winner} wins" if self.winner else ""
        called = f"{self.who} calls {bid_text(self.count, self.face)}, and the cups hold {self.found}"
        return f"{called}. {self.loser} loses a die{won}"


class CallBid(Turn):
    """Lift the cups. If the bid holds you lose a die, and otherwise the bidder does."""

    type: Literal["call_bid"]

    def play(self, table: Table, actor: Seat) -> Line:
        contest = self.need_turn(table, actor)
        if (bid := contest.bid) is None:
            raise NotNow("no_bid", "There is no bid to call. Make the first one.")
        lifted = {cup.id: cup.faces for cup in table.all(Cup)}
        found = sum(contest.counts(shown, bid.face) for faces in lifted.values() for shown in faces)
        loser = actor.id if found >= bid.count else bid.seat
        showdown = Showdown(bid=bid, lifted=lifted, found=found, loser=loser)
        winner = next_round(table, contest.losing(loser, 1).but(showdown=showdown), loser).winner
        names = {"loser": contest.name_of(table, loser), "winner": contest.name_of(table, winner) if winner else ""}
        return BidCalled(who=actor.name, count=bid.count, face=bid.face, found=found, **names)


class ContestEnded(Line):
    logged_as = "end_liars_dice"

    called_off: bool

    def text(self) -> str:
        return "The GM called off Liar’s Dice" if self.called_off else "The cups are put away"


class EndLiarsDice(Action):
    """Call a contest off, which gives the stakes back, or take a finished one off the screens."""

    type: Literal["end_liars_dice"]
    who = Who.GM
    contest: Id

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return any(not contest.put_away for contest in table.all(Contest))

    def play(self, table: Table, actor: Seat) -> Line | None:
        contest = table.need(Contest, self.contest)
        if contest.put_away:
            return None
        _put_away(table, contest)
        return ContestEnded(called_off=contest.is_running)


def _put_away(table: Table, contest: Contest) -> None:
    if contest.is_running:
        table.warn(f"Liar’s Dice will end with no winner{', and the stakes will go back' if contest.stake else ''}.")
    contest.call_off(table)


def _has_moved_on(table: Table) -> bool:
    if table.glance.one(Whereabouts).location != table.before.one(Whereabouts).location:
        return True
    return bool(table.added(Fight) or table.added(Battle) or table.added(Spotlight))


@follows(Extras, Whereabouts, Fight, Battle, Spotlight)
def _give_up_the_stage(table: Table) -> None:
    """Any contest goes when the game is turned off, and a finished one when there is something new to show."""
    contest = table.glance.newest(Contest)
    if contest is None or contest.put_away:
        return
    if not table.glance.one(Extras).liars_dice or (not contest.is_running and _has_moved_on(table)):
        _put_away(table, contest)
