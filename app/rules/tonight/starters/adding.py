"""Adding a starter to a table that is already running."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.line import Line
from app.rules.packs.adding import add_pack
from app.rules.scene.starters import OFFERED, Offer
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.tonight.starters import STARTERS, StarterKey


class AddStarter(Action):
    """Add one of the packs that come with Cooltable, with its ready-made heroes for each game that needs no book."""

    type: Literal["add_starter"]
    who = Who.GM
    slow = True
    starter: StarterKey

    def play(self, table: Table, actor: Seat) -> Line:
        return add_pack(table, STARTERS[self.starter].pack())


OFFERED.extend(Offer("add_starter", each.key, each.title, each.blurb) for each in STARTERS.values())
