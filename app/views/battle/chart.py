"""Figures over time, as places in an SVG. They are percentages, so that the plot stretches and its labels do not."""

from collections.abc import Sequence
from itertools import count
from math import ceil

from app.views.look import view

MOST_LABELS = 10
"""Short ones, as many as fit across a phone."""
MOST_RULES = 5


@view
class Point:
    x: float
    y: float
    marked: bool


@view
class Chart:
    labels: tuple[tuple[str, float], ...]
    """Each with its distance from the left."""
    rules: tuple[tuple[str, float], ...]
    """Each a figure, and the distance of its line from the top."""
    lines: tuple[tuple[Point, ...], ...]


def _short(figure: int) -> str:
    for unit, letter in ((10**9, "B"), (10**6, "M"), (10**3, "k")):
        if figure >= unit:
            return f"{figure / unit:g}{letter}"
    return str(figure)


def chart(moments: Sequence[tuple[str, Sequence[int | None]]], most_labels: int = MOST_LABELS) -> Chart:
    """Each moment has a label, and a figure for each line. `None` leaves that line without a point there."""
    highest = max([1, *(figure or 0 for _, figures in moments for figure in figures)])
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step: int = next(step for step in steps if step * MOST_RULES >= highest)
    top, last, every = ceil(highest / step) * step, len(moments) - 1, ceil(len(moments) / most_labels)

    def x(at: int) -> float:
        return round(100 * at / last, 2) if last else 50

    def y(figure: int) -> float:
        return round(100 - 100 * figure / top, 2)

    labelled = {at for at in range(len(moments)) if at == last or (at % every == 0 and last - at >= every)}
    return Chart(
        labels=tuple((moments[at][0], x(at)) for at in sorted(labelled)),
        rules=tuple((_short(figure), y(figure)) for figure in range(0, top + 1, step)),
        lines=tuple(
            tuple(Point(x(at), y(figure), at in labelled) for at, figure in enumerate(line) if figure is not None)
            for line in zip(*(figures for _, figures in moments), strict=True)
        ),
    )
