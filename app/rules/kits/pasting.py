"""A foe from a stat line that the GM has pasted."""

import re
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, StringConstraints

from app.rules.fields import LONGEST_NAME, LONGEST_TEXT, storable
from app.rules.kits.answering import foe_sheet
from app.rules.kits.boxes import NOTES, Number, illegal
from app.rules.kits.kit import HEALTH, Kit
from app.rules.kits.ratings import Creature
from app.rules.kits.sheet import BLANK, MOST_NUMBER, Sheet
from app.rules.scene.notes.stat_line import find_attacks, find_health
from app.rules.scene.scenario import clipped

LONGEST_STAT_LINE = 8000
StatLine = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=LONGEST_STAT_LINE), AfterValidator(storable)
]

_END_OF_NAME = re.compile(
    r"[:;,.(\[|–—]| - |\b(?:ac|hp|hd|hit ?points?|hit protection|health|stamina|skill|armou?r class|cr|\d*d\d+)\b"
    r"|[-+]\d|\b\d+ ?(?:hp|hit)",
    re.IGNORECASE,
)
_HOW_MANY = re.compile(r"(\d{1,2}) ?[x×]? +(?=[^\W\d])")
_PLAIN_PLURAL = re.compile(r"(?<=[^\Waeiosu])s$")


class Pasted(NamedTuple):
    name: str = ""
    sheet: Sheet = BLANK
    how_many: int = 1
    """As in "3 Goblins". It is only offered."""


def read_pasted(kit: Kit, text: str) -> Pasted:
    """The line is kept in the notes, for all that could not be read from it."""
    lines = [" ".join(re.sub(r"[*_#>]", "", line).split()) for line in text.splitlines()]
    lines = ["".join(filter(str.isprintable, line)) for line in lines if line] or [""]
    health = next(filter(None, map(find_health, [*lines, " ".join(lines)])), None)
    attacks = tuple(attack for line in lines for attack in find_attacks(line))
    if not (health or attacks):
        raise illegal("No health or attack was found in that. Paste a line like “Goblin: HP 7, Scimitar +4 (1d6+2)”.")
    points = min(health.points, MOST_NUMBER) if health else None
    sheet = foe_sheet(kit, Creature(health=points, attacks=attacks))
    sheet = sheet.but(numbers=sheet.numbers | _labelled_numbers(kit, sheet, " ".join(lines)))
    name = _END_OF_NAME.split(lines[0])[0].strip(" -•")
    counted = _HOW_MANY.match(name)
    name = name[counted.end() if counted else 0 :][:LONGEST_NAME].strip()
    if counted and int(counted[1]) > 1:
        name = _PLAIN_PLURAL.sub("", name)
    return Pasted(
        name if any(map(str.isalpha, name)) else "",
        sheet.but(texts=sheet.texts | {NOTES.key: clipped(text, LONGEST_TEXT)}),
        int(counted[1]) if counted else 1,
    )


def _labelled_numbers(kit: Kit, sheet: Sheet, text: str) -> dict[str, int]:
    """Any that the line gives under the kit's own label, such as "SKILL 7"."""
    boxes = (box for box in kit.foe.boxes(sheet, True) if isinstance(box, Number) and box.key != HEALTH)
    found = ((box, re.search(rf"\b{re.escape(box.label)}:? ?([0-9]{{1,3}})\b", text, re.IGNORECASE)) for box in boxes)
    return {box.key: int(each[1]) for box, each in found if each and box.least <= int(each[1]) <= box.most}
