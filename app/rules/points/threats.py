"""Threats: the GM's budget buys trouble, and the players share it when they win through."""

from typing import Literal, Self

from pydantic import model_validator

from app.rules.action import Action, Who
from app.rules.fields import Id, Ids, Name, NameOrBlank, Points, PointsOrNone
from app.rules.line import GmLine, Line
from app.rules.points.stash import Split, budget, check_dealt_in, pay, players_dealt_in, share_out
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer

UNNAMED = "Trouble"


class Threat(Record):
    stored_as = "threats"
    noun = "threat"

    name: Name
    cost: PointsOrNone
    """What it takes to play. Once it is played, its account says what it holds."""
    played: bool
    """Until then it is the GM's secret."""
    dice: int = 0
    """For one bought with tension, which costs and pays no points."""
    dice_hidden: bool = False
    """The meter was the GM's alone, so its dice would tell the others how much it held."""

    def dice_seen_by(self, viewer: Viewer) -> int:
        return 0 if self.dice_hidden and not viewer.is_gm else self.dice


class ThreatPrepared(GmLine):
    logged_as = "prepare_threat"
    says = "Prepared in secret: {name}, for {cost}"

    name: str
    cost: int


class ThreatPlayed(Line):
    logged_as = "play_threat"
    says = "A threat appears: {name}, for {cost}"

    name: str
    cost: int


class ThreatReinforced(Line):
    logged_as = "reinforce_threat"
    says = "Reinforced by {points}: {name}"

    name: str
    points: int


class ThreatWithdrawn(Line):
    logged_as = "withdraw_threat"

    name: str
    refund: int
    played: bool

    def text(self) -> str:
        return f"Withdrawn: {self.name}" + (f". The budget got {self.refund} back" if self.refund else "")

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self if self.played or viewer.is_gm else None


class ThreatOvercome(Line):
    logged_as = "overcome_threat"

    name: str
    split: Split

    def text(self) -> str:
        paid = self.split.each or self.split.to_pot
        return f"The players overcame {self.name}" + (f": {self.split.text()}" if paid else "")


def open_threats(table: Reader) -> list[Threat]:
    return [threat for threat in table.all(Threat) if threat.played]


def need_open(table: Reader, id: str) -> Threat:
    threat = table.need(Threat, id)
    if not threat.played:
        raise NotNow("not_played", f"{threat.name} is only prepared. Play it first.")
    return threat


def check_holds_points(threat: Threat) -> None:
    if threat.dice:
        raise NotNow("bought_with_tension", f"{threat.name} was bought with tension, so it holds no points.")


class PrepareThreat(Action):
    """Get a threat ready in secret, for free."""

    type: Literal["prepare_threat"]
    who = Who.GM
    name: NameOrBlank | None = None
    cost: PointsOrNone

    def play(self, table: Table, actor: Seat) -> Line:
        threat = table.put(Threat(id=table.new_id("t"), name=self.name or UNNAMED, cost=self.cost, played=False))
        return ThreatPrepared(name=threat.name, cost=threat.cost)


class PlayThreat(Action):
    """Put points from the budget on a new threat (`name`, `cost`) or a prepared one (`threat`)."""

    type: Literal["play_threat"]
    who = Who.GM
    needs_session = True
    name: NameOrBlank | None = None
    cost: PointsOrNone | None = None
    threat: Id | None = None

    @model_validator(mode="after")
    def _new_or_prepared(self) -> Self:
        if (self.cost is None) == (self.threat is None) or (self.threat and self.name):
            raise ValueError("Give either a cost for a new threat, or a prepared threat by itself.")
        return self

    def play(self, table: Table, actor: Seat) -> Line:
        if self.threat:
            threat = table.need(Threat, self.threat)
            table.created = threat.id
        else:
            threat = Threat(id=table.new_id("t"), name=self.name or UNNAMED, cost=self.cost or 0, played=False)
        if threat.played:
            raise NotNow("already_played", f"{threat.name} is in play already. Reinforce it instead.")
        pay(table, actor, table.put(threat.but(played=True)).account, threat.cost)
        return ThreatPlayed(name=threat.name, cost=threat.cost)


class ReinforceThreat(Action):
    """Put more of the budget on an open threat."""

    type: Literal["reinforce_threat"]
    who = Who.GM
    needs_session = True
    threat: Id
    points: Points = 1

    def play(self, table: Table, actor: Seat) -> Line:
        threat = need_open(table, self.threat)
        check_holds_points(threat)
        pay(table, actor, threat.account, self.points)
        return ThreatReinforced(name=threat.name, points=self.points)


class WithdrawThreat(Action):
    """Take a threat away, refunding the budget, or discard a prepared one."""

    type: Literal["withdraw_threat"]
    who = Who.GM
    threat: Id

    def play(self, table: Table, actor: Seat) -> Line:
        threat = table.need(Threat, self.threat)
        if not threat.played:
            table.warn(f"Discard {threat.name}?")
        refund = table.sweep(threat.account, budget(table)) if table.balance(threat.account) else 0
        table.remove(threat)
        return ThreatWithdrawn(name=threat.name, refund=refund, played=threat.played)


class OvercomeThreat(Action):
    """Split a threat's points evenly among the players dealt in, but for those `without` a share."""

    type: Literal["overcome_threat"]
    who = Who.GM
    threat: Id
    without: Ids = ()

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return bool(open_threats(table))

    def play(self, table: Table, actor: Seat) -> Line:
        for seat in self.without:
            table.glance.check_exists(Seat, seat)
        threat = need_open(table, self.threat)
        # Tension can buy a threat outside a game session, so it can be overcome there too.
        if not threat.dice:
            check_dealt_in(table, actor)
        players = [player for player in players_dealt_in(table) if player.id not in self.without]
        shares = share_out(table, threat.account, table.balance(threat.account), players)
        table.remove(threat)
        return ThreatOvercome(name=threat.name, split=shares)
