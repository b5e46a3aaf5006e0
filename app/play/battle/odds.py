"""Battle odds, worked out where they hold up no table."""

from collections.abc import Mapping
from functools import lru_cache

from app.giving_way import give_way
from app.play.turns import Turns
from app.rules.battle.edition import Edition
from app.rules.battle.factors import Factor
from app.rules.battle.odds import Odds, Pair, battle_odds, check_odds_are_given

_TURNS = Turns("battle-odds")


@lru_cache(maxsize=256)
def _odds(edition: Edition, sizes: Pair, factors: frozenset[tuple[Factor, int]]) -> Odds:
    return battle_odds(edition, sizes, dict(factors), give_way)


async def work_out_odds(code: str, edition: Edition, sizes: Pair, factors: Mapping[Factor, int]) -> Odds:
    check_odds_are_given(sizes)
    return await _TURNS.run(code, _odds, edition, sizes, frozenset(factors.items()))
