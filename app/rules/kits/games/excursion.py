"""Excursion: the GM judges your position, and 2d6 does the rest."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from app.rules.kits.boxes import NOTES, Box, Listing, Number, Pick, Words
from app.rules.kits.games.foe_rolls import damage_alone, roll_boxes, roll_lists, with_rolls
from app.rules.kits.kit import HEALTH, Aim, Asked, Deed, Kit, Layout, Move, Standing, Throw, following
from app.rules.kits.ratings import Creature, Scale, by_rating
from app.rules.kits.sheet import Sheet

POSITIONS = {
    "firm": {"2d6": 3, "d20": 2},
    "strong": {"2d6": 5, "d20": 4},
    "balanced": {"2d6": 7, "d20": 9},
    "weak": {"2d6": 9, "d20": 15},
    "desperate": {"2d6": 11, "d20": 19},
}
POSITION_OF = by_rating(*POSITIONS)
IMPACTS = {"superficial": "", "light": "1d3", "solid": "1d6", "heavy": "1d6+1d3"}
CARE = {"short_rest": "", "first_aid": "1d3", "skilled_care": "1d6"}
GRADES = {"rabble": 6, "tough": 8, "worthy": 10, "monster": 14}
FULL_STAT = 10
DICE = Pick("dice", "Dice", {"2d6": "2d6", "d20": "A d20 instead"})
IMPACT = Pick("impact", "Impact", {key: f"{key.capitalize()} {IMPACTS[key]}" for key in ("solid", "light", "heavy")})
POSITION = Pick("position", "Position", {key: key.capitalize() for key in ("balanced", *POSITIONS)})
THEIR_POSITION = replace(POSITION, label="Their position")
OWN_TURN = "7 or more on 2d6 hits, unless the GM gives you another position."
FOES_TURN = "A foe never rolls to hit. Its target rolls their position, or takes the impact."


def character_boxes(draft: Sheet, new: bool) -> list[Box]:
    return [
        Words("type", "Type", help="Such as smuggler, or disgraced knight."),
        Words("brief", "Brief", long=True, help="Who they are, in a line or two."),
        Listing("strengths", "Strengths", rows=5, help="About five."),
        Words("weakness", "Weakness", help="If you want one."),
        *(() if new else (Number(HEALTH, "STAT", 1),)),
        NOTES,
    ]


def finish_character(sheet: Sheet, old: Sheet | None) -> Sheet:
    return sheet if old else sheet.with_numbers(health=FULL_STAT)


def position(key: str, asked: Asked) -> Throw:
    dice = asked.answers.texts["dice"]
    return Throw(f"{dice} vs {POSITIONS[key][dice]}", label=f"a {key} position")


def by_amount(key: str, group: str, dice: str, deed: Deed, aim: Aim) -> Move:
    """With no dice, the amount is 1."""
    label = key.replace("_", " ").capitalize()
    throw = Throw(dice, deed if dice else deed.but(amount=1), label=f"{label} impact" if deed.does == "harm" else "")
    return Move(key, label, group, lambda _: throw, aim=aim, value="" if dice else "1", on_turn=False)


def impacts(me: Standing) -> Iterator[Move]:
    for key, dice in IMPACTS.items():
        yield by_amount(key, "Impact", dice, Deed(does="harm"), Aim.ANYONE if dice else Aim.FOE)


def attack(asked: Asked) -> Throw:
    chosen = asked.answers.texts
    return Throw(position(chosen[POSITION.key], asked).formula, Deed(does="harm", dice=IMPACTS[chosen[IMPACT.key]]))


def character_moves(me: Standing) -> Iterator[Move]:
    yield Move("attack", "Attack", "Combat", attack, asks=[POSITION, IMPACT, DICE], aim=Aim.FOE, help=OWN_TURN)
    for key, needs in POSITIONS.items():
        test, value = partial(position, key), f"{needs['2d6']}+"
        yield Move(key, key.capitalize(), "Position", test, value=value, asks=[DICE], on_turn=False)
    yield from impacts(me)
    for key, dice in CARE.items():
        yield by_amount(key, "Healing", dice, Deed(does="heal"), Aim.ANYONE if dice else Aim.FRIEND)


def foe_attack(asked: Asked) -> Throw:
    chosen = asked.answers.texts
    return Throw(IMPACTS[chosen[IMPACT.key]], Deed(does="harm"), avoided_by=chosen[THEIR_POSITION.key])


def foe_moves(me: Standing) -> Iterator[Move]:
    yield from impacts(me)
    yield Move("attack", "Attack", "Combat", foe_attack, asks=[IMPACT, THEIR_POSITION], aim=Aim.FOE, help=FOES_TURN)


def foe_boxes(draft: Sheet, new: bool) -> list[Box]:
    grades = {key: f"{key.capitalize()} {stat}{'+' * (key == 'monster')}" for key, stat in GRADES.items()}
    boxes: list[Box] = [Pick("grade", "Grade", grades)]
    if not new:
        boxes.append(Number(HEALTH, "STAT", 1))
    elif draft.texts.get("grade") == "monster":
        boxes.append(Number(HEALTH, "STAT", GRADES["monster"], default=GRADES["monster"]))
    elif HEALTH in draft.numbers:
        boxes.append(Number(HEALTH, "STAT", 1, default=GRADES.get(draft.texts.get("grade", "rabble"))))
    return [*boxes, *roll_boxes(draft, new)]


def finish_foe(sheet: Sheet, old: Sheet | None) -> Sheet:
    if old is None and HEALTH in sheet.numbers:
        return sheet
    return following(sheet, old, health=lambda each: GRADES[each.texts["grade"]])


def foe_from(creature: Creature) -> Sheet:
    stat = creature.health_by(lambda resilience: [*GRADES.values()][resilience - 1])
    grade = next((key for key in reversed(GRADES) if GRADES[key] <= stat), "rabble")
    return Sheet(numbers={HEALTH: stat}, texts={"grade": grade}, lists=roll_lists(damage_alone(creature)))


SCALE = Scale(
    foe=foe_from,
    tests=lambda move: move.key in POSITIONS,
    picks=lambda given: "balanced" if given.goal is not None else POSITION_OF[given.rating] if given.rating else "",
    rated=lambda move, asked, rating: position(POSITION_OF[rating], asked),
    words={rating: f"a {key} position" for rating, key in POSITION_OF.items()},
    compares=False,
    initiative=lambda me: "2d6",
)

KIT = Kit(
    key="excursion",
    name="Excursion",
    pitch="Any setting and almost no numbers: the GM judges your position.",
    credit="From the blog The Tinkerage.",
    rules=(
        "Describe a character with a type, a brief, five or so strengths and maybe a weakness. They have 10 STAT.",
        "The GM weighs up your position, and you roll 2d6 to reach its number: Firm 3, Strong 5, Balanced 7, Weak 9 or "
        "Desperate 11. That comes off 35, 30, 21, 10 and 3 times in 36. You can use a d20. Ruling: It needs 2, 4, 9, "
        "15 or 19.",
        "In a fight, your turn is one minor move and one major action. A charge uses both, and seizes the initiative.",
        "An impact costs STAT, and its grade already allows for weapon and armour: superficial 1, light 1d3, solid "
        "1d6, heavy 1d6+1d3. At 0 a character is incapacitated, and a minor foe is out.",
        "Ruling: Only players roll for position. Your attack has its impact if you make that roll, and a foe’s has "
        "its impact unless you do.",
        "Rabble have 6 STAT, tough foes 8, worthy ones 10 and monsters at least 14.",
        "A short rest gives back 1, first aid 1d3 and skilled care 1d6. Ruling: Never past full.",
    ),
    leaves="Judging positions and grades of impact is the GM’s art, and so is the setting.",
    character=Layout(character_boxes, character_moves, {HEALTH: "STAT"}, finish_character, advice=lambda _: OWN_TURN),
    foe=Layout(foe_boxes, with_rolls(foe_moves), {HEALTH: "STAT"}, finish_foe, advice=lambda _: FOES_TURN),
    fallen="Incapacitated",
    calls="Position",
    described_by=("type", "brief"),
    scale=SCALE,
)
