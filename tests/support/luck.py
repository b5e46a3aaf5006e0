"""The same dice in every run for each table of a forked server. DICE_SEED gives other luck."""

import os

from app.play.open_table import OpenTable
from tests.rules.tabletop import LoadedDice


def seed_every_table():
    open_table = OpenTable.__init__

    def with_its_own_dice(table, state, store, dice, clock):
        open_table(table, state, store, LoadedDice(f"{os.environ.get('DICE_SEED', '1')} {state.revision}"), clock)

    OpenTable.__init__ = with_its_own_dice
