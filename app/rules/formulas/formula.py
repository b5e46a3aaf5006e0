"""A formula once it has been read, and what steps do to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from app.rules.formulas.steps import Step
from app.rules.refusal import Malformed

MAX_EXPLOSIONS = 20
"""For each die first thrown. The die that the last of them adds does not explode, whatever it shows."""

_D66_FACES = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))


class BadFormula(Malformed):
    """`suggestion` is the whole formula in a spelling that works, where there is one."""

    def __init__(self, message: str, suggestion: str | None = None) -> None:
        super().__init__("bad_formula", message)
        self.suggestion = suggestion


@dataclass(frozen=True)
class Keep:
    """Which dice count. `dl1` keeps the highest by dropping 1, so it keeps more as steps add dice."""

    highest: bool
    number: int
    by_dropping: bool = False

    def kept_of(self, rolled: int) -> int:
        return max(1, rolled - self.number) if self.by_dropping else min(rolled, self.number)


@dataclass(frozen=True)
class Reroll:
    """A die that shows one of these `faces` is rolled again until it does not, or just `once`: the new face stands.

    The faces are in rising order, and are some of the die's but never all.
    """

    faces: tuple[int, ...]
    once: bool = False


@dataclass(frozen=True)
class Handful:
    """Dice of one kind, thrown together: `4d6kh3`. Its `position` in the text tells it from its twin.

    Whatever the order written: reroll, explode, minimum and maximum, keep or drop, count.
    Advantage has no field, as `d20 adv` is read as `2d20kh1`.
    """

    position: int
    count: int
    sides: int
    fate: bool = False
    explodes: bool = False
    keep: Keep | None = None
    hits_on: int | None = None
    """Makes a pool: each kept die that counts as this or more is a success."""
    strict: bool = False
    """It was written `>7`, so `hits_on` is 8."""
    reroll: Reroll | None = None
    """Only for the dice first thrown and a boost's. What an explosion adds is never rerolled."""
    explodes_on: int | None = None
    """With `explodes`: this face or more explodes. None is the top face alone. Never the lowest face."""
    compounds: bool = False
    """With `explodes`: what is added joins the die that exploded, and all that follows sees their sum as one face."""
    least: int | None = None
    """`min10`: a lower face counts as this. Rerolls and explosions go by the face that fell."""
    most: int | None = None
    cancels: tuple[int, ...] = ()
    """In a pool, a die that counts as one of these is worth -1. They rise, and all are below `hits_on`."""
    doubles_on: int | None = None
    """In a pool, a die that counts as this or more is worth 2. Never below `hits_on`."""
    tens_and_units: bool = False
    """A d66: `sides` is 66, and each is two d6, so it has 36 `faces`. It may have `keep`, and nothing else."""

    @property
    def faces(self) -> Sequence[int]:
        """Rising, and equally likely. There are not always `sides` of them."""
        if self.tens_and_units:
            return _D66_FACES
        return range(-1, 2) if self.fate else range(1, self.sides + 1)

    @property
    def die_name(self) -> str:
        return "dF" if self.fate else f"d{self.sides}"

    @property
    def is_one_die(self) -> bool:
        return self.hits_on is None and self.kept_of(self.count) == 1

    @property
    def exploding_faces(self) -> range:
        top = self.faces[-1]
        return range(top if self.explodes_on is None else self.explodes_on, top + 1) if self.explodes else range(0)

    def kept_of(self, rolled: int) -> int:
        return self.keep.kept_of(rolled) if self.keep else rolled

    def counts_as(self, face: int) -> int:
        """After the minimum and maximum."""
        face = face if self.least is None else max(face, self.least)
        return face if self.most is None else min(face, self.most)

    def worth(self, face: int) -> int:
        """What a kept die adds. With `cancels` such as `f2`, a higher face can be worth less than a lower."""
        face = self.counts_as(face)
        if self.hits_on is None:
            return face
        if face < self.hits_on:
            return -(face in self.cancels)
        return 2 if self.doubles_on is not None and face >= self.doubles_on else 1


@dataclass(frozen=True)
class Minus:
    part: "Part"


@dataclass(frozen=True)
class Sum:
    parts: tuple["Part", ...]


@dataclass(frozen=True)
class Product:
    parts: tuple["Part", ...]


@dataclass(frozen=True)
class Quotient:
    """`8d6/2`, rounded down, so -3/2 is -2. `by` is 1 or more. Times and divide go from left to right."""

    part: "Part"
    by: int


