"""Rolls a formula with the app's dice or with real ones, and adds up what fell."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Annotated, Literal

from pydantic import BeforeValidator, PlainSerializer

from app.rules.chance import Dice
from app.rules.formulas.formula import MAX_EXPLOSIONS, Best, Formula, Handful, Minus, Part, Product, Quotient, Sum
from app.rules.formulas.reading import signed
from app.rules.refusal import Malformed

MAX_REROLLS = 20
"""After so many for one die the app draws from the faces that stand, which ends it and leaves the odds as they are."""

_Why = Literal["thrown", "rerolled", "last reroll", "exploded"]
NextFace = Callable[[Handful, _Why], int]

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
    rerolled: bool = False
    """Another die took its place, so it is `dropped` too."""
    group: int | None = None
    """Shared by dice of one handful that count as one: a compounding die and what it adds, or the two of a d66."""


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
    """Real `faces` go handful by handful: its own dice first, then rerolls in rounds, then explosions."""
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
        if not any(_as_printed(face, handful) in faces_shown(handful) for handful in formula.handfuls):
            raise Malformed("bad_faces", f"No die in this roll can show {signed(face)}. Check die number {number}.")


def stepped_result(formula: Formula, result: Result) -> Result:
    """The same dice with one more step, where a step adds no die."""
    return _tally(formula.stepped(1), result.dice)


def add_step(formula: Formula, result: Result, dice: Dice, face: int | None = None) -> Result:
    """One more step on `formula` as it was rolled. The dice stay; a pool rolls one more, or takes a real `face`."""
    boosted = formula.stepped(1)
    pool = boosted.pool
    if pool is None:
        if face is not None:
            raise Malformed("bad_faces", "A boost adds no die to this roll. Leave the face out.")
        return stepped_result(formula, result)
    # A boost carries one real face, so the app makes whatever reroll or explosion that face calls for.
    waiting = [] if face is None else [_on_the_die(face, pool, "The extra die")]

    def next_face(handful: Handful, why: _Why) -> int:
        return waiting.pop() if waiting else _rolled(dice)(handful, why)

    extra = _throw_handful(pool, 1, next_face, first_group=len(result.dice))
    return _tally(boosted, [*result.dice, *(replace(die, late=True) for die in extra)])


def faces_shown(handful: Handful) -> Sequence[int]:
    """What one of its dice can show as it lies on the table."""
    return range(1, 7) if handful.tens_and_units else handful.faces


def _name_shown(handful: Handful) -> str:
    return "d6" if handful.tens_and_units else handful.die_name


def _rolled(dice: Dice) -> NextFace:
    def next_face(handful: Handful, why: _Why) -> int:
        faces = faces_shown(handful)
        if why == "last reroll" and handful.reroll:
            faces = sorted(set(faces).difference(handful.reroll.faces))
        return faces[dice.roll(len(faces)) - 1]

    return next_face


def _as_printed(face: int, handful: Handful) -> int:
    """A d10 has a 0 for its ten, and a d% has 00 for its hundred."""
    return handful.sides if face == 0 and handful.sides in (10, 100) else face


def _on_the_die(face: int, handful: Handful, which: str) -> int:
    face, faces = _as_printed(face, handful), faces_shown(handful)
    if face not in faces:
        span = f"{signed(faces[0])} to {faces[-1]}"
        raise Malformed("bad_faces", f"{which} is a {_name_shown(handful)}, so enter a face from {span}.")
    return face


class _RealDice:
    def __init__(self, faces: Sequence[int], formula: Formula) -> None:
        self.faces = faces
        self.formula = formula
        self.used = 0
        self.added = 0

    def next_face(self, handful: Handful, why: _Why) -> int:
        if self.used == len(self.faces):
            thrown = sum(each.count * (1 + each.tens_and_units) for each in self.formula.handfuls)
            if self.used < thrown or why == "thrown":
                raise self._miscounted(thrown + self.added)
            cause = "A die exploded" if why == "exploded" else "A die is rerolled"
            raise Malformed("bad_faces", f"{cause}. Roll one more {handful.die_name} and add its face.")
        self.added += why != "thrown"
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


def _throw_handful(handful: Handful, count: int, next_face: NextFace, first_group: int = 0) -> list[Die]:
    def die(why: _Why, group: int | None) -> Die:
        return Die(handful.position, _name_shown(handful), next_face(handful, why), group=group)

    groups = range(first_group, first_group + count)
    if handful.tens_and_units:
        return [die("thrown", group) for group in groups for _ in ("tens", "units")]
    dice = [die("thrown", group if handful.compounds else None) for group in groups]
    if reroll := handful.reroll:
        faces, latest, rounds = set(reroll.faces), range(count), 0
        while latest and not (reroll.once and rounds):
            rounds += 1
            for index in latest:
                if dice[index].face in faces:
                    dice[index] = replace(dice[index], rerolled=True, dropped=True)
                    dice.append(die("rerolled" if rounds < MAX_REROLLS else "last reroll", dice[index].group))
            latest = range(latest.stop, len(dice))
    waiting = deque((index, MAX_EXPLOSIONS) for index, each in enumerate(dice) if not each.rerolled)
    while waiting:
        index, left = waiting.popleft()
        if left and dice[index].face in handful.exploding_faces:
            dice[index] = replace(dice[index], exploded=True)
            waiting.append((len(dice), left - 1))
            dice.append(die("exploded", dice[index].group))
    return dice


def _tally(formula: Formula, fallen: Sequence[Die]) -> Result:
    dice = list(fallen)
    worths = {handful.position: _mark(handful, dice) for handful in formula.handfuls}
    total = _value(formula.body, worths) + formula.bonus
    if beaten := {handful.position for part in _beaten(formula.body, worths) for handful in Formula(part).handfuls}:
        dice = [replace(die, dropped=True, hit=None) if die.handful in beaten else die for die in dice]
    success = formula.goal.met_by(total) if formula.goal else None
    main = formula.main_die
    natural = next((each for each in formula.naturals if main and each.face == worths[main.position]), None)
    if natural and natural.success is not None and formula.goal:
        success = natural.success
    return Result(tuple(dice), total, success, natural.name if natural else "")


def _mark(handful: Handful, dice: list[Die]) -> int:
    """Marks this handful's dice as dropped or hits, and returns what they are worth."""
    groups = defaultdict(list)
    for index, die in enumerate(dice):
        if die.handful == handful.position and not die.rerolled:
            groups[index if die.group is None else die.group].append(index)
    own = [(_joined(handful, [dice[index].face for index in group]), group) for group in groups.values()]
    own.sort(key=lambda each: each[0], reverse=bool(handful.keep and handful.keep.highest))
    kept = handful.kept_of(len(own))
    for rank, (face, group) in enumerate(own):
        hit = None if handful.hits_on is None else rank < kept and handful.worth(face) > 0
        for index in group:
            dice[index] = replace(dice[index], dropped=rank >= kept, hit=hit)
    return sum(handful.worth(face) for face, _ in own[:kept])


def _joined(handful: Handful, faces: list[int]) -> int:
    return 10 * faces[0] + faces[-1] if handful.tens_and_units else sum(faces)


def _chosen(best: Best, worths: Mapping[int, int]) -> int:
    """The place of the total that counts."""
    totals = [_value(each, worths) for each in best.parts]
    return totals.index(max(totals) if best.highest else min(totals))


def _beaten(part: Part, worths: Mapping[int, int]) -> Iterator[Part]:
    """The totals that lost a choice of the best or worst."""
    match part:
        case Minus(inner) | Quotient(inner):
            yield from _beaten(inner, worths)
        case Sum(parts) | Product(parts):
            for each in parts:
                yield from _beaten(each, worths)
        case Best(parts):
            chosen = _chosen(part, worths)
            yield from (*parts[:chosen], *parts[chosen + 1 :], *_beaten(parts[chosen], worths))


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
        case Quotient(inner, by):
            return _value(inner, worths) // by
        case Best(parts, highest):
            return (max if highest else min)(_value(each, worths) for each in parts)
    return part
