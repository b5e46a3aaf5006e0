"""A kit’s boxes as a form shows them. The form is drawn again from a draft at each change."""

from collections.abc import Iterable
from typing import Literal

from pydantic import ConfigDict

from app.rules.dice.rolls import Theme
from app.rules.fields import Id, PointsOrNone
from app.rules.kits.boxes import Absent, Box, Listing, Number, Pick, Read, RollListing, Words
from app.rules.kits.pasting import StatLine
from app.rules.kits.sheet import Item, Sheet
from app.rules.refusal import Refusal
from app.views.look import view


class Draft(Sheet):
    """A form as it stands, and which form it is."""

    model_config = ConfigDict(extra="ignore")

    sheet: Id | None = None
    hero: Id | None = None
    sort: Literal["character", "hero", "foe", "place"] = "character"
    as_seat: Id | None = None
    move: Id | None = None
    against: Id | None = None
    stat_line: StatLine = ""
    redrawn: bool = False
    theme: Theme | None = None
    boosts: PointsOrNone = 0
    merit: Id | None = None
    tension: bool = False


@view
class BoxLine:
    name: str
    value: str
    reading: str
    damage: str = ""
    is_wrong: bool = False
    is_blank: bool = False


@view
class BoxView:
    """`value` is what the box held when the form opened, so that drawing it again leaves typing alone."""

    kind: Literal["number", "line", "text", "pick", "ticks", "lines", "rolls"]
    name: str
    label: str
    help: str
    value: str = ""
    least: int = 0
    most: int = 0
    dice: str = ""
    reading: str = ""
    options: tuple[tuple[str, str], ...] = ()
    barred: frozenset[str] = frozenset()
    value_label: str = ""
    lines: tuple[BoxLine, ...] = ()
    example: BoxLine | None = None
    optional: bool = False


def _reading(read: Read, text: str) -> str:
    try:
        shown = text and read(text)
    except Refusal as refusal:
        return refusal.message
    return "" if shown == text else shown


def _line(box: Listing, saved: Item, draft: Item) -> BoxLine:
    """Under a line goes what it comes to, or else what is wrong with it."""
    parts = [(box.read, draft.value), *([(box.read_damage, draft.damage)] if isinstance(box, RollListing) else [])]
    try:
        typed, shown = [text for _, text in parts if text], [read(text) for read, text in parts if text]
    except Refusal as refusal:
        return BoxLine(saved.name, saved.value, refusal.message, saved.damage, is_wrong=True)
    reading = "" if shown == typed else ", then ".join(shown)
    return BoxLine(saved.name, saved.value, reading, saved.damage, is_blank=draft.is_blank)


def _listing(box: Listing, saved: tuple[Item, ...], draft: tuple[Item, ...]) -> BoxView:
    name = f"lists.{box.key}"
    if box.options:
        ticked = {item.name for item in draft if item.name}
        barred = frozenset(box.options.keys() - ticked if len(ticked) >= box.most else ())
        lines = tuple(BoxLine(item.name, "", "") for item in saved)
        return BoxView("ticks", name, box.label, box.help, options=(*box.options.items(),), barred=barred, lines=lines)
    used = max((place + 1 for place, item in enumerate(draft) if not item.is_blank), default=0)
    count = min(box.most, max(box.rows, len(saved), len(draft), used + 1))
    pairs = zip(*((*items, *[Item()] * count)[:count] for items in (saved, draft)), strict=True)
    lines = tuple(_line(box, old, new) for old, new in pairs)
    example = BoxLine(box.example.name, box.example.value, "", box.example.damage) if box.example.name else None
    kind: Literal["rolls", "lines"] = "rolls" if isinstance(box, RollListing) else "lines"
    return BoxView(kind, name, box.label, box.help, value_label=box.value_label, lines=lines, example=example)


def _box(box: Box, saved: Sheet, draft: Sheet) -> BoxView:
    if isinstance(box, Listing):
        return _listing(box, saved.lists.get(box.key, ()), draft.lists.get(box.key, ()))
    if isinstance(box, Number):
        number = saved.numbers.get(box.key, box.default)
        if box.optional and not number:
            return BoxView("number", f"numbers.{box.key}", box.label, box.help, "", box.least, box.most, optional=True)
        value, dice = ("", box.dice) if number is None else (str(number), "")
        return BoxView("number", f"numbers.{box.key}", box.label, box.help, value, box.least, box.most, dice)
    name = f"texts.{box.key}"
    if isinstance(box, Pick):
        chosen = box.take(saved.texts.get(box.key))
        return BoxView("pick", name, box.label, box.help, chosen, options=(*box.options.items(),), barred=box.barred)
    assert isinstance(box, Words)
    value, reading = saved.texts.get(box.key, box.default), _reading(box.read, draft.texts.get(box.key, ""))
    return BoxView("text" if box.long else "line", name, box.label, box.help, value, reading=reading)


def box_views(boxes: Iterable[Box], saved: Sheet, draft: Sheet) -> tuple[BoxView, ...]:
    return tuple(_box(box, saved, draft) for box in boxes if not isinstance(box, Absent))
