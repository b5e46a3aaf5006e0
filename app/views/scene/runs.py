"""A line's words for the GM, cut into runs: plain, highlighted, dice that roll, or a difficulty to ask for."""

from collections.abc import Iterable, Iterator

from app.rules.scene.difficulties import difficulties_in
from app.rules.scene.line_rolls import dice_written, rolls_to_hit
from app.rules.scene.notes.note_line import NoteLine
from app.views.look import view


@view
class Run:
    text: str
    marked: bool = False
    formula: str = ""
    goal: int | None = None
    test: str = ""
    """What the `goal` is for, where the line names it."""


def _split(text: str, parts: list[str]) -> Iterator[Run]:
    marked, at = [], 0
    for turn, part in enumerate(parts):
        if turn % 2:
            marked.append((at, at + len(part), Run(part, marked=True)))
        at += len(part)
    dice = [(each.start, each.end, Run(each.text, formula=each.text)) for each in dice_written(text)]
    # The `+d` of `d8+d6` is no highlight.
    marked = [each for each in marked if all(each[1] <= start or end <= each[0] for start, end, _ in dice)]
    goals = [
        (start, end, Run(text[start:end], goal=goal, test=test)) for start, end, goal, test in difficulties_in(text)
    ]
    at = 0
    for start, end, run in sorted([*marked, *dice, *goals], key=lambda each: each[0]):
        if start >= at:
            yield from (Run(text[at:start]), run)
            at = end
    yield Run(text[at:])


def runs_of(parts: list[str]) -> tuple[Run, ...]:
    """Every second one of `parts` is a highlighted word."""
    return tuple(run for run in _split("".join(parts), parts) if run.text)


def other_rolls(note_line: NoteLine, conditions: Iterable[str]) -> tuple[Run, ...]:
    """Those with no place among the line's words."""
    to_hit = (Run(f"{each.attack} {each.formula}", formula=each.formula) for each in rolls_to_hit(note_line))
    dice = (Run(each.text, formula=each.text) for condition in conditions for each in dice_written(condition))
    return tuple(dict.fromkeys((*to_hit, *dice)))
