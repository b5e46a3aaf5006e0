"""Rolls that have been made, as one viewer may see them."""

from app.rules.dice.free_steps import free_steps_of
from app.rules.dice.rolls import Roll, find_roll, latest_roll_of, rolls_seen_by, winner
from app.rules.dice.safe_actions import SafeMark
from app.rules.formulas.formula import Formula, Goal
from app.rules.formulas.reading import signed
from app.rules.formulas.rolling import Die, Result, stepped_result
from app.rules.points.stash import is_dealt_in
from app.rules.scene.locations import current_location
from app.rules.seat import Seat
from app.rules.tension.meter import meter_of
from app.views.dice.marks import marks_of
from app.views.look import Look, view
from app.views.table.seats import Person

AT_HAND = 3
LISTED = 8
MOST_DICE_DRAWN = 60
TOO_LONG = 10**20
"""A card has no room for such a total. The log has all its digits."""


@view
class Face:
    die: str
    shows: str
    marks: str
    """Such as `hit`, `dropped` and `exploded`. `marks.py` has them all."""


@view
class BoostOffer:
    effect: str
    adds_a_die: bool
    has_target: bool
    """Who gets the point is settled already."""
    dealt_in: bool
    payer: Person | None
    """The player that the GM would be acting for."""
    could_save: bool
    """The roll failed, and this one step might turn it."""


@view
class Again:
    formula: str
    theme: str | None
    target: str | None


@view
class RollView:
    """For `roll` in `dice/parts.html`."""

    id: str
    who: Person
    title: str
    notation: str
    faces: tuple[Face, ...]
    undrawn: int
    modifier: str
    """What takes the dice to the total, such as `+9`; or the formula, where no one number does."""
    total: str
    lone_die: bool
    """The total is what its one die shows, so that die is drawn in the total's place."""
    unit: str
    goal: str
    """What the total had to be, if anything."""
    success: bool | None
    natural: str
    steps: tuple[str, ...]
    contest: str
    real: bool
    secret: bool
    private: bool
    safe: bool | None
    """None where the viewer has no say in it."""
    boost: BoostOffer | None
    again: Again | None
    takes_merit: bool


def roll_view(look: Look, roll: Roll) -> RollView:
    """Only for a roll that came from `rolls_seen_by` or `find_roll`."""
    result, formula = roll.result, roll.formula
    notation, all_steps = roll.makeup(look, look.viewer)
    goal, success = roll.verdict(look, look.viewer)
    return RollView(
        id=roll.id,
        who=Person(roll.seat, roll.who, roll.colour, False),
        title=roll.plan.title,
        notation=notation,
        faces=tuple(map(_face, result.dice[:MOST_DICE_DRAWN], marks_of(formula, result))),
        undrawn=max(0, len(result.dice) - MOST_DICE_DRAWN),
        modifier=_modifier(formula, result) if _adds_up_as_shown(formula) else notation,
        total=signed(result.total) if abs(result.total) < TOO_LONG else f"about {result.total:.3e}",
        lone_die=roll.is_a_lone_die,
        unit=("success" if result.total == 1 else "successes") if formula.pool else "",
        goal=_goal(goal),
        success=success,
        natural=result.natural,
        steps=tuple(steps.text() for steps in all_steps),
        contest=_contest(look, roll),
        real=roll.real,
        secret=roll.secret,
        private=roll.plan.private,
        safe=_safe(look, roll),
        boost=_boost(look, roll),
        again=_again(look, roll),
        takes_merit=_takes_merit(look, roll),
    )


def _adds_up_as_shown(formula: Formula) -> bool:
    """Whether a reader gets the total from the faces and one number, with no rule to know."""
    return formula.adds_every_die and not any(
        each.tens_and_units
        or each.cancels
        or (each.least, each.most, each.doubles_on) != (None, None, None)
        or (each.compounds and each.hits_on is not None)
        for each in formula.handfuls
    )


def _modifier(formula: Formula, result: Result) -> str:
    handfuls = {handful.position: handful for handful in formula.handfuls}
    rest = result.total - sum(handfuls[die.handful].worth(die.face) for die in result.dice if not die.dropped)
    return f"{'+' if rest > 0 else ''}{signed(rest)}" if rest else ""


def _goal(goal: Goal | None) -> str:
    return f"needed {signed(goal.number)}{' or less' if goal.under else ''}" if goal else ""


def _face(die: Die, marks: str) -> Face:
    return Face(die.name, "−0+"[die.face + 1] if die.name == "dF" else str(die.face), marks)


def _contest(look: Look, roll: Roll) -> str:
    rival = find_roll(look, roll.plan.opposes, look.viewer) if roll.plan.opposes else None
    if rival is None:
        return ""
    higher = winner(roll, rival)
    verb = "Ties with" if higher is None else "Beats" if higher is roll else "Loses to"
    return f"{verb} {rival.who}’s {rival.score}"


def _safe(look: Look, roll: Roll) -> bool | None:
    if not look.viewer.is_gm or roll.seat == look.viewer.seat or meter_of(look) == "off":
        return None
    return look.get(SafeMark, roll.id) is not None


def _boost(look: Look, roll: Roll) -> BoostOffer | None:
    me = look.me
    if me is None or not roll.may_boost(look, me):
        return None
    payer = me if roll.secret and not roll.only_for else look.get(Seat, roll.seat)
    if payer is None:
        return None
    _, _, step, has_target = roll.standing(look)
    acting_for = None if payer.id == me.id else Person(payer.id, payer.name, payer.colour, False)
    return BoostOffer(
        step.describe(1), step.adds_dice, has_target, is_dealt_in(look, payer), acting_for, _could_save(look, roll)
    )


def _could_save(look: Look, roll: Roll) -> bool:
    goal, success = roll.verdict(look, look.viewer)
    if success is not False or goal is None:
        return success is False
    formula = roll.formula
    if formula.pool:
        return True
    boosted = stepped_result(formula, roll.result)
    return goal.met_by(boosted.total) if roll.plan.matches else bool(boosted.success)


def _takes_merit(look: Look, roll: Roll) -> bool:
    """It is offered on a player's latest roll only."""
    if not (look.viewer.is_gm or look.viewer.seat == roll.seat) or not free_steps_of(look, roll.seat):
        return False
    roller = look.need(Seat, roll.seat)
    return roll.may_boost(look, roller) and roll == latest_roll_of(look, roller.viewer)


def _again(look: Look, roll: Roll) -> Again | None:
    """Another system's roll is repeated from its own button, which knows what it is for."""
    if roll.seat != look.viewer.seat or not roll.plan.is_plain or roll.hides_tension(look, look.viewer):
        return None
    target = roll.target if roll.target and look.get(Seat, roll.target) else None
    return Again(roll.plan.formula, roll.theme if roll.theme and current_location(look) else None, target)


def recent_rolls(look: Look) -> tuple[RollView, ...]:
    return tuple(roll_view(look, roll) for roll in rolls_seen_by(look, look.viewer)[:LISTED])


def rolls_at_hand(look: Look) -> tuple[RollView, ...]:
    return tuple(roll_view(look, roll) for roll in rolls_seen_by(look, look.viewer)[:AT_HAND])


def latest_roll(look: Look) -> RollView | None:
    return next((roll_view(look, roll) for roll in rolls_seen_by(look, look.viewer)), None)


def my_latest_roll(look: Look) -> RollView | None:
    roll = latest_roll_of(look, look.viewer)
    return roll_view(look, roll) if roll else None
