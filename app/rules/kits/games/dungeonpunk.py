"""Dungeonpunk: a bare d20."""

from dataclasses import replace

from app.rules.formulas.formula import Natural
from app.rules.kits.boxes import Box, Number, Words
from app.rules.kits.kit import Aim, Asked, Kit, Layout, Move, Standing, Throw
from app.rules.kits.ratings import D20_NEEDS, Scale
from app.rules.kits.sheet import Sheet

DESTINY = 5
BARE = Throw("d20", naturals=(Natural(1, "fumble", False), Natural(20, "critical", True)), takes_steps=False)
DESCRIPTION = Words("description", "Description", long=True)


def character_boxes(draft: Sheet, new: bool) -> list[Box]:
    return [Words("class", "Class"), DESCRIPTION, *(() if new else (Number("destiny", "Destiny Points"),))]


def against_difficulty(asked: Asked) -> Throw:
    return replace(BARE, formula=f"d20 vs {asked.answers.numbers['difficulty']}")


def moves(me: Standing) -> list[Move]:
    difficulty = Number("difficulty", "Difficulty", 1, 20, 10)
    contest = replace(BARE, rival=replace(BARE, label="Contest"))
    return [
        Move("roll", "Roll", "The die", lambda _: replace(BARE, label="a task"), value="d20"),
        Move("test", "Test", "The die", against_difficulty, asks=[difficulty], asks_first=True),
        Move("contest", "Contest", "The die", lambda _: contest, aim=Aim.RIVAL),
    ]


SCALE = Scale(
    tests=lambda move: move.key in ("roll", "test"),
    picks=lambda given: "roll",
    settles=("difficulty",),
    words={rating: f"{needs} or more" for rating, needs in D20_NEEDS.items()},
)

KIT = Kit(
    key="dungeonpunk",
    name="Dungeonpunk",
    pitch="One d20, no modifiers, and five points of destiny.",
    credit="For Dungeonpunk, from the blog Back to the Dungeon.",
    rules=(
        "Roll a d20 and add nothing, ever: not even a boost, a theme or tension. A 1 is a fumble and a 20 a critical. "
        "Meet the difficulty, or in a contest roll higher than the other side.",
        "A character is a class, a description and 5 Destiny Points, ticked off as they go.",
    ),
    leaves="The classes, and what Destiny Points buy, are in the game’s own text.",
    character=Layout(
        character_boxes,
        moves,
        {"destiny": "Destiny"},
        lambda sheet, old: sheet if old else sheet.with_numbers(destiny=DESTINY),
    ),
    foe=Layout(lambda draft, new: [DESCRIPTION], moves),
    scale=SCALE,
)
