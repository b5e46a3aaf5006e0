"""What the rules of a formula did to each die, as the classes that `faces.css` draws."""

from collections import defaultdict

from app.rules.formulas.formula import Formula, Handful
from app.rules.formulas.rolling import Die, Result


def marks_of(formula: Formula, result: Result) -> list[str]:
    """For each die in turn. Compounded dice count as one, so what happens to their sum shows on the first."""
    handfuls = {handful.position: handful for handful in formula.handfuls}
    together = defaultdict(list)
    for place, die in enumerate(result.dice):
        if not die.dropped:
            together[die.handful, die.group, place if die.group is None else None].append(place)
    marks = [_own(die, handfuls[die.handful]) for die in result.dice]
    for (position, _, _), places in together.items():
        marks[places[0]] |= _counted(handfuls[position], sum(result.dice[place].face for place in places))
    return [" ".join(name for name, marked in each.items() if marked) for each in marks]


def _own(die: Die, handful: Handful) -> dict[str, bool]:
    return {
        "hit": die.hit is True,
        "miss": die.hit is False and not die.rerolled,
        "dropped": die.dropped and not die.rerolled,
        "rerolled": die.rerolled,
        "exploded": die.exploded and not handful.compounds,
        "compounded": die.exploded and handful.compounds,
        "boosted": die.late,
    }


def _counted(handful: Handful, face: int) -> dict[str, bool]:
    in_pool = handful.worth(face) if handful.hits_on is not None else 0
    counts_as = handful.counts_as(face)
    return {"raised": counts_as > face, "lowered": counts_as < face, "cancels": in_pool < 0, "doubled": in_pool > 1}
