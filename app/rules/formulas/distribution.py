"""The exact distribution of a formula, by icepool. Each piece of work is priced before it is done."""

import operator
from collections import Counter
from collections.abc import Callable
from functools import reduce
from threading import Lock
from typing import TypeAlias

import icepool  # type: ignore[import-untyped]
from icepool.evaluator import SumEvaluator  # type: ignore[import-untyped]

from app.rules.formulas.formula import MAX_EXPLOSIONS, Handful, Minus, Part, Product, Sum

Spread: TypeAlias = icepool.Die[int]

# Prices are in pairs of outcomes combined, and were fitted to timings of icepool.
_PER_DIE_MADE = 60
_PER_OUTCOME = 8
_PER_POOL_BRANCH = 40
_BITS_SQUARED_PER_PAIR = 100_000

# icepool's pools share caches that are not safe between threads.
_POOLS = Lock()


class TooCostly(Exception):
    pass


class Allowance:
    """Work left to spend. It counts operations and not time, so a formula gets one answer on every machine."""

    def __init__(self, work: int) -> None:
        self.left = work

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise TooCostly

    def spread(self, part: Part) -> Spread:
        match part:
            case Handful():
                return self._kept(part) if part.keep else self._summed(self._one_die(part), part.count)
            case Minus(inner):
                return self._combined(self.spread(inner), self.spread(-1), operator.mul)
            case Sum(parts):
                return reduce(lambda a, b: self._combined(a, b, operator.add), map(self.spread, parts))
            case Product(parts):
                return reduce(lambda a, b: self._combined(a, b, operator.mul), map(self.spread, parts))
        return self._made(Counter([part]))

    def _made(self, ways: Counter[int]) -> Spread:
        self.spend(_PER_DIE_MADE + _PER_OUTCOME * len(ways))
        return icepool.Die(ways)

    def _combined(self, a: Spread, b: Spread, how: Callable[[int, int], int]) -> Spread:
        pairs = len(a) * len(b)
        span = a.max_outcome() - a.min_outcome() + b.max_outcome() - b.min_outcome() + 1
        outcomes = min(pairs, span) if how is operator.add else pairs
        long_numbers = a.denominator().bit_length() * b.denominator().bit_length() // _BITS_SQUARED_PER_PAIR
        self.spend(_PER_DIE_MADE + pairs * (1 + long_numbers) + _PER_OUTCOME * outcomes)
        return a.binary_operator(b, how)

    def _summed(self, die: Spread, count: int) -> Spread:
        return reduce(lambda a, b: self._combined(a, b, operator.add), [die] * count)

    def _one_die(self, handful: Handful) -> Spread:
        """One die, with all that it explodes into."""
        depth = MAX_EXPLOSIONS if handful.explodes else 0
        self.spend(2 * handful.sides * (depth + 1))
        top = handful.worth(handful.faces[-1])
        ways = Counter({top * (depth + 1): 1})
        for explosions in range(depth + 1):
            weight = handful.sides ** (depth - explosions)
            for face in handful.faces[:-1]:
                ways[top * explosions + handful.worth(face)] += weight
        return self._made(ways)

    def _kept(self, handful: Handful) -> Spread:
        if handful.explodes:
            return self._kept_after_exploding(handful)
        return self._best(handful, handful.faces, handful.count, handful.kept_of(handful.count))

    def _best(self, handful: Handful, faces: range, rolled: int, kept: int) -> Spread:
        """What the `kept` dice are worth, of `rolled` dice with these `faces`."""
        assert handful.keep
        if not kept:
            return self.spread(0)
        self.spend(len(faces))
        die = self._made(Counter(map(handful.worth, faces)))
        if kept == 1:
            self.spend(_PER_DIE_MADE + len(die) * (2 * _PER_OUTCOME + rolled // 4))
            return die.highest(rolled) if handful.keep.highest else die.lowest(rolled)
        branches, sums = len(die) * (kept + 1) ** 2 // 2, len(die) * kept
        self.spend(rolled * len(die) * (_PER_POOL_BRANCH + sums // 2) + branches * (_PER_POOL_BRANCH + sums * 2 // 3))
        with _POOLS:
            pool = die.pool(rolled)
            chosen = pool.highest(kept) if handful.keep.highest else pool.lowest(kept)
            # The shared evaluator and the pools would remember every formula ever asked about.
            total: Spread = SumEvaluator().evaluate(chosen)
            icepool.Pool.clear_cache()
        return total

    def _kept_after_exploding(self, handful: Handful) -> Spread:
        """Whatever explodes, the table ends up holding some top faces and some lesser ones."""
        assert handful.keep
        cases: Counter[tuple[int, int, int]] = Counter()
        for (tops, lesser), ways in self._tops_and_lesser(handful).items():
            kept = handful.kept_of(tops + lesser)
            kept_tops = min(tops, kept) if handful.keep.highest else max(0, kept - lesser)
            cases[kept_tops, lesser, kept - kept_tops] += ways
        bests = {(lesser, kept) for _, lesser, kept in cases}
        rests = {(lesser, kept): self._best(handful, handful.faces[:-1], lesser, kept) for lesser, kept in bests}
        top, scale = handful.worth(handful.faces[-1]), (handful.sides - 1) ** handful.count
        totals: Counter[int] = Counter()
        for (kept_tops, lesser, kept), ways in cases.items():
            rest = rests[lesser, kept]
            self.spend(_PER_OUTCOME * len(rest))
            for worth, quantity in rest.items():
                totals[kept_tops * top + worth] += ways * quantity * scale // rest.denominator()
        return self._made(totals)

    def _tops_and_lesser(self, handful: Handful) -> dict[tuple[int, int], int]:
        # Packed into one number so that icepool can add them up: a top face is worth more than every lesser die.
        top = handful.count + 1
        ways = Counter({top * (MAX_EXPLOSIONS + 1): 1})
        for explosions in range(MAX_EXPLOSIONS + 1):
            ways[top * explosions + 1] = (handful.sides - 1) * handful.sides ** (MAX_EXPLOSIONS - explosions)
        packed = self._summed(self._made(ways), handful.count)
        return {divmod(outcome, top): quantity for outcome, quantity in packed.items()}