@dataclass(frozen=True)
class Best:
    """`{d8!,d6!}kh1`: the one highest of two or more totals, or the one lowest."""

    parts: tuple["Part", ...]
    highest: bool = True


Part = int | Handful | Minus | Sum | Product | Quotient | Best


@dataclass(frozen=True)
class Goal:
    """`vs 7` is met by 7 or more, `under 7` by 7 or less."""

    number: int
    under: bool = False

    def met_by(self, total: int) -> bool:
        return total <= self.number if self.under else total >= self.number


@dataclass(frozen=True)
class Natural:
    """A face of the main die that a game calls by a `name`. With `success` set, it settles the roll."""

    face: int
    name: str
    success: bool | None = None


@dataclass(frozen=True)
class Caution:
    """The formula may not mean what its writer thinks. `spelling` is the whole formula with the other meaning."""

    sentence: str
    spelling: str | None = None


@dataclass(frozen=True)
class Formula:
    body: Part
    goal: Goal | None = None
    label: str = ""
    naturals: tuple[Natural, ...] = ()
    bonus: int = 0
    """From steps. It is added last, after any multiplying or dividing."""
    warnings: tuple[Caution, ...] = field(default=(), compare=False)

    @property
    def handfuls(self) -> tuple[Handful, ...]:
        return tuple(_handfuls(self.body))

    @property
    def dice_count(self) -> int:
        return sum(handful.count for handful in self.handfuls)

    @property
    def pool(self) -> Handful | None:
        """The dice that a step adds to. More successes would only hurt a roll-under."""
        if self.goal and self.goal.under:
            return None
        return next((each for each in _added(self.body, multiplied=True) if each.hits_on is not None), None)

    @property
    def main_die(self) -> Handful | None:
        """The die that the roll is named for: the d20 of `1d4+2d20kh+5`."""
        single = [each for each in _added(self.body, multiplied=False) if each.is_one_die]
        return max(single, key=lambda each: each.sides, default=None)

    @property
    def adds_every_die(self) -> bool:
        """No die is multiplied, divided, taken away or passed over, so the total is their sum and a number."""
        return len(list(_added(self.body, multiplied=False))) == len(self.handfuls)

    @property
    def step(self) -> Step:
        if self.pool:
            return Step.POOL
        sides = max((each.sides for each in _single_dice(self.body)), default=0)
        return Step.for_under(sides) if self.goal and self.goal.under else Step.for_total(sides)

    def stepped(self, *steps: int) -> "Formula":
        """After steps from several sources. Losses come first, so a gain is never swallowed by the last die."""
        formula = self
        for count in sorted(steps):
            formula = formula._moved(count)
        return formula

    def swapping(self, handful: Handful, part: Part) -> "Formula":
        return replace(self, body=_swap(self.body, handful, part))

    def _moved(self, steps: int) -> "Formula":
        if pool := self.pool:
            return self.swapping(pool, replace(pool, count=self.step.apply(pool.count, steps)))
        if self.goal and self.goal.under:
            return replace(self, goal=replace(self.goal, number=self.step.apply(self.goal.number, steps)))
        return replace(self, bonus=self.step.apply(self.bonus, steps))


def _handfuls(part: Part) -> Iterator[Handful]:
    match part:
        case Handful():
            yield part
        case Minus(inner) | Quotient(inner):
            yield from _handfuls(inner)
        case Sum(parts) | Product(parts) | Best(parts):
            for each in parts:
                yield from _handfuls(each)


def _added(part: Part, *, multiplied: bool) -> Iterator[Handful]:
    """The handfuls that raise the total."""
    match part:
        case Handful():
            yield part
        case Sum(parts):
            for each in parts:
                yield from _added(each, multiplied=multiplied)
        case Product(parts) if multiplied and not any(isinstance(each, Minus) for each in parts):
            for each in parts:
                yield from _added(each, multiplied=multiplied)
        case Quotient(inner) if multiplied:
            yield from _added(inner, multiplied=multiplied)


def _single_dice(part: Part) -> Iterator[Handful]:
    """The lone dice that set the size of a step, so that the worse of two d20 moves as one d20 does."""
    match part:
        case Handful() if part.is_one_die:
            yield part
        case Sum(parts) | Best(parts):
            for each in parts:
                yield from _single_dice(each)


def _swap(part: Part, old: Handful, new: Part) -> Part:
    match part:
        case Minus(inner) | Quotient(inner):
            return replace(part, part=_swap(inner, old, new))
        case Sum(parts) | Product(parts) | Best(parts):
            return replace(part, parts=tuple(_swap(each, old, new) for each in parts))
    return new if part == old else part
