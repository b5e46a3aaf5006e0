"""The boxes of a sheet. A box checks what is written in it, and the pages draw their forms from the same boxes."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from app.rules.chance import Dice
from app.rules.fields import folded
from app.rules.formulas.notation import parse
from app.rules.formulas.rolling import throw
from app.rules.kits.sheet import BLANK, MOST_NUMBER, Item, Sheet
from app.rules.refusal import Malformed

Read = Callable[[str], str]
"""Checks typed text, and gives it back as it should be shown."""


def illegal(message: str) -> Malformed:
    return Malformed("illegal_choice", message)


def check_readable(read: Read, text: str) -> None:
    read(text)


@dataclass(frozen=True)
class Box:
    key: str
    label: str
    _: KW_ONLY
    help: str = ""
    on_card: bool = True
    """False where a sheet shows what it holds in another way, as it does a counter."""

    def shown(self, sheet: Sheet) -> str:
        return ""


@dataclass(frozen=True)
class Absent(Box):
    """A box that this sheet must not have. Its `label` is the refusal."""


@dataclass(frozen=True)
class Number(Box):
    least: int = 0
    most: int = MOST_NUMBER
    default: int | None = None
    dice: str = ""
    """Rolled if the box is left blank."""
    optional: bool = False
    """A form shows its 0 as a blank."""

    def take(self, number: int | None, dice: Dice | None) -> int:
        if number is None and self.dice and dice:
            return min(max(throw(parse(self.dice), dice).total, self.least), self.most)
        number = self.default if number is None else number
        if number is None or not self.least <= number <= self.most:
            raise illegal(f"{self.label} needs a whole number from {self.least} to {self.most}.")
        return number

    def shown(self, sheet: Sheet) -> str:
        number = sheet.numbers[self.key]
        return "" if number == self.default == 0 else str(number)


@dataclass(frozen=True)
class Words(Box):
    default: str = ""
    long: bool = False
    read: Read = str

    def take(self, text: str | None) -> str:
        text = text or self.default
        if text:
            check_readable(self.read, text)
        return text

    def shown(self, sheet: Sheet) -> str:
        text = sheet.texts[self.key]
        return text and self.read(text)


@dataclass(frozen=True)
class Pick(Box):
    options: Mapping[str, str]
    """Labels by value. The first is the default."""
    barred: frozenset[str] = frozenset()
    """Options that the other choices rule out, so that a form does not offer them."""

    def take(self, text: str | None) -> str:
        if text and text not in self.options:
            raise illegal(f"{self.label} must be one of these: {', '.join(filter(None, self.options))}.")
        return text or next(iter(self.options))

    def shown(self, sheet: Sheet) -> str:
        return sheet.texts[self.key] and self.options[sheet.texts[self.key]]


@dataclass(frozen=True)
class Listing(Box):
    """Named lines. With a `value_label` each has a value; with `options` the names are ticked rather than typed."""

    value_label: str = ""
    read: Read = str
    options: Mapping[str, str] = field(default_factory=dict)
    least: int = 0
    most: int = 30
    rows: int = 2
    """How many lines a new sheet offers."""
    example: Item = field(default_factory=Item)
    """Shown faintly in an empty line."""

    def take(self, items: Sequence[Item]) -> tuple[Item, ...]:
        items = tuple(item for item in items if not item.is_blank)
        if not self.least and len(items) > self.most:
            raise illegal(f"{self.label}: there is room for {self.most}, not {len(items)}. Take some out.")
        if not self.least <= len(items) <= self.most:
            span = self.most if self.least == self.most else f"{self.least} to {self.most}"
            raise illegal(f"{self.label}: choose {span}, not {len(items)}.")
        if len({folded(item.name) for item in items}) < len(items):
            raise illegal(f"{self.label}: two have the same name. Change one.")
        for item in items:
            self._check(item)
        return items

    def _check(self, item: Item) -> None:
        if not item.name or (self.options and item.name not in self.options):
            raise illegal(f"{self.label}: each needs a name{': ' if self.options else ''}{', '.join(self.options)}.")
        self._check_values(item)

    def _check_values(self, item: Item) -> None:
        if item.damage:
            raise illegal(f"{self.label}: “{item.name}” has no place for damage. Leave it out.")
        if bool(item.value) != bool(self.value_label):
            advice = f"Fill in its {self.value_label.lower()}" if self.value_label else "Leave its value out"
            raise illegal(f"{self.label}: “{item.name}” is not right. {advice}.")
        check_readable(self.read, item.value)

    def shown(self, sheet: Sheet) -> str:
        lines = (f"{item.name}: {self.read(item.value)}" if item.value else item.name for item in sheet.lists[self.key])
        return ("\n" if self.value_label else ", ").join(lines)


@dataclass(frozen=True)
class RollListing(Listing):
    """Named formulas. Each has a roll, its damage, or both."""

    read_damage: Read = str

    def _check_values(self, item: Item) -> None:
        if not (item.value or item.damage):
            raise illegal(f"{self.label}: “{item.name}” has nothing to roll. Fill in its formula or its damage.")
        try:
            for read, text in ((self.read, item.value), (self.read_damage, item.damage)):
                if text:
                    check_readable(read, text)
        except Malformed as refusal:
            raise Malformed(refusal.error, f"{item.name}: {refusal.message}") from None

    def shown(self, sheet: Sheet) -> str:
        return "\n".join(
            f"{item.name}: {', '.join(filter(None, (item.value, item.damage and f'damage {item.damage}')))}"
            for item in sheet.lists[self.key]
        )


def fill(boxes: Iterable[Box], given: Sheet, kept: Sheet = BLANK, dice: Dice | None = None) -> Sheet:
    """Every box filled from what was `given`, else from what is `kept`, else by its dice or its default."""
    boxes = list(boxes)
    for kind, keys in ((Number, given.numbers), (Words | Pick, given.texts), (Listing, given.lists)):
        for key in sorted(keys.keys() - {box.key for box in boxes if isinstance(box, kind)}):
            absent = (box.label for box in boxes if box.key == key and isinstance(box, Absent))
            raise illegal(next(absent, f"There is no place for “{key}” here. Leave it out."))
    both = kept.under(given)
    return BLANK.but(
        texts={box.key: box.take(both.texts.get(box.key)) for box in boxes if isinstance(box, Words | Pick)},
        lists={box.key: box.take(both.lists.get(box.key, ())) for box in boxes if isinstance(box, Listing)},
        numbers={box.key: box.take(both.numbers.get(box.key), dice) for box in boxes if isinstance(box, Number)},
    )


def check_fits(boxes: Iterable[Box], sheet: Sheet) -> None:
    """Refuses a stored sheet that holds what one of its boxes would not take."""
    fill(boxes, BLANK, kept=sheet)


def with_defaults(boxes: Iterable[Box], sheet: Sheet) -> Sheet:
    """For a stored sheet, whose kit may have gained boxes since it was written."""
    boxes = list(boxes)
    defaults = BLANK.but(
        numbers={
            box.key: box.least if box.default is None else box.default for box in boxes if isinstance(box, Number)
        },
        texts={box.key: box.take(None) for box in boxes if isinstance(box, Words | Pick)},
        lists={box.key: () for box in boxes if isinstance(box, Listing)},
    )
    return defaults.under(sheet)


def read_dice(text: str) -> str:
    formula = parse(text)
    if formula.goal or formula.label:
        raise illegal("Give the dice alone, such as 1d8 or 2d6+1.")
    return text


def whole_number(most: int) -> Read:
    def read(text: str) -> str:
        if not re.fullmatch(r"\+?[0-9]{1,3}", text) or int(text) > most:
            raise illegal(f"“{text}” should be a whole number from 0 to {most}.")
        return str(int(text))

    return read


NOTES = Words("notes", "Notes", long=True)
DESCRIPTION = Words("description", "Description", long=True)
MODIFIER = Number("modifier", "Modifier", -99, 99, 0)
