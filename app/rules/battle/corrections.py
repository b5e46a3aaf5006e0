"""The GM puts a running battle right, in the open."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.battle.battle import FIGHTING, Battle, factor_name, running_battle
from app.rules.battle.ending import stop_fighting
from app.rules.battle.factors import SIDES, Factor, Side
from app.rules.battle.orders import Revealed, clear_orders, reveal_if_ready
from app.rules.battle.roll import check_no_casualties_rolled
from app.rules.battle.troops import Size
from app.rules.fields import Id
from app.rules.line import Line
from app.rules.points.threats import need_open
from app.rules.reader import Reader
from app.rules.seat import Seat
from app.rules.table import Table


class SizeCorrected(Line):
    logged_as = "correct_size"

    army: str
    was: int
    size: int
    outcome: str = ""

    def text(self) -> str:
        text = f"The GM corrected the Size of {self.army} from {self.was} to {self.size}"
        return f"{text}. {self.outcome}" if self.outcome else text


class FactorCorrected(Line):
    logged_as = "correct_factor"

    factor: str
    army: str
    supplier: str
    revealed: Revealed | None

    def text(self) -> str:
        text = f"The GM gave {self.factor} to {self.army}" if self.army else f"The GM made {self.factor} neutral"
        text += f", supplied by {self.supplier}" if self.supplier else ""
        return f"{text}. Orders revealed. {self.revealed.text()}" if self.revealed else text


class CommanderSet(Line):
    logged_as = "set_commander"
    says = "{name} took command of {army}"

    name: str
    army: str


class ThreatTied(Line):
    logged_as = "tie_threat"

    threat: str

    def text(self) -> str:
        return f"The battle is now for {self.threat}" if self.threat else "The battle is no longer tied to a threat"


class Correction(Action):
    who = Who.GM
    battle: Id

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return running_battle(table) is not None

    def running(self, table: Reader) -> Battle:
        battle = table.need(Battle, self.battle)
        battle.check_phase(*FIGHTING, "casualties")
        return battle


class CorrectSize(Correction):
    """Set a side's Size. At 0 the fighting ends; its starting Size is this or all it mustered, whichever is more."""

    type: Literal["correct_size"]
    side: Side
    size: Size

    def play(self, table: Table, actor: Seat) -> Line:
        battle = self.running(table)
        check_no_casualties_rolled(table, battle)
        force = battle.forces[self.side]
        battle = battle.with_side(self.side, force.corrected_to(self.size, battle.opening_sizes[self.side]))
        line = SizeCorrected(army=force.name, was=force.size, size=self.size)
        if force.size and self.size:
            table.put(battle)
            return line
        if battle.phase in FIGHTING:
            table.warn(f"Size 0 is a defeat for {force.name}, and ends the fighting.")
        return line.but(outcome=stop_fighting(table, battle).outcome)


class CorrectFactor(Correction):
    """Give a factor to a side, or with none make it neutral. A side whose Strength changes gives its orders again."""

    type: Literal["correct_factor"]
    factor: Factor
    side: Side | None = None
    supplier: Id | None = None

    def play(self, table: Table, actor: Seat) -> Line:
        supplier = table.need(Seat, self.supplier) if self.supplier and self.side is not None else None
        before = self.running(table)
        battle = table.put(before.with_factor(self.factor, self.side, supplier.id if supplier else None))
        clear_orders(table, *(side for side in SIDES if battle.strengths[side] != before.strengths[side]))
        return FactorCorrected(
            factor=factor_name(battle.edition, self.factor),
            army="" if self.side is None else battle.forces[self.side].name,
            supplier=supplier.name if supplier else "",
            revealed=reveal_if_ready(table, battle),
        )


class SetCommander(Correction):
    """Hand a side to another seat. Its secret orders are cleared, unseen."""

    type: Literal["set_commander"]
    side: Side
    seat: Id

    def play(self, table: Table, actor: Seat) -> Line | None:
        seat = table.need(Seat, self.seat)
        battle = self.running(table)
        if battle.forces[self.side].commander == seat.id:
            return None
        clear_orders(table, self.side)
        table.put(battle.with_commander(self.side, seat))
        return CommanderSet(name=seat.name, army=battle.forces[self.side].name)


class TieThreat(Correction):
    """Tie the battle to an open threat, which the GM is offered to pay out afterwards. With none, untie it."""

    type: Literal["tie_threat"]
    threat: Id | None = None

    def play(self, table: Table, actor: Seat) -> Line:
        table.check_exists(Battle, self.battle)
        name = need_open(table, self.threat).name if self.threat else ""
        table.put(self.running(table).but(threat=self.threat))
        return ThreatTied(threat=name)
