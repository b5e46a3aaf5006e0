"""Advanced Fighting Fantasy and Stellar Adventures, with house rules."""

from collections.abc import Iterator
from functools import partial

from app.rules.kits.boxes import MODIFIER, NOTES, Box, Listing, Number, Pick, Words, whole_number
from app.rules.kits.games.foe_rolls import ROLLS, damage_alone, roll_boxes, roll_lists, with_rolls
from app.rules.kits.games.own import fixed_damage
from app.rules.kits.kit import HEALTH, Aim, Asked, Deed, Kit, Layout, Move, Standing, Throw
from app.rules.kits.ratings import Creature, Scale, by_modifier, by_rating, modifier_words
from app.rules.kits.rows import both_forms, look_up
from app.rules.kits.sheet import Sheet

TO_REACH = 14
PLAIN_WOUND = 2
FOE_SKILL = by_rating(4, 5, 7, 9, 11)
TO_THE_SKILL = by_rating(4, 2, 0, -2, -4)
ROW_HELP = "Seven numbers, like 1,2,2,3,3,3,4, or in short, like 1 [2] [4] 4."
WAY = Pick("way", "Roll", {"under": "At or under", "over": f"Add, and reach {TO_REACH}"})
SKILL, STAMINA = Number("skill", "SKILL", 0, 99), Number(HEALTH, "STAMINA", 1)
ARMS = (
    Listing("weapons", "Weapons", "Row", both_forms, rows=1, help=f"{ROW_HELP} You fight with the first."),
    Words("armour", "Armour row", read=both_forms),
    Number("armour_modifier", "Armour roll modifier", -9, 9, 0),
)


def character_boxes(draft: Sheet, new: bool) -> list[Box]:
    return [
        SKILL,
        STAMINA,
        Number("luck", "LUCK", 0, 99),
        Number("psi", "PSI", 0, 99, 0),
        Number("tech", "TECH", 0, 99, 0),
        Listing("skills", "Special skills", "Bonus", whole_number(20), rows=3, help="Each adds to SKILL."),
        Words("talent", "Talent"),
        *ARMS,
        NOTES,
    ]


def skill_test(skill: int, asked: Asked) -> Throw:
    skill += asked.answers.numbers["modifier"]
    return Throw(f"2d6 under {skill}" if asked.answers.texts["way"] == "under" else f"2d6{skill:+} vs {TO_REACH}")


def _test_move(key: str, label: str, skill: int) -> Move:
    return Move(key, label, "Tests", partial(skill_test, skill), value=str(skill), asks=[MODIFIER, WAY])


def arms_of(me: Standing, weapon: str = "", skill: str | None = None) -> tuple[int, Deed]:
    """Unless told otherwise: the first weapon, and a special skill of the same name."""
    weapons, skills = me.sheet.values_in("weapons"), me.sheet.values_in("skills")
    weapon = weapon or next(iter(weapons), "")
    bonus = int(skills.get(skill or weapon, 0))
    return me.number("skill") + bonus, Deed(does="harm", dice="d6", detail=weapons[weapon]) if weapon else unarmed(me)


def unarmed(me: Standing) -> Deed:
    """With no weapon's row, a foe uses the dice of its first attack."""
    dice = next((roll.damage for roll in me.sheet.lists.get(ROLLS.key, ()) if roll.damage), "")
    amount = fixed_damage(dice) if dice else PLAIN_WOUND
    return Deed(does="harm", dice=dice) if amount is None else Deed(does="harm", amount=amount)


def fight(asked: Asked) -> Throw:
    assert asked.other
    numbers, texts = asked.answers.numbers, asked.answers.texts
    skill, hit = arms_of(asked.me, texts.get("weapon", ""), texts.get("special"))
    if hit.detail and numbers["damage_modifier"]:
        hit = hit.but(dice=f"d6{numbers['damage_modifier']:+}")
    their_skill, their_hit = arms_of(asked.other)
    total = f"2d6{skill + numbers['modifier'] - numbers.get('range', 0):+}"
    rival = Throw(f"2d6{their_skill:+}", their_hit, label="Fight back")
    return Throw(f"{total} vs {TO_REACH}" if "range" in numbers else total, hit, rival=rival)


def weapon_damage(row: str, asked: Asked) -> Throw:
    modifier = asked.answers.numbers["modifier"]
    return Throw(f"d6{modifier:+}" if modifier else "d6", Deed(does="harm", detail=row))


