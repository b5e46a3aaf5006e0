"""Exact odds for standing orders: each side repeats one split to the end, with no missions and no boosts.

They take only Sizes and factors, so they cannot depend on orders that are still secret.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from app.rules.battle.edition import Edition
from app.rules.battle.factors import FACTORS, SIDES, Factor, enemy_of, strengths_from
from app.rules.refusal import NotNow

ODDS_UP_TO = 50
"""The work grows with the product of the Sizes."""

Pair = tuple[int, int]
Pause = Callable[[], object]
"""Called several times a millisecond, so that whoever asks can let other work run."""


class Fate(NamedTuple):
    win: tuple[float, float]
    ruin: float
    rounds: float


@dataclass(frozen=True, slots=True)
class Plan:
    offence: Pair
    win: tuple[float, float]
    ruin: float
    rounds: float
    """The mean."""


@dataclass(frozen=True, slots=True)
class Guarantee:
    """A side's best standing order, and its chance of winning against the worst reply."""

    offence: int
    chance: float


@dataclass(frozen=True, slots=True)
class Stake:
    """Each side's guaranteed chance if it held this factor, and if the enemy did."""

    factor: Factor
    holder: int | None
    won: tuple[float, float]
    lost: tuple[float, float]


@dataclass(frozen=True, slots=True)
class Odds:
    sizes: Pair
    strengths: Pair
    plans: tuple[Plan, ...]
    guaranteed: tuple[Guarantee, Guarantee]
    factors: tuple[Stake, ...]


def check_odds_are_given(sizes: Pair) -> None:
    if max(sizes) > ODDS_UP_TO:
        raise NotNow("too_large", f"The odds are not worked out above Size {ODDS_UP_TO}. Look again after some losses.")


def _losses(edition: Edition, edges: Pair) -> dict[Pair, float]:
    """The chance of each pair of losses in one round. An edge is a side's offence less the enemy's defence."""
    blows: list[dict[Pair, float]] = [defaultdict(float), defaultdict(float)]
    for side, edge in enumerate(edges):
        for throw, chance in edition.chaos_chances().items():
            blow = edition.blow(throw, max(edge, 0), max(-edge, 0))
            blows[side][blow.damage, blow.own_loss] += chance
    losses: dict[Pair, float] = defaultdict(float)
    for (first, first_chance), (second, second_chance) in product(blows[0].items(), blows[1].items()):
        losses[second[0] + first[1], first[0] + second[1]] += first_chance * second_chance
    return losses


def _fight(losses: Mapping[Pair, float], sizes: Pair, pause: Pause) -> Fate:
    """Sizes only fall, so one pass finds the chance of ever standing at each pair of them."""
    # Summed, since 1 less the chance of a quiet round would lose its digits when nearly every round is quiet.
    bloody = sum(chance for loss, chance in losses.items() if any(loss))
    worst = max(max(loss) for loss in losses)
    width = sizes[1] + worst
    steps = [(loss[0] * width + loss[1], chance / bloody) for loss, chance in losses.items() if any(loss)]
    # Indexed by the Size lost so far: a row for the first side's, a column for the second's.
    reached = [0.0] * ((sizes[0] + worst) * width)
    reached[0] = 1.0
    for row in range(sizes[0]):
        pause()
        for at in range(row * width, row * width + sizes[1]):
            if here := reached[at]:
                for step, chance in steps:
                    reached[at + step] += here * chance
    rows = [reached[start : start + width] for start in range(0, len(reached), width)]
    standing, fallen = rows[: sizes[0]], rows[sizes[0] :]
    return Fate(
        win=(sum(sum(row[sizes[1] :]) for row in standing), sum(sum(row[: sizes[1]]) for row in fallen)),
        ruin=sum(sum(row[sizes[1] :]) for row in fallen),
        rounds=sum(sum(row[: sizes[1]]) for row in standing) / bloody,
    )


def _guarantee(plans: tuple[Plan, ...], side: int) -> Guarantee:
    worst: dict[int, float] = {}
    for plan in plans:
        worst[plan.offence[side]] = min(plan.win[side], worst.get(plan.offence[side], 1.0))
    return Guarantee(*max(worst.items(), key=lambda item: item[1]))


def battle_odds(edition: Edition, sizes: Pair, factors: Mapping[Factor, int], pause: Pause = lambda: None) -> Odds:
    fates: dict[Pair, Fate] = {}

    def plan(offence: Pair, strengths: Pair) -> Plan:
        edges = (sum(offence) - strengths[1], sum(offence) - strengths[0])
        if edges not in fates:
            fates[edges] = _fight(_losses(edition, edges), sizes, pause)
        return Plan(offence, *fates[edges])

    def plans(held: Mapping[Factor, int]) -> tuple[Plan, ...]:
        strengths = strengths_from(held)
        return tuple(plan(offence, strengths) for offence in product(range(strengths[0] + 1), range(strengths[1] + 1)))

    def stake(factor: Factor) -> Stake:
        held_by = [plans({**factors, factor: side}) for side in SIDES]
        won = [_guarantee(held_by[side], side).chance for side in SIDES]
        lost = [_guarantee(held_by[enemy_of(side)], side).chance for side in SIDES]
        return Stake(factor, factors.get(factor), (won[0], won[1]), (lost[0], lost[1]))

    now = plans(factors)
    guaranteed = (_guarantee(now, 0), _guarantee(now, 1))
    return Odds(sizes, strengths_from(factors), now, guaranteed, tuple(map(stake, FACTORS)))
