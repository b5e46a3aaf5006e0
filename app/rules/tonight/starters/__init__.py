"""The adventures that come with Cooltable. Each is an ordinary pack, once a game has given it heroes."""

from typing import Literal

from app.rules.tonight.starters.drowned_tower import DROWNED_TOWER
from app.rules.tonight.starters.lantern_ford import LANTERN_FORD
from app.rules.tonight.starters.starter import Starter
from app.rules.tonight.starters.tomb_of_swords import TOMB_OF_SWORDS

StarterKey = Literal["drowned_tower", "tomb_of_swords", "lantern_ford"]

STARTERS: dict[str, Starter] = {each.key: each for each in (DROWNED_TOWER, TOMB_OF_SWORDS, LANTERN_FORD)}
