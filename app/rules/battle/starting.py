"""Starting a battle."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.battle.battle import running_battle
from app.rules.battle.muster import BattlePlan, begin_battle
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.seat import Seat
from app.rules.table import Table


class StartBattle(BattlePlan, Action):
    """Start a battle, in the edition of the table's dice. `die` and `target` are for the dice pool edition."""

    type: Literal["start_battle"]
    who = Who.GM

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return running_battle(table) is None

    def play(self, table: Table, actor: Seat) -> Line:
        return begin_battle(table, self)
