"""The exact distribution of a formula, by icepool. Each piece of work is priced before it is done."""

import operator
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache, reduce
from itertools import groupby
from math import lcm, prod
from threading import Lock
from typing import NamedTuple, TypeAlias

import icepool  # type: ignore[import-untyped]
from icepool.evaluator import SumEvaluator  # type: ignore[import-untyped]

from app.rules.formulas.formula import MAX_EXPLOSIONS, Best, Handful, Minus, Part, Product, Quotient, Sum

Spread: TypeAlias = icepool.Die[int]

# Prices are in pairs of outcomes combined, and were fitted to timings of icepool.
_PER_DIE_MADE = 60
_PER_OUTCOME = 8
_PER_POOL = 300
_PER_POOL_BRANCH = 40
_BITS_SQUARED_PER_POOL = 1_000_000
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
                return self._kept(part) if part.keep else self._summed(self.one_die(part), part.count)
            case Minus(inner):
                return self._combined(self.spread(inner), self.spread(-1), operator.mul)
            case Sum(parts):
                return reduce(lambda a, b: self._combined(a, b, operator.add), map(self.spread, parts))
            case Product(parts):
                return reduce(lambda a, b: self._combined(a, b, operator.mul), map(self.spread, parts))
            case Quotient(inner, by):
                return self._divided(self.spread(inner), by)
            case Best(parts, highest):
                return reduce(lambda a, b: self._better(a, b, highest), map(self.spread, parts))
        return self._made(Counter([part]))

    def _made(self, ways: Counter[int]) -> Spread:
        self.spend(_PER_DIE_MADE + _PER_OUTCOME * len(ways))
        return icepool.Die(ways)

    def _combined(self, a: Spread, b: Spread, how: Callable[[int, int], int]) -> Spread:
        pairs = len(a) * len(b)
        span = a.max_outcome() - a.min_outcome() + b.max_outcome() - b.min_outcome() + 1
        outcomes = min(pairs, span) if how is operator.add else pairs
        self.spend(_PER_DIE_MADE + pairs * (1 + _long_numbers(a, b)) + _PER_OUTCOME * outcomes)
        return a.binary_operator(b, how)

    def _summed(self, die: Spread, count: int) -> Spread:
        return reduce(lambda a, b: self._combined(a, b, operator.add), [die] * count)

    def _divided(self, spread: Spread, by: int) -> Spread:
        self.spend(len(spread))
        return self._made(_mapped(spread.items(), lambda total: total // by))

    def _better(self, a: Spread, b: Spread, highest: bool) -> Spread:
        """The ways for both to be no better than a total, less the ways for both to be worse."""
        self.spend((len(a) + len(b)) * (3 + _long_numbers(a, b)))
        of_a, of_b = dict(a.items()), dict(b.items())
        ways: Counter[int] = Counter()
        up_to_a = up_to_b = 0
        for total in sorted(of_a.keys() | of_b.keys(), reverse=not highest):
            worse = up_to_a * up_to_b
            up_to_a, up_to_b = up_to_a + of_a.get(total, 0), up_to_b + of_b.get(total, 0)
            ways[total] = up_to_a * up_to_b - worse
        return self._made(+ways)

    def _first(self, handful: Handful) -> Counter[int]:
        self.spend(len(handful.faces))
        return first_faces(handful)

    def one_die(self, handful: Handful) -> Spread:
        """What one die is worth, with all that it explodes into."""
        if handful.compounds:
            return self._made(_mapped(self._compounded(handful).items(), handful.worth))
        return self._made(self._chain(handful, self._first(handful), lambda face, _: handful.worth(face)))

    def _compounded(self, handful: Handful) -> Counter[int]:
        sums = self._chain(handful, self._first(handful), lambda face, _: face)
        self.spend(2 * len(sums))
        return sums

    def _chain(self, handful: Handful, first: Counter[int], worth: Callable[[int, bool], int]) -> Counter[int]:
        """The sum of `worth(face, is_first)` over one die and its explosions."""
        depth = MAX_EXPLOSIONS if handful.explodes else 0
        exploding = handful.exploding_faces

        def split(faces: Counter[int], is_first: bool) -> tuple[Counter[int], Counter[int]]:
            self.spend(2 * len(faces))
            stops: Counter[int] = Counter()
            goes: Counter[int] = Counter()
            for face, ways in faces.items():
                (goes if face in exploding else stops)[worth(face, is_first)] += ways
            return stops, goes

        stops, going = split(first, True)
        if not depth:
            return stops
        sides = len(handful.faces)
        ended = Counter({total: ways * sides**depth for total, ways in stops.items()})
        stops, goes = split(Counter(handful.faces), False)
        for left in reversed(range(depth)):
            self.spend(2 * len(going) * (len(stops) + len(goes)))
            _add_sums(ended, going, stops, sides**left)
            going = _add_sums(Counter(), going, goes, 1)
        return ended + going

    def _kept(self, handful: Handful) -> Spread:
        if handful.explodes and not handful.compounds:
            return self._kept_after_exploding(handful)
        faces = self._compounded(handful) if handful.compounds else self._first(handful)
        return self._best(handful, [(faces, handful.count)], handful.kept_of(handful.count))

    def _best(self, handful: Handful, thrown: list[tuple[Counter[int], int]], kept: int) -> Spread:
        """What the `kept` dice are worth. `thrown` has each sort of die's faces, and how many there are of it."""
        assert handful.keep
        if not kept:
            return self.spread(0)
        thrown = [(faces, count) for faces, count in thrown if count]
        self.spend(2 * sum(len(faces) for faces, _ in thrown))
        # Dice are kept by face and not by worth, but neighbouring faces of one worth need not be told apart.
        in_order = sorted({face for faces, _ in thrown for face in faces})
        runs = [(worth, list(run)) for worth, run in groupby(in_order, handful.worth)]
        worths = [worth for worth, _ in runs]
        ranks = {face: rank for rank, (_, run) in enumerate(runs) for face in run}
        if len(runs) == 1:
            return self.spread(worths[0] * kept)
        dice = [(self._made(_mapped(faces.items(), ranks.__getitem__)), count) for faces, count in thrown]
        if kept == 1:
            return self._made(_mapped(self._one_of(dice, handful.keep.highest).items(), worths.__getitem__))
        rolled, mixing = sum(count for _, count in dice), prod(sorted(count + 1 for _, count in dice)[:-1]) ** 2
        branches, sums = len(runs) * (kept + 1) ** 2 // 2, max(len(runs), max(worths) - min(worths)) * kept
        work = rolled * len(runs) * (_PER_POOL_BRANCH + sums // 2) + branches * (_PER_POOL_BRANCH + sums * 2 // 3)
        bits = sum(die.denominator().bit_length() * count for die, count in dice)
        self.spend(_PER_POOL + work * mixing * (1 + bits**2 // _BITS_SQUARED_PER_POOL))
        with _POOLS:
            pool = icepool.Pool([die for die, count in dice for _ in range(count)])
            chosen = pool.highest(kept) if handful.keep.highest else pool.lowest(kept)
            # The shared evaluator and the pools would remember every formula ever asked about.
            total: Spread = SumEvaluator(dict(enumerate(worths))).evaluate(chosen)
            icepool.Pool.clear_cache()
        return total

    def _one_of(self, dice: list[tuple[Spread, int]], highest: bool) -> Spread:
        for die, count in dice:
            long_numbers = (die.denominator().bit_length() * count) ** 2 // _BITS_SQUARED_PER_POOL
            self.spend(_PER_DIE_MADE + len(die) * (2 * _PER_OUTCOME + count // 4 + long_numbers))
        bests = (die.highest(count) if highest else die.lowest(count) for die, count in dice)
        return reduce(lambda a, b: self._better(a, b, highest), bests)

    def _kept_after_exploding(self, handful: Handful) -> Spread:
        """Whatever explodes, the table ends up holding some top faces, which explode, and some lesser ones."""
        assert handful.keep
        first, exploding = self._first(handful), handful.exploding_faces
        tops, lessers = _Sort(first, exploding), _Sort(first, range(handful.faces[0], exploding[0]))
        cases: Counter[tuple[_Share, _Share]] = Counter()
        for (top, lesser, first_tops), ways in self._tops_and_lesser(handful, first, tops.uneven or lessers.uneven):
            kept = handful.kept_of(top + lesser)
            kept_tops = min(top, kept) if handful.keep.highest else max(0, kept - lesser)
            of_lessers = lessers.share(lesser, handful.count - first_tops, kept - kept_tops)
            cases[tops.share(top, first_tops, kept_tops), of_lessers] += ways

        @cache
        def best(sort: _Sort, share: _Share) -> Spread:
            return self._best(handful, [(sort.first, share.first), (sort.later, share.later)], share.kept)

        spreads = [(best(tops, high), best(lessers, low), ways) for (high, low), ways in cases.items()]
        scale = lcm(*{high.denominator() * low.denominator() for high, low, _ in spreads})
        totals: Counter[int] = Counter()
        for high, low, ways in spreads:
            long_numbers = scale.bit_length() * ways.bit_length() // _BITS_SQUARED_PER_POOL
            self.spend(len(high) * len(low) * (_PER_OUTCOME + long_numbers))
            _add_sums(totals, high, low, ways * scale // (high.denominator() * low.denominator()))
        return self._made(totals)

    def _tops_and_lesser(
        self, handful: Handful, first: Counter[int], apart: bool
    ) -> list[tuple[tuple[int, int, int], int]]:
        """How many top faces lie there, how many lesser and, if they are told `apart`, how many tops came first."""
        # Packed into one number so that icepool can add them up. Only the count of tops can pass that of the dice.
        base, exploding = handful.count + 1, handful.exploding_faces
        top = base**2 if apart else base

        def packed(face: int, is_first: bool) -> int:
            return top + base * (apart and is_first) if face in exploding else 1

        counts = self._summed(self._made(self._chain(handful, first, packed)), handful.count)
        return [((each // top, each % base, each % top // base), ways) for each, ways in counts.items()]


class _Share(NamedTuple):
    """Some dice of one sort: those thrown first, those that explosions added, and how many of them all are kept."""

    first: int
    later: int
    kept: int


class _Sort:
    """The top faces, or the lesser. A reroll makes them `uneven` on the dice thrown first, but not on later ones."""

    def __init__(self, first: Counter[int], faces: range) -> None:
        self.first = Counter({face: first[face] for face in faces if first[face]})
        self.later = Counter(faces)
        self.uneven = len({first[face] for face in faces}) > 1

    def share(self, dice: int, first: int, kept: int) -> _Share:
        if not kept:
            return _Share(0, 0, 0)
        return _Share(first, dice - first, kept) if self.uneven else _Share(0, dice, kept)


def first_faces(handful: Handful) -> Counter[int]:
    """The ways in which a die can show each face once its rerolls are over."""
    faces = handful.faces
    again = set(handful.reroll.faces if handful.reroll else ())
    if handful.reroll and handful.reroll.once:
        return Counter({face: len(again) + len(faces) * (face not in again) for face in faces})
    return Counter(face for face in faces if face not in again)


def _long_numbers(a: Spread, b: Spread) -> int:
    bits: int = a.denominator().bit_length() * b.denominator().bit_length()
    return bits // _BITS_SQUARED_PER_PAIR


def _mapped(ways: Iterable[tuple[int, int]], change: Callable[[int], int]) -> Counter[int]:
    changed: Counter[int] = Counter()
    for outcome, quantity in ways:
        changed[change(outcome)] += quantity
    return changed


def _add_sums(into: Counter[int], a: Mapping[int, int], b: Mapping[int, int], weight: int) -> Counter[int]:
    for one, ways in a.items():
        weighted = ways * weight
        for other, other_ways in b.items():
            into[one + other] += weighted * other_ways
    return into
