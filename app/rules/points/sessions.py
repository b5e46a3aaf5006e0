"""Starting a game session, dealing players in, and ending it."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.fields import Id, Ids
from app.rules.game_session import GameSession, Share, need_session, running_session
from app.rules.ledger import BANK, POT
from app.rules.line import Line
from app.rules.points.compels import Compel
from app.rules.points.house_rules import HouseRules
from app.rules.points.self_compels import SelfCompel
from app.rules.points.stakes import all_staked
from app.rules.points.stash import Stash, budget, is_dealt_in, players_dealt_in
from app.rules.points.twists import Pledge, refund
from app.rules.reader import Reader
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.words import listed


class SessionStarted(Line):
    logged_as = "start_session"

    number: int
    players: tuple[str, ...]
    budget: int

    def text(self) -> str:
        return f"Game session {self.number} started, with {listed(self.players)} dealt in and a budget of {self.budget}"


class DealtIn(Line):
    logged_as = "deal_in"
    says = "{name} was dealt in with {points}, and the budget gained {budget}"

    name: str
    points: int
    budget: int


class SessionEnded(Line):
    logged_as = "end_session"

    number: int
    shares: tuple[Share, ...]

    def text(self) -> str:
        earned = ", ".join(f"{share.name} {share.xp}" for share in self.shares)
        return f"Game session {self.number} ended" + (f". Bonus XP: {earned}" if earned else "")


def _deal_in(table: Table, player: Seat) -> int:
    """Gives what the budget gained."""
    gain = table.one(HouseRules).budget_per_player
    table.move(BANK, table.put(Stash(id=player.id)).account, player.starting_points)
    table.move(BANK, budget(table), gain)
    return gain


class StartSession(Action):
    """Start a game session, dealing in every player who is not `absent`."""

    type: Literal["start_session"]
    who = Who.GM
    absent: Ids = ()

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return running_session(table) is None

    def play(self, table: Table, actor: Seat) -> Line:
        for seat in self.absent:
            table.check_exists(Seat, seat)
        if running_session(table):
            raise NotNow("in_session", "A game session is running already. End it before starting another.")
        last = table.newest(GameSession)
        number = last.number + 1 if last else 1
        table.put(GameSession(id=table.new_id("g"), number=number, started=table.revision, started_at=table.now))
        table.put(Stash(id=actor.id))
        present = [seat for seat in table.all(Seat) if not seat.is_gm and seat.id not in self.absent]
        gained = sum(_deal_in(table, player) for player in present)
        return SessionStarted(number=number, players=tuple(player.name for player in present), budget=gained)


class DealIn(Action):
    """Deal in a player who came late: their starting points, and more for the budget."""

    type: Literal["deal_in"]
    who = Who.GM
    needs_session = True
    seat: Id

    def play(self, table: Table, actor: Seat) -> Line:
        player = table.need(Seat, self.seat)
        if is_dealt_in(table, player):
            raise NotNow("already_dealt_in", f"{player.name} is dealt in already. Use Adjust to give them more.")
        return DealtIn(name=player.name, points=player.starting_points, budget=_deal_in(table, player))


def final_shares(table: Reader) -> tuple[Share, ...]:
    """What each player would end with now, once their pledges and stakes are back."""
    rate = table.one(HouseRules).xp_per_point
    shares = []
    for player in players_dealt_in(table):
        pledged = sum(pledge.points for pledge in table.find(Pledge, "seat", player.id))
        staked = sum(each.stake_of(player.id) for each in all_staked(table))
        points = table.balance(Stash.account_of(player.id)) + pledged + staked
        shares.append(Share(seat=player.id, name=player.name, points=points, xp=points * rate))
    return tuple(shares)


class EndSession(Action):
    """End the game session. What each player holds becomes bonus XP."""

    type: Literal["end_session"]
    who = Who.GM
    needs_session = True

    def play(self, table: Table, actor: Seat) -> Line:
        session = need_session(table)
        for staked in all_staked(table):
            staked.call_off(table)
        shares = final_shares(table)
        for pledge in table.all(Pledge):
            refund(table, pledge)
        for offer in (*table.all(Compel), *table.all(SelfCompel)):
            table.remove(offer)
        for share in shares:
            table.count(table.glance.need(Seat, share.seat).counter("xp"), share.xp)
        for stash in table.all(Stash):
            table.sweep(stash.account, BANK)
            table.remove(stash)
        if not table.one(HouseRules).pot_carries_over:
            table.sweep(POT, BANK)
        table.put(session.but(ended=table.revision, ended_at=table.now, shares=shares))
        return SessionEnded(number=session.number, shares=shares)
