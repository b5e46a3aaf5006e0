"""Battle odds, worked out where they hold up no table."""

import asyncio
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from app.rules.battle.edition import Edition
from app.rules.battle.factors import Factor
from app.rules.battle.odds import Odds, Pair, battle_odds

TURN_SECONDS = 0.0005

# One thread of its own: however many ask, the database's threads stay free, and a repeated question finds the cache.
_thread = ThreadPoolExecutor(1, "battle-odds")


class _GivingWay:
    """Sleeping hands over the interpreter at once, where the event loop would otherwise wait 5 ms for each turn."""

    def __init__(self) -> None:
        self._due = 0.0

    def __call__(self) -> None:
        if time.perf_counter() >= self._due:
            time.sleep(0)
            self._due = time.perf_counter() + TURN_SECONDS


@lru_cache(maxsize=256)
def _odds(edition: Edition, sizes: Pair, factors: frozenset[tuple[Factor, int]]) -> Odds:
    return battle_odds(edition, sizes, dict(factors), _GivingWay())


async def work_out_odds(edition: Edition, sizes: Pair, factors: Mapping[Factor, int]) -> Odds:
    return await asyncio.wrap_future(_thread.submit(_odds, edition, sizes, frozenset(factors.items())))
