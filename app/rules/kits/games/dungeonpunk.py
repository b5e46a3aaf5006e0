"""Dungeonpunk: a bare d20."""

from dataclasses import replace

from app.rules.formulas.formula import Natural
from app.rules.kits.boxes import DESCRIPTION, Box, Number, Words
from app.rules.kits.games.foe_rolls import HIT, roll_boxes, tallied_foe, with_rolls
from app.rules.kits.kit import Aim, Asked, Kit, Layout, Move, Standing, Throw
from app.rules.kits.ratings import D20_NEEDS, Scale
from app.rules.kits.sheet import Sheet

DESTINY = 5
BARE = Throw("d20", naturals=(Natural(1, "fumble", False), Natural(20, "critical", True)), takes_steps=False)
CLASSES = "fighter, thief, wizard, priest or ranger"
DIFFICULTIES = "5 is easy, 10 ordinary, 15 hard and 20 all but hopeless."
A_TURN = "10 or more on a d20 hits for 1, unless the GM says otherwise."


def character_boxes(draft: Sheet, new: bool) -> list[Box]:
    calling = Words("class", "Class", help=f"What you are good at, such as {CLASSES}.")
    return [calling, DESCRIPTION, *(() if new else (Number("destiny", "Destiny Points"),))]


def against_difficulty(asked: Asked) -> Throw:
    return replace(BARE, formula=f"d20 vs {asked.answers.numbers['difficulty']}")


def attack(asked: Asked) -> Throw:
    return replace(against_difficulty(asked), deed=HIT)


def moves(me: Standing) -> list[Move]:
    difficulty = Number("difficulty", "Difficulty", 1, 20, 10)
    contest = replace(BARE, rival=replace(BARE, label="Contest"))
    others = [
        Move("roll", "Roll", "The die", lambda _: replace(BARE, label="a task"), value="d20"),
        Move("test", "Test", "The die", against_difficulty, asks=[difficulty], asks_first=True, help=DIFFICULTIES),
        Move("contest", "Contest", "The die", lambda _: contest, aim=Aim.RIVAL),
    ]
    return [
        *(replace(move, on_turn=False) for move in others),
        Move("attack", "Attack", "The die", attack, asks=[difficulty], aim=Aim.FOE, help=DIFFICULTIES),
    ]


SCALE = Scale(
    foe=tallied_foe,
    tests=lambda move: move.key in ("roll", "test"),
    picks=lambda given: "roll",
    settles=("difficulty",),
    words={rating: f"{needs} or more" for rating, needs in D20_NEEDS.items()},
)

KIT = Kit(
    key="dungeonpunk",
    name="Dungeonpunk",
    pitch="One d20, no modifiers, and five points of destiny.",
    credit="For Dungeonpunk, by Eric C. Medders, from the blog Back to the Dungeon.",
    rules=(
        "Roll a d20 and add nothing, ever: not even a boost, a theme or tension. A 1 is a fumble and a 20 a critical. "
        "Meet the difficulty, or in a contest roll higher than the other side.",
        f"Ruling: The GM names the difficulty: {DIFFICULTIES} It is lower for what your class does well.",
        "A character is a class, a description and 5 Destiny Points, ticked off as they go. Ruling: A class is any "
        f"calling that the GM agrees to, such as {CLASSES}.",
        "Ruling: A Destiny Point buys a re-roll or a lucky break: the rope holds, the guard looks away, the key is in "
        "the first drawer.",
        "Ruling: Health is a plain tally, for those who want one. An attack that meets its difficulty takes 1.",
    ),
    leaves="The dungeon, its monsters and what magic can do are the GM’s.",
    character=Layout(
        character_boxes,
        moves,
        {"destiny": "Destiny"},
        lambda sheet, old: sheet if old else sheet.with_numbers(destiny=DESTINY),
        advice=lambda _: A_TURN,
    ),
    foe=Layout(roll_boxes, with_rolls(moves), advice=lambda _: A_TURN),
    described_by=("class", DESCRIPTION.key),
    scale=SCALE,
)
