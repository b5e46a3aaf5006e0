"""The kinds of value that players type, each with its limit."""

import re
import unicodedata
from collections.abc import Hashable
from hashlib import sha256
from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field, StringConstraints

from app.rules.refusal import BadValue

LONGEST_NAME = 60
LONGEST_TEXT = 2000
MOST_POINTS = 999

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")

Item = TypeVar("Item", bound=Hashable)


def storable(text: str) -> str:
    """Postgres stores neither NUL nor half a surrogate pair, so no database is given one."""
    if _UNSTORABLE.search(text):
        raise BadValue("holds a character that cannot be stored", "type it again")
    return text


def _readable(name: str) -> str:
    categories = {unicodedata.category(letter) for letter in name}
    if categories & {"Cc", "Zl", "Zp"}:
        raise ValueError("must be one line of ordinary characters")
    if name and categories <= {"Cf", "Zs", "Mn"}:
        raise ValueError("needs at least one character that shows")
    return name


def distinct(items: tuple[Item, ...]) -> tuple[Item, ...]:
    if len(set(items)) < len(items):
        raise ValueError("names the same thing twice")
    return items


def folded(name: str) -> str:
    """What two names share when a person would call them the same name."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def name_key(name: str) -> str:
    """Stands for a name in an id or an account, which hold no spaces or quotes. Names that fold alike share one."""
    return sha256(folded(name).encode()).hexdigest()[:16]


_Storable = AfterValidator(storable)
_Readable = AfterValidator(_readable)

Id = Annotated[str, StringConstraints(min_length=1, max_length=200), _Storable]
Ids = Annotated[tuple[Id, ...], Field(max_length=100), AfterValidator(distinct)]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME), _Storable, _Readable
]
NameOrBlank = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME), _Storable, _Readable]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TEXT), _Storable]
TextOrBlank = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_TEXT), _Storable]
Points = Annotated[int, Field(ge=1, le=MOST_POINTS)]
PointsOrNone = Annotated[int, Field(ge=0, le=MOST_POINTS)]