def moves(me: Standing) -> Iterator[Move]:
    skills, weapons = me.sheet.values_in("skills"), me.sheet.values_in("weapons")
    yield _test_move("skill", "SKILL", me.number("skill"))
    if "luck" in me.left:
        yield _test_move("luck", "LUCK", me.left["luck"])
    yield from (_test_move(key, key.upper(), me.number(key)) for key in ("psi", "tech") if me.number(key))
    yield from (_test_move(f"skill:{name}", name, me.number("skill") + int(bonus)) for name, bonus in skills.items())
    asks: list[Box] = [MODIFIER, Number("damage_modifier", "Damage modifier", -9, 9, 0)]
    if len(weapons) > 1:
        asks.append(Pick("weapon", "Weapon", {name: name for name in weapons}))
    if skills:
        asks.append(Pick("special", "Special skill", {"": "Usual"} | {name: name for name in skills}))
    yield Move("fight", "Fight", "Combat", fight, asks=asks, aim=Aim.RIVAL)
    ranged = [Number("range", "Range penalty", 0, 20, 0), *asks]
    yield Move("shoot", "Shoot", "Combat", fight, asks=ranged, aim=Aim.RIVAL, asks_first=True)
    for name, row in weapons.items():
        damage = partial(weapon_damage, row)
        yield Move(f"weapon:{name}", f"{name} damage", "Combat", damage, asks=[MODIFIER], aim=Aim.ANYONE)


def armour_dice(sheet: Sheet) -> str:
    modifier = sheet.numbers["armour_modifier"]
    return sheet.texts["armour"] and (f"d6{modifier:+}" if modifier else "d6")


def armour(victim: Standing, rolled: int) -> int:
    row = victim.sheet.texts["armour"]
    return look_up(row, rolled) if row else 0


def foe_from(creature: Creature) -> Sheet:
    stamina = creature.health_by(lambda resilience: 2 + 3 * resilience)
    return Sheet(numbers={HEALTH: stamina, "skill": FOE_SKILL[creature.best]}, lists=roll_lists(damage_alone(creature)))


SCALE = Scale(
    foe=foe_from,
    tests=lambda move: move.group == "Tests",
    rated=by_modifier(TO_THE_SKILL),
    words=modifier_words(TO_THE_SKILL, "the skill"),
    compares=False,
    initiative=lambda me: "2d6",
)

KIT = Kit(
    key="fighting_fantasy",
    name="Fighting Fantasy",
    pitch="SKILL, STAMINA and LUCK, in dungeons or among the stars.",
    credit="For Advanced Fighting Fantasy and Stellar Adventures, from Arion Games, after the gamebooks of Steve "
    "Jackson and Ian Livingstone. Stellar Adventures is by Graham Bottley and Jonathan Hicks. The house rules are "
    "from the blog The Tinkerage.",
    rules=(
        "Copy in your SKILL, STAMINA and LUCK, any PSI or TECH, your talent, and the special skills that add to SKILL.",
        "Pass a test by rolling no more than the skill on 2d6, or by adding the skill and reaching 14. The odds are "
        "the same, which is not true of the 15 in the books.",
        "In combat both sides roll 2d6 and add their skill. The higher hits, and on a tie neither does. As a house "
        "rule, a shot loses its range penalty from that total and must reach 14 as well. Ruling: Unless you choose "
        "otherwise you use your first weapon, with any special skill of the same name. With no weapon on the sheet, a "
        f"hit costs {PLAIN_WOUND} STAMINA.",
        "A weapon or armour is a row of seven values, for a modified d6 of 1 to 7 or more. STAMINA loses the weapon’s "
        "value less the armour’s. In short, a row is its lowest value, a bracket for each roll where it goes up by "
        "one, and its last value: 1,2,2,3,3,3,4 is 1 [2] [4] 4. Ruling: A roll below 1 counts as 1, and a rise of "
        "two is the same bracket twice. Rows never fall, and brackets hold 2 to 6.",
        "The GM can score a place for Size, Tech and Society, from 2 to 12, by choice or on 2d6.",
    ),
    leaves="Making a hero, talents, magic, spending LUCK, healing and the lists of weapons are in the books.",
    needs_book=True,
    character=Layout(character_boxes, moves, {HEALTH: "STAMINA", "luck": "LUCK"}),
    foe=Layout(
        lambda draft, new: [SKILL, STAMINA, *ARMS, *roll_boxes(draft, new)], with_rolls(moves), {HEALTH: "STAMINA"}
    ),
    place=Layout(
        lambda draft, new: [Number(key, key.title(), 2, 12, dice="2d6") for key in ("size", "tech", "society")]
    ),
    damage=lambda total, deed: look_up(deed.detail, total) if deed.detail else total,
    armour_dice=armour_dice,
    armour=armour,
    scale=SCALE,
)
