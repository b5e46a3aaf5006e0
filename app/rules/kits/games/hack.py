"""Hack: six stats, and a d20 rolled at or under one of them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from app.rules.formulas.formula import Natural
from app.rules.formulas.rolling import Result
from app.rules.kits.boxes import MODIFIER, NOTES, Absent, Box, Listing, Number, Pick, Words, illegal, read_dice
from app.rules.kits.games.foe_rolls import damage_alone, roll_boxes, roll_lists, with_rolls
from app.rules.kits.kit import HEALTH, MAGIC, Aim, Asked, Deed, Kit, Layout, Move, Standing, Throw, following
from app.rules.kits.ratings import Creature, Scale, by_modifier, by_rating, modifier_words
from app.rules.kits.sheet import Sheet
from app.rules.words import listed

STATS = {key: key.upper() for key in ("str", "dex", "end", "int", "pow", "pre")}
MEANINGS = {
    "str": "Strength",
    "dex": "Dexterity",
    "end": "Endurance",
    "int": "Intelligence",
    "pow": "Power",
    "pre": "Presence",
}
USES = "Strike with STR, shoot and dodge with DEX, cast with INT or POW. STR and END give HP, and POW gives MP."
RANKS = {"threat": "Threat Rank", "power": "Power Rank"}
RESISTED_BY = {"str": "threat", "dex": "threat", "int": "power", "pow": "power"}
ARMOUR = {"": 0, "leather": 1, "gambeson": 2, "maille": 3, "half-plate": 4, "plate": 5}
THREAT_RANKS = by_rating(0, 0, 1, 2, 3)
TO_THE_STAT = by_rating(6, 3, 0, -3, -6)
ONE_A_ROUND = {"strike": "attacked", "shoot": "attacked", "dodge": "dodged"}
FOES_TURN = "A foe never rolls to hit. Its target rolls Dodge, or takes the damage."
WEAPONS = {"light": "1d6", "martial": "1d8"}
SPELLS = {
    "Heal": "1d3 HP for each MP",
    "Blast": "1d3 damage for each MP",
    "Protect": "1 off all damage for each MP",
    "Enchant": "+1 damage or +1 to hit for each MP",
    "Curse": "1 off a foe’s Rank for each MP",
    "Uncanny Ability": "+1 to a stat for one task, for each MP",
}
CALLINGS = {"adventurer": "Adventurer", "veteran": "Veteran", "caster": "Caster"}
ENCHANTMENTS = {"damage": "Damage", "to_hit": "To hit"}
SPELL_CHOICES = {
    "Enchant": Pick("on", "Adds to", ENCHANTMENTS),
    "Curse": Pick("on", "Lowers", RANKS),
    "Uncanny Ability": Pick("on", "Raises", STATS),
}
WORN = Pick(
    "armour", "Armour", {key: f"{key.capitalize()} {stops}" if key else "None" for key, stops in ARMOUR.items()}
)


def character_boxes(draft: Sheet, new: bool) -> list[Box]:
    least, most = (3, 18) if new else (1, 99)
    spells = Listing("spells", "Spells", options=SPELLS, least=2, most=3, help="Choose two or three.")
    return [
        Pick("calling", "Calling", CALLINGS, help="A veteran attacks and dodges each round. A caster has spells."),
        spells if draft.texts.get("calling") == "caster" else Absent("spells", "Only a caster has spells. Drop them."),
        *(Number(key, label, least, most, dice="3d6", help=MEANINGS[key]) for key, label in STATS.items()),
        *(() if new else (Number(HEALTH, "HP", 1), Number(MAGIC, "MP"))),
        Pick("weapon", "Weapon", {"light": "Light or improvised, 1d6", "martial": "Martial, 1d8"}, help=USES),
        WORN,
        Pick("favoured", "Favoured stat", STATS, help="It gets a second chance to rise when you advance."),
        NOTES,
    ]


def finish(sheet: Sheet, old: Sheet | None) -> Sheet:
    return following(
        sheet,
        old,
        health=lambda each: (each.numbers["str"] + each.numbers["end"] + 1) // 2,
        magic=lambda each: each.numbers["pow"],
    )


def stat_test(stat: str, asked: Asked, bonus: int = 0) -> Throw:
    rank = asked.other.number(RESISTED_BY.get(stat, "")) if asked.other else 0
    target = asked.me.number(stat) + asked.answers.numbers["modifier"] + bonus - rank
    uncanny = {stat: -asked.me.effects.get(stat, 0)}
    return Throw(f"d20 under {target}", naturals=(Natural(1, "critical", True),), shifts=uncanny)


def weapon_dice(me: Standing) -> str:
    bonus = me.number("damage")
    return WEAPONS[me.sheet.texts["weapon"]] + (f"+{bonus}" if bonus else "")


def attack(stat: str, asked: Asked) -> Throw:
    return replace(
        stat_test(stat, asked, asked.me.number("to_hit")), deed=Deed(does="harm", dice=weapon_dice(asked.me))
    )


def spell_deed(spell: str, asked: Asked) -> Deed:
    points = asked.answers.numbers["points"]
    if spell in ("Heal", "Blast"):
        return Deed(does="heal" if spell == "Heal" else "harm", dice=f"{points}d3")
    if spell == "Curse" and not (asked.other and "threat" in asked.other.sheet.numbers):
        raise illegal("Only a foe has a Rank to curse. Choose one.")
    effect = asked.answers.texts.get("on", "protection")
    return Deed(does="last", detail=effect, amount=-points if spell == "Curse" else points)


def cast(spell: str, asked: Asked) -> Throw:
    deed, stat = spell_deed(spell, asked), asked.answers.texts.get("test", "pow")
    spends = {MAGIC: asked.answers.numbers["points"]}
    if stat:
        return replace(stat_test(stat, asked), deed=deed, spends=spends)
    return Throw(deed.dice, deed.but(dice=""), spends=spends)


def spell_move(spell: str) -> Move:
    asks: list[Box] = [Number("points", "MP to burn", 1, 99, 1), MODIFIER]
    if spell != "Curse":
        asks.append(Pick("test", "Under pressure?", {"": "No test", "int": "Test INT", "pow": "Test POW"}))
    if spell in SPELL_CHOICES:
        asks.append(SPELL_CHOICES[spell])
    aim = {"Blast": Aim.FOE, "Curse": Aim.RIVAL}.get(spell, Aim.FRIEND)
    key = spell.lower().replace(" ", "_")
    return Move(key, spell, "Spells", partial(cast, spell), asks=asks, aim=aim, asks_first=True, help=SPELLS[spell])


def character_moves(me: Standing) -> Iterator[Move]:
    for key, label in STATS.items():
        test = partial(stat_test, key)
        yield Move(key, label, "Stats", test, value=str(me.number(key)), asks=[MODIFIER], aim=Aim.ANYONE, on_turn=False)
    combat = "Attack and dodge each round" if me.sheet.texts["calling"] == "veteran" else "Attack or dodge each round"
    yield Move("strike", "Strike", combat, partial(attack, "str"), asks=[MODIFIER], aim=Aim.FOE)
    yield Move("shoot", "Shoot", combat, partial(attack, "dex"), asks=[MODIFIER], aim=Aim.FOE)
    yield Move("dodge", "Dodge", combat, partial(stat_test, "dex"), asks=[MODIFIER], aim=Aim.FOE, on_turn=False)
    blow = Throw(weapon_dice(me), Deed(does="harm"))
    yield Move("damage", "Damage", combat, lambda _: blow, aim=Aim.ANYONE, on_turn=False)
    yield from map(spell_move, me.sheet.values_in("spells"))
    chances = Throw("7d20", Deed(does="own"), takes_steps=False)
    order = "A d20 for each stat in the sheet’s order, then one more for the favoured stat."
    yield Move(
        "advance", "Advance", "When the GM says so", lambda _: chances, asks_first=True, help=order, on_turn=False
    )


def advice(sheet: Sheet) -> str:
    if sheet.texts["calling"] == "veteran":
        return "A veteran attacks now, and can still dodge when a foe attacks."
    return "Attack now, or hold back to dodge when a foe attacks."


def advance(deed: Deed, result: Result, sheet: Sheet) -> tuple[str, Sheet]:
    numbers = dict(sheet.numbers)
    for stat, face in zip([*STATS, sheet.texts["favoured"]], result.faces, strict=False):
        numbers[stat] += face > numbers[stat]
    raised = [f"{label} rises to {numbers[key]}" for key, label in STATS.items() if numbers[key] > sheet.numbers[key]]
    return listed(raised) if raised else "no stat rises", sheet.but(numbers=numbers)


def foe_boxes(draft: Sheet, new: bool) -> list[Box]:
    return [
        Words("damage_dice", "Damage dice", "1d6", read=read_dice),
        *([Words("hit_dice", "Dice for HP", "1d8", read=read_dice)] if new else []),
        Number(HEALTH, "HP", 1, dice=draft.texts.get("hit_dice") or "1d8"),
        *(Number(key, label, 0, 20, 0) for key, label in RANKS.items()),
        WORN,
        *roll_boxes(draft, new),
    ]


def finish_foe(sheet: Sheet, old: Sheet | None) -> Sheet:
    return sheet.but(texts={key: text for key, text in sheet.texts.items() if key != "hit_dice"})


def foe_moves(me: Standing) -> Iterator[Move]:
    blow = Throw(me.sheet.texts["damage_dice"], Deed(does="harm"))
    yield Move("damage", "Damage", "Combat", lambda _: blow, aim=Aim.ANYONE, on_turn=False)
    yield Move("attack", "Attack", "Combat", lambda _: replace(blow, avoided_by="dodge"), aim=Aim.FOE, help=FOES_TURN)


def foe_from(creature: Creature) -> Sheet:
    numbers = {HEALTH: creature.health_by(lambda resilience: 4 * resilience), "threat": THREAT_RANKS[creature.best]}
    return Sheet(numbers=numbers, texts={"damage_dice": creature.damage}, lists=roll_lists(damage_alone(creature)))


SCALE = Scale(
    foe=foe_from,
    tests=lambda move: move.key in STATS,
    rated=by_modifier(TO_THE_STAT),
    words=modifier_words(TO_THE_STAT, "the stat"),
    compares=False,
    clash=lambda me: {} if me.sheet.texts["calling"] == "veteran" else ONE_A_ROUND,
    reminder="Only a veteran can both attack and dodge in one round.",
)

KIT = Kit(
    key="hack",
    name="Hack",
    pitch="Old-school fantasy: six stats, a d20 and a handful of spells.",
    credit="From “Too Many Hacks”, on the blog The Tinkerage.",
    rules=(
        "Roll 3d6 for each of six stats: strength (STR), dexterity (DEX), endurance (END), intelligence (INT), power "
        "(POW) and presence (PRE). HP is halfway between STR and END, and MP is POW. Ruling: Halves round up.",
        "To pass a test, roll no more than the stat on a d20; modifiers move the target. A 1 is a critical and always "
        "passes. Strike with STR; shoot and dodge with DEX. Only a veteran can both attack and dodge in one round.",
        "Light and improvised weapons do 1d6, martial ones 1d8. Armour takes off 1 (leather), 2 (gambeson), 3 "
        "(maille), 4 (half-plate) or 5 (plate). Ruling: Damage stops at 0, and at 0 HP you are out of action.",
        "The GM rolls a creature’s HP. Its Threat Rank bears on STR and DEX tests, and its Power Rank on INT and POW. "
        "Ruling: Ranks come off the target. Only players make tests, and the GM sets its damage dice. "
        "Its attack hits unless its target dodges.",
        "A caster, who is never a veteran, knows two or three spells and burns MP on them. Under pressure a spell "
        "needs an INT or POW test, and a Curse always needs POW. "
        + " ".join(f"{spell}: {effect}." for spell, effect in SPELLS.items()),
        "Ruling: A failed spell still costs its MP. Effects last until the GM ends the scene. Healing stops at full, "
        "a Rank stops at 0, and the GM says when the party rests.",
        "When you advance, every stat has a chance to rise, and your favoured stat has two. Ruling: As in The Black "
        "Hack, a d20 above the stat adds 1.",
    ),
    leaves="Equipment, monsters, the setting and when to advance are the GM’s.",
    character=Layout(character_boxes, character_moves, {HEALTH: "HP", MAGIC: "MP"}, finish, advice=advice),
    foe=Layout(foe_boxes, with_rolls(foe_moves), {HEALTH: "HP"}, finish_foe, advice=lambda _: FOES_TURN),
    armour=lambda victim, _: ARMOUR[victim.sheet.texts["armour"]] + victim.number("protection"),
    resolve=advance,
    effects={"protection": "Protection", **ENCHANTMENTS, **RANKS, **{k: f"Uncanny {v}" for k, v in STATS.items()}},
    lasts="scene",
    rests=True,
    scale=SCALE,
)
