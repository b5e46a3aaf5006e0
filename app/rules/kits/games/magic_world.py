"""Magic World: percentages, worked out from seven characteristics."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from app.rules.kits.boxes import MODIFIER, NOTES, Absent, Box, Listing, Number, Pick, Words, illegal, read_dice
from app.rules.kits.games.foe_rolls import roll_boxes, roll_lists, with_rolls
from app.rules.kits.kit import HEALTH, MAGIC, Aim, Asked, Deed, Kit, Layout, Move, Standing, Throw
from app.rules.kits.ratings import Creature, Scale, by_modifier, by_rating, modifier_words
from app.rules.kits.sheet import Item, Sheet

CHARACTERISTICS = ("str", "con", "siz", "int", "pow", "dex", "cha")
PROFESSIONS = {"": "None", "warrior": "Warrior", "rogue": "Rogue", "sage": "Sage", "sorcerer": "Sorcerer"}
WARRIORS_WEAPON = "5 x avg(STR, CON, DEX)"
CUT_PURSE = "5 x DEX"
FOE_SKILL = by_rating(15, 30, 45, 60, 80)
TO_THE_SKILL = by_rating(30, 15, 0, -30, -50)
PERCENT = Number("percent", "Percentage", default=50)
EXAMPLES = f"45, STR + DEX, {CUT_PURSE} or {WARRIORS_WEAPON}"

_NAME = f"(?:{'|'.join(CHARACTERISTICS)})"
_NUMBER = re.compile(r"([0-9]{1,3})%?")
_SUM = re.compile(rf"{_NAME}(?:\+{_NAME})*")
_MULTIPLE = re.compile(rf"(?:([0-9]{{1,2}})[x×*])?(?:({_NAME})|(?:avg|average)\(({_NAME}(?:,{_NAME})*)\))")


def percentage(written: str, numbers: Mapping[str, int]) -> int:
    text = "".join(written.lower().split())
    if number := _NUMBER.fullmatch(text):
        return int(number[1])
    multiple = _MULTIPLE.fullmatch(text)
    if not (multiple or _SUM.fullmatch(text)):
        raise illegal(f"“{written}” is not a percentage. Write it like {EXAMPLES}.")
    values = [numbers.get(name, 0) for name in re.findall(_NAME, text)]
    if multiple is None:
        return sum(values)
    # Whole numbers throughout, so that a half rounds up and only at the end.
    return (2 * int(multiple[1] or 1) * sum(values) + len(values)) // (2 * len(values))


def check_is_percentage(written: str) -> None:
    percentage(written, {})


def read_skill(written: str) -> str:
    check_is_percentage(written)
    return written


def read_plain_skill(written: str) -> str:
    if not _NUMBER.fullmatch(written):
        raise illegal("A foe’s skill is a plain percentage, such as 45.")
    return written


def character_boxes(draft: Sheet, new: bool) -> Iterator[Box]:
    yield Pick("profession", "Profession", PROFESSIONS)
    if draft.texts.get("profession") == "warrior":
        yield Listing("weapons", "Weapons", least=3, most=3, rows=3, help=f"Name three. Each is {WARRIORS_WEAPON}.")
    else:
        yield Absent("weapons", "Only a warrior starts with three weapons. List yours as skills.")
    yield from (Number(key, key.upper(), 1, 99, dice="3d6") for key in CHARACTERISTICS)
    yield Number(HEALTH, "Hit points", 1)
    yield Number(MAGIC, "Magic points", default=0)
    yield Listing("skills", "Skills", "Percentage", read_skill, help=f"Such as {EXAMPLES}.")
    yield Listing("spells", "Spells", "Percentage", read_skill, rows=1)
    yield Listing("damaging_spells", "Damaging spells", "Percentage", read_skill, rows=1)
    yield Words("damage_dice", "Damage dice", read=read_dice, help="Your weapon’s, such as 1d8+1.")
    yield NOTES


def skills_of(sheet: Sheet) -> dict[str, str]:
    given = dict.fromkeys(sheet.values_in("weapons"), WARRIORS_WEAPON)
    if sheet.texts.get("profession") == "rogue":
        given["Cut Purse"] = CUT_PURSE
    return given | sheet.values_in("skills")


def skill_test(percent: int, damaging: bool, asked: Asked) -> Throw:
    points = asked.answers.numbers.get("points", 0)
    deed = Deed(does="harm", dice=f"{points}d6") if damaging else None
    target = percent + asked.answers.numbers["modifier"]
    return Throw(f"d100 under {target}", deed, spends={MAGIC: points} if points else {})


def weapon_dice(me: Standing) -> str:
    return me.sheet.texts["damage_dice"] or "1d6"


def blow(percent: int, asked: Asked) -> Throw:
    dice = asked.answers.texts.get("dice") or weapon_dice(asked.me)
    return replace(skill_test(percent, False, asked), deed=Deed(does="harm", dice=dice))


def use_skill(percent: int, asked: Asked) -> Throw:
    """The sheet does not say which of its other skills are weapons, so aiming one makes it an attack."""
    return blow(percent, asked) if asked.other else skill_test(percent, False, asked)


def attack(percents: Mapping[str, int], asked: Asked) -> Throw:
    skill = asked.answers.texts.get("skill", "")
    return replace(blow(percents[skill] if skill else asked.answers.numbers["percent"], asked), label=skill)


def skill_moves(me: Standing) -> Iterator[Move]:
    percents = {name: percentage(written, me.sheet.numbers) for name, written in skills_of(me.sheet).items()}
    weapons = me.sheet.values_in("weapons")
    dice = Words("dice", "Damage dice", weapon_dice(me), read=read_dice)
    for name, percent in percents.items():
        if name in weapons:
            yield Move(f"skill:{name}", name, "Skills", partial(blow, percent), asks=[MODIFIER, dice], aim=Aim.FOE)
        else:
            yield Move(f"skill:{name}", name, "Skills", partial(use_skill, percent), asks=[MODIFIER], aim=Aim.ANYONE)
    if not weapons:
        skill = Pick("skill", "Skill", {name: f"{name} {each}%" for name, each in percents.items()})
        asks = [skill if percents else PERCENT, MODIFIER, dice]
        unsure = len(percents) != 1
        yield Move("attack", "Attack", "Skills", partial(attack, percents), asks=asks, aim=Aim.FOE, asks_first=unsure)


def moves(me: Standing) -> Iterator[Move]:
    yield from skill_moves(me)
    for damaging, key in enumerate(("spells", "damaging_spells")):
        for name, written in me.sheet.values_in(key).items():
            cast = partial(skill_test, percentage(written, me.sheet.numbers), bool(damaging))
            asks = [Number("points", "Magic points", damaging, 99, 1), MODIFIER]
            aim = Aim.FOE if damaging else Aim.NOBODY
            yield Move(f"{key[:-1]}:{name}", name, "Spells", cast, asks=asks, aim=aim, asks_first=True)
    yield Move("percentage", "Other skill", "Other rolls", other_skill, asks=[PERCENT], asks_first=True)
    dice = Words("dice", "Dice", weapon_dice(me), read=read_dice)
    yield Move(
        "damage",
        "Damage",
        "Other rolls",
        damage,
        asks=[dice],
        aim=Aim.ANYONE,
        asks_first=not me.sheet.texts["damage_dice"],
    )


def other_skill(asked: Asked) -> Throw:
    numbers = asked.answers.numbers
    return Throw(f"d100 under {numbers['percent'] + numbers.get('modifier', 0)}", label="a skill")


def damage(asked: Asked) -> Throw:
    return Throw(asked.answers.texts["dice"], Deed(does="harm"))


def foe_boxes(draft: Sheet, new: bool) -> list[Box]:
    return [
        Number(HEALTH, "Hit points", 1),
        Listing("skills", "Skills", "Percentage", read_plain_skill),
        Words("damage_dice", "Damage dice", read=read_dice),
        *roll_boxes(draft, new),
    ]


def foe_from(creature: Creature) -> Sheet:
    """It attacks at its best rating."""
    best = FOE_SKILL[creature.best]
    skills = {name: FOE_SKILL[rating] for name, rating in creature.rated_lines.items()} or {"Fight": best}
    attacks = (each._replace(formula=f"d100 under {best}") for each in creature.blows)
    return Sheet(
        numbers={HEALTH: creature.health_by(lambda resilience: 6 + 3 * resilience)},
        texts={"damage_dice": creature.damage},
        lists={
            "skills": tuple(Item(name=name, value=str(each)) for name, each in skills.items()),
            **roll_lists(attacks),
        },
    )


SCALE = Scale(
    foe=foe_from,
    tests=lambda move: move.key == "percentage" or move.key.startswith("skill:"),
    settles=("dice",),
    rated=by_modifier(TO_THE_SKILL),
    words=modifier_words(TO_THE_SKILL, "the skill"),
    compares=False,
)

KIT = Kit(
    key="magic_world",
    name="Magic World",
    pitch="Percentile fantasy, with skills that grow out of your characteristics.",
    credit="For Magic World, by Steve Perrin and Gordon Monson, from Chaosium’s Worlds of Wonder.",
    rules=(
        "A character has characteristics, and may be a warrior, a rogue, a sage or a sorcerer. Ruling: They are STR, "
        "CON, SIZ, INT, POW, DEX and CHA, typed in or rolled on 3d6.",
        "Every skill is a percentage: roll no more than it on d100. It can be a plain number, a sum of "
        "characteristics, or a multiple of their average. Ruling: Round to the nearest, and only at the end.",
        "A warrior knows three weapons, each at five times the average of STR, CON and DEX, so 12, 13 and 14 make 65%. "
        "A rogue has Cut Purse at five times DEX.",
        "Ruling: A weapon’s roll, or any skill that you aim at someone, hits for the damage dice on your sheet, or for "
        "1d6 if it has none.",
        "Each spell has a percentage of its own, and a damaging spell does 1d6 a magic point. Ruling: The points are "
        "spent even if the spell fails.",
    ),
    leaves="The other skills, the spells, weapons, armour, hit points and magic points are in the book.",
    needs_book=True,
    character=Layout(character_boxes, moves, {HEALTH: "HP", MAGIC: "MP"}),
    foe=Layout(foe_boxes, with_rolls(moves), {HEALTH: "HP"}),
    scale=SCALE,
)
