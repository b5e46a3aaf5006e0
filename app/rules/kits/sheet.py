"""What is written on a sheet, or answered before a roll: numbers, texts and lists, each under a key."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from app.rules.fields import LONGEST_NAME, NameOrBlank, TextOrBlank, storable
from app.rules.record import Value

MOST_NUMBER = 999
LONGEST_VALUE = 200

BoxKey = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME), AfterValidator(storable)]
Whole = Annotated[int, Field(ge=-MOST_NUMBER, le=MOST_NUMBER)]
Short = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_VALUE), AfterValidator(storable)]


def _as_text(value: object) -> object:
    """A program may well send a stat's value as a number."""
    return str(value) if type(value) is int else value


class Item(Value):
    """One line of a list, such as a skill and its rating. A wholly blank one is dropped."""

    name: NameOrBlank = ""
    value: Annotated[Short, BeforeValidator(_as_text)] = ""
    damage: Short = Field("", exclude_if=lambda damage: not damage, description="Only for a roll that does damage.")

    @property
    def is_blank(self) -> bool:
        return not (self.name or self.value or self.damage)


class Sheet(Value):
    numbers: dict[BoxKey, Whole] = Field(default_factory=dict)
    texts: dict[BoxKey, TextOrBlank] = Field(default_factory=dict)
    lists: dict[BoxKey, tuple[Item, ...]] = Field(default_factory=dict)

    def under(self, other: "Sheet") -> "Sheet":
        """This sheet with another written over it."""
        return self.but(
            numbers=self.numbers | other.numbers, texts=self.texts | other.texts, lists=self.lists | other.lists
        )

    def with_numbers(self, **numbers: int) -> "Sheet":
        return self.but(numbers=self.numbers | numbers)

    def values_in(self, key: str) -> dict[str, str]:
        """A list's values, by name."""
        return {item.name: item.value for item in self.lists.get(key, ())}


BLANK = Sheet()
