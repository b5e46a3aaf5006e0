"""Your own game: stats, counters and rolls that the group writes itself."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from app.rules.fields import folded
from app.rules.formulas.notation import parse
from app.rules.kits.boxes import MODIFIER, Box, Listing, Pick, RollListing, illegal, read_dice
from app.rules.kits.kit import HEALTH, OPTIONAL_HEALTH, Aim, Asked, Counter, Deed, Kit, Layout, Move, Standing, Throw
from app.rules.kits.ratings import INITIATIVE, Creature, Scale
from app.rules.kits.sheet import MOST_NUMBER, Item, Sheet
from app.rules.kits.stats import check_stat_name, for_one_stat, with_modifier, with_stats

MOST_LINES = 40
MOST_BOXES = 6
"""A counter of this size or less is boxes to tick."""
EDGE = Pick("edge", "The d20", {"": "Once", "adv": "Advantage", "dis": "Disadvantage"})


def whole(text: str) -> int | None:
    return int(text.replace("−", "-")) if re.fullmatch(r"[-+−]?[0-9]{1,3}", text) else None


def read_stat(text: str) -> str:
    if whole(text) is None:
        raise illegal(f"“{text}” should be a whole number, such as 3 or -1.")
    return text


def read_size(text: str) -> str:
    if (whole(text) or 0) < 1:
        raise illegal(f"“{text}” should be a whole number from 1 to {MOST_NUMBER}.")
    return text


@dataclass(frozen=True)
class Stats(Listing):
    def _check_values(self, item: Item) -> None:
        check_stat_name(item.name)
        super()._check_values(item)


@dataclass(frozen=True)
class Counters(Listing):
    def _check_values(self, item: Item) -> None:
        if folded(item.name) == HEALTH:
            raise illegal("Health has a box of its own. Put it there, or give this counter another name.")
        super()._check_values(item)


def numbers_in(sheet: Sheet, key: str) -> dict[str, int]:
    """A draft may hold lines that are not yet right, and they are passed over."""
    numbers = ((name, whole(value)) for name, value in sheet.values_in(key).items())
    return {name: number for name, number in numbers if name and number is not None}


def read_roll(stats: Mapping[str, int], text: str) -> str:
    """A pool may be empty just now, as a stat can fall: that is refused only when it is rolled."""
    formula = with_stats(text, stats, fewest_dice=1)
    parse(formula)
    return formula


def read_damage(stats: Mapping[str, int], text: str) -> str:
    formula = with_stats(text, stats, fewest_dice=1)
    if fixed_damage(formula) is None and parse(formula).goal:
        read_dice(formula)
    return formula


def fixed_damage(formula: str) -> int | None:
    """Of damage that has no dice in it, such as `2+1`."""
    bare = formula.replace(" ", "")
    if not re.fullmatch(r"-?[0-9]{1,3}(?:[-+][0-9]{1,3})*", bare):
        return None
    return max(0, sum(map(int, re.findall(r"[-+]?[0-9]+", bare))))


def rolls_box(stats: Mapping[str, int]) -> RollListing:
    return RollListing(
        "rolls",
        "Rolls",
        "Formula",
        partial(read_roll, stats),
        most=MOST_LINES,
        rows=1,
        read_damage=partial(read_damage, stats),
        example=Item(name="Longsword", value="d20+Dex+2", damage="1d8+Dex"),
        help="Use stats by name, or size a pool with them: (Wits+Brawl)d10>=6. Add damage to make it an attack. "
        "A roll called Initiative is used for that.",
    )


def boxes(draft: Sheet, new: bool) -> list[Box]:
    stat, counter = Item(name="Dex", value="3"), Item(name="Spell slots", value="4")
    return [
        OPTIONAL_HEALTH,
        Stats("stats", "Stats", "Value", read_stat, most=MOST_LINES, rows=1, example=stat),
        Counters("counters", "Counters", "Full", read_size, most=MOST_LINES, rows=1, example=counter, on_card=False),
        rolls_box(numbers_in(draft, "stats")),
    ]


def counters(sheet: Sheet) -> dict[str, Counter]:
    return {name: Counter(name, full, full <= MOST_BOXES) for name, full in numbers_in(sheet, "counters").items()}


def throw_of(roll: Item, asked: Asked) -> Throw:
    stats = numbers_in(asked.me.sheet, "stats")
    modifier = asked.answers.numbers.get(MODIFIER.key, 0)
    damage = roll.damage and with_stats(roll.damage, stats, fewest_dice=1)
    amount = fixed_damage(damage)
    if not roll.value and amount is not None:
        return Throw("", Deed(does="harm", amount=max(0, amount + modifier)))
    formula = with_modifier(roll.value or roll.damage, stats, modifier)
    if not roll.value:
        return Throw(formula, Deed(does="harm"))
    if edge := asked.answers.texts.get(EDGE.key):
        formula = re.sub(r"(?<![0-9])1?d20(?![0-9])", "2d20kh" if edge == "adv" else "2d20kl", formula, count=1)
    deed = Deed(does="harm", dice=damage) if amount is None else Deed(does="harm", amount=amount)
    return Throw(formula, deed if damage else None)


def move_of(roll: Item) -> Move:
    has_a_d20 = re.match(r"1?d20\s*(?:$|[-+−]|vs|dc)", roll.value)
    return Move(
        roll.name,
        roll.name,
        "Attacks" if roll.damage else "Rolls",
        partial(throw_of, roll),
        asks=[MODIFIER, EDGE] if has_a_d20 else [MODIFIER],
        aim=Aim.FOE if roll.damage else Aim.NOBODY,
    )


def roll_moves(me: Standing) -> Iterator[Move]:
    return map(move_of, sorted(me.sheet.lists.get("rolls", ()), key=lambda roll: not roll.damage))


def stat_tests(me: Standing) -> Iterator[Move]:
    """The sheet does not say how its game tests a stat, so that is copied from its first roll that uses one."""
    stats, rolls = numbers_in(me.sheet, "stats"), me.sheet.values_in("rolls")
    for stat in stats:
        formula = next(filter(None, (for_one_stat(each, stats, stat) for each in rolls.values())), None)
        if formula and stat not in rolls:
            yield move_of(Item(name=stat, value=formula))


def initiative(me: Standing) -> str:
    named = (roll.value for roll in me.sheet.lists["rolls"] if folded(roll.name) == "initiative")
    return with_stats(next(named, "") or INITIATIVE, numbers_in(me.sheet, "stats"), fewest_dice=1)


def foe_of(creature: Creature) -> Sheet:
    rolls = tuple(Item(name=each.name, value=each.formula, damage=each.damage) for each in creature.rolls)
    return Sheet(numbers={HEALTH: creature.health_by()}, lists={"rolls": rolls})


SHEET = Layout(boxes, roll_moves, more_counters=counters)
KIT = Kit(
    key="own",
    name="Your own game",
    pitch="Any game: write your own stats, counters and rolls.",
    credit="The sheet is Cooltable’s, and the game is yours.",
    rules=(
        f"A sheet is a name, health, notes, and up to {MOST_LINES} each of stats, counters and rolls. A counter of "
        f"{MOST_BOXES} or less is boxes to tick.",
        "A formula can use the sheet’s stats by name, as in d20+Dex+2, and a pool can be sized by them, as in "
        "(Wits+Brawl)d10>=6. A roll called Initiative is used for that.",
        "A roll with damage is an attack, and can be aimed. The GM says whether it hits. If it does, one tap rolls the "
        "damage and one lands it.",
        "The GM can save any sheet as the table’s template, which new characters start from, and can paste a stat line "
        "to make a foe. A table with no kit uses these foes too.",
    ),
    leaves="What the numbers mean is up to your game.",
    character=SHEET,
    foe=SHEET,
    fallen="Down",
    scale=Scale(foe=foe_of, more_tests=stat_tests, initiative=initiative),
    has_template=True,
)
