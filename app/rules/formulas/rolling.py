"""Rolls a formula with the app's dice or with real ones, and adds up what fell."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Annotated

from pydantic import BeforeValidator, PlainSerializer

from app.rules.chance import Dice
from app.rules.formulas.formula import MAX_EXPLOSIONS, Formula, Handful, Minus, Part, Product, Sum
from app.rules.formulas.reading import signed
from app.rules.refusal import Malformed

NextFace = Callable[[Handful], int]

# Stored as text, because multiplied dice can pass what JSON and databases hold exactly.
Total = Annotated[
    int,
    BeforeValidator(lambda total: int(total[:400]) if isinstance(total, str) else total),
    PlainSerializer(str),
]


@dataclass(frozen=True)
class Die:
    """One die as it lies. `hit` is None outside a pool; `late` marks a die that a boost added afterwards."""

    handful: int
    name: str
    face: int
    exploded: bool = False
    late: bool = False
    dropped: bool = False
    hit: bool | None = None


@dataclass(frozen=True)
class Result:
    """A pool's `total` is its successes. `success` is None with no goal; `natural` names a special face."""

    dice: tuple[Die, ...]
    total: Total
    success: bool | None = None
    natural: str = ""

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.dice)


def throw(formula: Formula, dice: Dice, faces: Sequence[int] | None = None) -> Result:
    """Real `faces` go handful by handful: its own dice first, then each die that an explosion adds."""
    return _throw(formula, _rolled(dice)) if faces is None else _throw_real(formula, faces)


def _throw_real(formula: Formula, faces: Sequence[int]) -> Result:
    real = _RealDice(faces, formula)
    result = _throw(formula, real.next_face)
    real.check_all_used()
    return result


def check_faces(formula: Formula, faces: Sequence[int], *, any_number: bool) -> None:
    """Refuse real dice that cannot be this formula's. With `any_number`, steps may yet change how many it takes."""
    if not any_number:
        _throw_real(formula, faces)
        return
    for number, face in enumerate(faces, 1):
        if not any(face in handful.faces for handful in formula.handfuls):
            raise Malformed("bad_faces", f"No die in this roll can show {signed(face)}. Check die number {number}.")


def add_step(formula: Formula, result: Result, dice: Dice, face: int | None = None) -> Result:
    """One more step on `formula` as it was rolled. The dice stay; a pool rolls one more, or takes a real `face`."""
    boosted = formula.stepped(1)
    pool = boosted.pool
    if pool is None:
        if face is not None:
            raise Malformed("bad_faces", "A boost adds no die to this roll. Leave the face out.")
        return _tally(boosted, result.dice)
    # A boost carries one real face, so the app rolls whatever that face explodes into.
    waiting = [] if face is None else [_on_the_die(face, pool, "The extra die")]
    extra = _throw_handful(pool, 1, lambda handful: waiting.pop() if waiting else _rolled(dice)(handful))
    return _tally(boosted, [*result.dice, *(replace(die, late=True) for die in extra)])


def _rolled(dice: Dice) -> NextFace:
    return lambda handful: handful.faces[dice.roll(handful.sides) - 1]


def _on_the_die(face: int, handful: Handful, which: str) -> int:
    if face not in handful.faces:
        span = f"{signed(handful.faces[0])} to {handful.faces[-1]}"
        raise Malformed("bad_faces", f"{which} is a {handful.die_name}, so enter a face from {span}.")
    return face


class _RealDice:
    def __init__(self, faces: Sequence[int], formula: Formula) -> None:
        self.faces = faces
        self.formula = formula
        self.used = 0

    def next_face(self, handful: Handful) -> int:
        if self.used == len(self.faces):
            if self.used < self.formula.dice_count:
                raise self._miscounted(self.formula.dice_count)
            raise Malformed("bad_faces", f"A die exploded. Roll one more {handful.die_name} and add its face.")
        self.used += 1
        return _on_the_die(self.faces[self.used - 1], handful, f"Die number {self.used}")

    def check_all_used(self) -> None:
        if self.used < len(self.faces):
            raise self._miscounted(self.used)

    def _miscounted(self, needed: int) -> Malformed:
        dice = "1 die" if needed == 1 else f"{needed} dice"
        return Malformed("bad_faces", f"This roll takes {dice}, not {len(self.faces)}. Enter one face for each die.")


def _throw(formula: Formula, next_face: NextFace) -> Result:
    return _tally(formula, [die for each in formula.handfuls for die in _throw_handful(each, each.count, next_face)])


def _throw_handful(handful: Handful, count: int, next_face: NextFace) -> Iterable[Die]:
    explosions_left = deque([MAX_EXPLOSIONS if handful.explodes else 0] * count)
    while explosions_left:
        left = explosions_left.popleft()
        face = next_face(handful)
        exploded = left > 0 and face == handful.faces[-1]
        if exploded:
            explosions_left.append(left - 1)
        yield Die(handful.position, handful.die_name, face, exploded)


def _tally(formula: Formula, fallen: Sequence[Die]) -> Result:
    dice = list(fallen)
    worths = {handful.position: _mark(handful, dice) for handful in formula.handfuls}
    total = _value(formula.body, worths) + formula.bonus
    success = formula.goal.met_by(total) if formula.goal else None
    main = formula.main_die
    natural = next((each for each in formula.naturals if main and each.face == worths[main.position]), None)
    if natural and natural.success is not None and formula.goal:
        success = natural.success
    return Result(tuple(dice), total, success, natural.name if natural else "")


def _mark(handful: Handful, dice: list[Die]) -> int:
    """Marks this handful's dice as dropped or hits, and returns what they are worth."""
    own = [index for index, die in enumerate(dice) if die.handful == handful.position]
    own.sort(key=lambda index: dice[index].face, reverse=bool(handful.keep and handful.keep.highest))
    kept = handful.kept_of(len(own))
    for rank, index in enumerate(own):
        hit = None if handful.hits_on is None else rank < kept and dice[index].face >= handful.hits_on
        dice[index] = replace(dice[index], dropped=rank >= kept, hit=hit)
    return sum(handful.worth(dice[index].face) for index in own[:kept])


def _value(part: Part, worths: Mapping[int, int]) -> int:
    match part:
        case Handful():
            return worths[part.position]
        case Minus(inner):
            return -_value(inner, worths)
        case Sum(parts):
            return sum(_value(each, worths) for each in parts)
        case Product(parts):
            return prod(_value(each, worths) for each in parts)
    return part
