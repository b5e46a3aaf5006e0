"""Where a kit meets the notes: the foe that a character there becomes, and the moves that answer an ask."""

from dataclasses import replace
from functools import partial

from app.rules.fields import LONGEST_TEXT
from app.rules.formulas.notation import with_goal
from app.rules.kits.boxes import Absent, fill, illegal
from app.rules.kits.kit import Aim, Asked, Kit, Move, Standing, Throw
from app.rules.kits.ratings import Creature, Difficulty
from app.rules.kits.sheet import BLANK, Sheet
from app.rules.refusal import Refusal
from app.rules.scene.notes.note_line import Rating
from app.rules.scene.scenario import clipped


def foe_sheet(kit: Kit, creature: Creature) -> Sheet:
    """What to give a new foe. Whatever the kit has no box for is left out."""
    sheet = BLANK.but(texts={"description": clipped(creature.description, LONGEST_TEXT)}).under(kit.scale.foe(creature))
    keys = {box.key for box in kit.foe.boxes(sheet, True) if not isinstance(box, Absent)}
    return BLANK.but(
        numbers={key: number for key, number in sheet.numbers.items() if key in keys},
        texts={key: text for key, text in sheet.texts.items() if text and key in keys},
        lists={key: items for key, items in sheet.lists.items() if items and key in keys},
    )


def rating_words(kit: Kit, rating: Rating) -> str:
    """Blank where the answer's formula decides."""
    return kit.scale.words[rating] if kit.scale.words else ""


def answer_moves(kit: Kit, me: Standing, difficulty: Difficulty) -> list[Move]:
    """What a character is offered. Each has the difficulty in it, is aimed at nobody, and leads to no deed."""
    picked = kit.scale.picks(difficulty)
    return [_answering(kit, move, difficulty) for move in _tests(kit, me) if picked in ("", move.key)]


def need_answer(kit: Kit, me: Standing, key: str, difficulty: Difficulty) -> Move:
    tests = {move.key: move for move in _tests(kit, me)}
    if key not in tests:
        raise illegal(f"{me.name} cannot answer with that move. Choose a test from the sheet, or type the dice.")
    return _answering(kit, tests[key], difficulty)


def _tests(kit: Kit, me: Standing) -> list[Move]:
    moves = (*kit.scale.more_tests(me), *kit.character.moves(me))
    return list(filter(kit.scale.tests or partial(_is_a_test, me), moves))


def _is_a_test(me: Standing, move: Move) -> bool:
    if move.aim is Aim.RIVAL:
        return False
    try:
        throw = move.throw(Asked(me, me if move.aim is Aim.FRIEND else None, fill(move.asks, BLANK)))
    except Refusal:
        return False
    # A deed with neither dice nor an amount of its own takes the roll's total, as damage does.
    for_its_total = throw.deed is not None and not throw.deed.dice and throw.deed.amount is None
    return bool(throw.formula) and not for_its_total


def _answering(kit: Kit, move: Move, difficulty: Difficulty) -> Move:
    settles = kit.scale.settles if difficulty != Difficulty() else ()
    settled = [box for box in move.asks if box.key in settles]

    def throw(asked: Asked) -> Throw:
        asked = asked._replace(answers=asked.answers.under(fill(settled, BLANK)))
        rating, goal = difficulty
        made = kit.scale.rated(move, asked, rating) if rating and goal is None else move.throw(asked)
        return replace(made, formula=made.formula if goal is None else with_goal(made.formula, goal), deed=None)

    asks = [box for box in move.asks if box.key not in settles]
    return replace(move, throw=throw, asks=asks, aim=Aim.NOBODY, asks_first=move.asks_first and bool(asks))
