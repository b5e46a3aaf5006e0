"""Numbering foes, so that two of one name are told apart."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count, islice

from app.rules.fields import LONGEST_NAME, folded

_NUMBERED = re.compile(r"(.+?) ([0-9]{1,4})")


def stem_of(name: str) -> str:
    """Without its number."""
    return numbered[1] if (numbered := _NUMBERED.fullmatch(name)) else name


def _free_names(stem: str, taken: set[str]) -> Iterator[str]:
    """They go on from the highest number there. One with no number counts as the first."""
    numbered = (_NUMBERED.fullmatch(name) for name in taken)
    numbers = [int(each[2]) for each in numbered if each and each[1] == folded(stem)]
    for number in count(max([*numbers, int(folded(stem) in taken)]) + 1):
        name = f"{stem[: LONGEST_NAME - len(f' {number}')].rstrip()} {number}"
        if folded(name) not in taken:
            yield name


def new_names(name: str, how_many: int, others: Iterable[str]) -> list[str]:
    """One alone keeps its name, unless another has it or is numbered after it."""
    taken = set(map(folded, others))
    if folded(name) in taken:
        name = stem_of(name)
    elif how_many == 1 and folded(name) not in map(stem_of, taken):
        return [name]
    return list(islice(_free_names(name, taken), how_many))


@lru_cache(maxsize=256)
def told_apart(names: tuple[str, ...]) -> tuple[str, ...]:
    """The same names, with a number for each that repeats an earlier one."""
    taken, seen, apart = set(map(folded, names)), set(), []
    for name in names:
        free = next(_free_names(stem_of(name), taken)) if folded(name) in seen else name
        seen.add(folded(free))
        taken.add(folded(free))
        apart.append(free)
    return tuple(apart)
