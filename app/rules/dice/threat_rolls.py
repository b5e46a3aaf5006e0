"""A threat bought with tension has dice of its own to roll."""

from typing import Literal

from app.rules.action import Who
from app.rules.dice.house_rules import rank_formula
from app.rules.dice.making import Rolling
from app.rules.dice.plan import RollPlan
from app.rules.fields import Id
from app.rules.formulas.notation import MAX_DICE
from app.rules.line import Line
from app.rules.points.threats import Threat, need_open, open_threats
from app.rules.reader import Reader
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table


def threats_with_dice(table: Reader) -> list[Threat]:
    return [threat for threat in open_threats(table) if threat.dice]


def threat_plan(table: Reader, threat: Threat) -> RollPlan:
    return RollPlan(formula=rank_formula(table, min(threat.dice, MAX_DICE)), by=threat.name)


class RollThreat(Rolling):
    """Roll the dice of a threat that was bought with tension."""

    type: Literal["roll_threat"]
    who = Who.GM
    threat: Id

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return bool(threats_with_dice(table))

    def play(self, table: Table, actor: Seat) -> Line:
        threat = need_open(table, self.threat)
        if not threat.dice:
            raise NotNow("no_dice", f"{threat.name} was bought with points, so it has no dice. Use the tray.")
        return self.roll(table, actor, threat_plan(table, threat)).line
