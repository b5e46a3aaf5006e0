"""Counting troops, and turning them into Size."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field, ValidationInfo

MOST_TROOPS = 1_000_000_000
FULL_SIZE = 10
LARGEST_SCALE = 5
LARGEST_SIZE = 100
MOST_ARMIES = 6
"""On one side."""
MOST_MUSTERED = MOST_ARMIES * LARGEST_SIZE
"""Reserves that each make good a side's losses can bring more in all than it may hold at once."""

_TYPED = re.compile(r"\d+|[1-9]\d{0,2}([,.'’\s])\d{3}(\1\d{3})*")


def as_typed(value: object, info: ValidationInfo) -> object:
    """People group thousands with commas, spaces or dots. The API takes only JSON integers."""
    if not (isinstance(value, str) and info.context and info.context.get("form")):
        return value
    if not _TYPED.fullmatch(value.strip()):
        raise ValueError("must be a whole number, such as 600 or 1,000")
    return "".join(str(int(digit)) for digit in value if digit.isdecimal())


Troops = Annotated[int, Field(ge=1, le=MOST_TROOPS), BeforeValidator(as_typed)]
TroopsOrNone = Annotated[int, Field(ge=0, le=MOST_TROOPS), BeforeValidator(as_typed)]
Size = Annotated[int, Field(ge=0, le=LARGEST_SIZE)]
Scale = Annotated[int, Field(ge=1, le=LARGEST_SCALE)]


def size_of(troops: int, larger_side: int, scale: int) -> int:
    """Rounded up before scaling, and in whole numbers: floats round some exact tenths the wrong way."""
    return -(-FULL_SIZE * troops // larger_side) * scale


def sizes_from(troops: tuple[int, int], scale: int) -> tuple[int, int]:
    first, second = (size_of(count, max(troops), scale) for count in troops)
    return first, second
