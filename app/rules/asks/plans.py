"""Putting an ask's difficulty into an answer. A button's odds and the roll itself both start here."""

from dataclasses import replace
from typing import NamedTuple

from app.rules.asks.ask import Ask
from app.rules.dice.plan import RollPlan, without_goal
from app.rules.formulas.formula import BadFormula, Formula, Goal
from app.rules.formulas.notation import parse, with_goal
from app.rules.formulas.writing import notation_of, number_in, terms_of
from app.rules.kits.answering import answer_moves, need_answer
from app.rules.kits.choosing import kit_of
from app.rules.kits.figures import Character, Figure, character_of
from app.rules.kits.kit import Move, Throw
from app.rules.kits.moves import Attempt, attempt
from app.rules.kits.ratings import Difficulty, rated_formula
from app.rules.kits.sheet import Sheet
from app.rules.kits.shelf import KITS
from app.rules.reader import Reader
from app.rules.refusal import NotNow
from app.rules.scene.scenario import clipped
from app.rules.viewer import Viewer

_STANDARD = Difficulty("standard")


def character_answering(table: Reader, seat: str) -> Character | None:
    kit = kit_of(table)
    return character_of(table, seat, kit.key) if kit else None


def _difficulty(ask: Ask) -> Difficulty:
    """An opposed answer's goal is the other roll as it stands, so any number will do to settle a move's own."""
    return Difficulty(goal=1) if ask.against else Difficulty(ask.rating, ask.goal)


def is_settled_for(ask: Ask, figure: Figure) -> bool:
    """Whether the difficulty leaves no choice of move, as with a position in Excursion."""
    return bool(KITS[figure.kit].scale.picks(_difficulty(ask)))


def moves_offered(table: Reader, ask: Ask, figure: Figure, viewer: Viewer) -> list[Move]:
    """Which moves are offered could give a hidden difficulty away, so then they are those of a standard one."""
    kit, difficulty = KITS[figure.kit], _difficulty(ask)
    if ask.against and not kit.scale.compares:
        return []
    if ask.hides_goal(viewer) and difficulty != Difficulty():
        difficulty = _STANDARD
    return answer_moves(kit, figure.standing(table), difficulty)


class MovePlan(NamedTuple):
    plan: RollPlan
    throw: Throw


def move_plan(table: Reader, ask: Ask, figure: Figure, key: str, answers: Sheet) -> MovePlan:
    kit = KITS[figure.kit]
    if ask.against and not kit.scale.compares:
        raise NotNow("cannot_oppose", f"A test in {kit.name} does not compare with the GM’s roll. Type your dice.")
    me = figure.standing(table)

    def at(difficulty: Difficulty) -> Attempt:
        return attempt(table, figure, need_answer(kit, me, key, difficulty), None, answers)

    throw, plan, _ = at(_difficulty(ask))
    if ask.hide_goal and ask.rating:
        plan = plan.but(formula=_modifier_in_goal(plan.formula, at(_STANDARD).plan.formula))
    with_what = "" if is_settled_for(ask, figure) else plan.label
    label = f"{clipped(ask.text)} ({with_what})" if ask.text and with_what else clipped(ask.text) or with_what
    return MovePlan(_for(ask, plan.but(label=label)), throw)


def _modifier_in_goal(rated: str, standard: str) -> str:
    """A rating that is added to the dice would show beside them, so it comes off the goal instead."""
    formula = parse(rated)
    added = _plain_number(formula) - _plain_number(parse(standard))
    return with_goal(standard, formula.goal.number - added) if added and formula.goal else rated


def _plain_number(formula: Formula) -> int:
    return sum(number_in(part) or 0 for part in terms_of(formula.body))


def formula_plan(ask: Ask, formula: str) -> RollPlan:
    label = clipped(ask.text) or parse(formula).label
    try:
        return _for(ask, RollPlan(formula=rated_formula(formula, _difficulty(ask)), label=label))
    except BadFormula:
        # Its own message would quote the formula with the goal in it.
        raise BadFormula("That formula has no room for the ask’s goal. Write it shorter.") from None


def _for(ask: Ask, plan: RollPlan) -> RollPlan:
    formula = without_goal(plan.formula) if ask.against else plan.formula
    if ask.steps_against and plan.takes_steps:
        formula = notation_of(parse(formula).stepped(-ask.steps_against))
    plan = plan.but(formula=formula, matches=ask.against, hides_goal=ask.hide_goal, private=ask.private)
    plan.read()
    return plan


def as_judged(ask: Ask, plan: RollPlan) -> Formula:
    """With the goal that it has just now, for its odds."""
    formula = plan.read()
    return replace(formula, goal=Goal(ask.goal), naturals=()) if ask.against and ask.goal is not None else formula
