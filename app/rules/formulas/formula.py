"""A formula once it has been read, and what steps do to it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from app.rules.formulas.steps import Step

MAX_EXPLOSIONS = 20


@dataclass(frozen=True)
class Keep:
    """Which dice count. `dl1` keeps the highest by dropping 1, so it keeps more as steps add dice."""

    highest: bool
    number: int
    by_dropping: bool = False

    def kept_of(self, rolled: int) -> int:
        return max(1, rolled - self.number) if self.by_dropping else min(rolled, self.number)


@dataclass(frozen=True)
class Handful:
    """Dice of one kind, thrown together: `4d6kh3`. Its `position` in the text tells it from its twin."""

    position: int
    count: int
    sides: int
    fate: bool = False
    explodes: bool = False
    keep: Keep | None = None
    hits_on: int | None = None
    strict: bool = False

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.fate else range(1, self.sides + 1)

    @property
    def die_name(self) -> str:
        return "dF" if self.fate else f"d{self.sides}"

    @property
    def is_one_die(self) -> bool:
        return self.hits_on is None and self.kept_of(self.count) == 1

    def kept_of(self, rolled: int) -> int:
        return self.keep.kept_of(rolled) if self.keep else rolled

    def worth(self, face: int) -> int:
        return face if self.hits_on is None else int(face >= self.hits_on)


@dataclass(frozen=True)
class Minus:
    part: "Part"


@dataclass(frozen=True)
class Sum:
    parts: tuple["Part", ...]


@dataclass(frozen=True)
class Product:
    parts: tuple["Part", ...]


Part = int | Handful | Minus | Sum | Product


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
class Formula:
    body: Part
    goal: Goal | None = None
    label: str = ""
    naturals: tuple[Natural, ...] = ()
    bonus: int = 0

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
        """No die is multiplied or taken away, so the total is their sum and a number."""
        return len(list(_added(self.body, multiplied=False))) == len(self.handfuls)

    @property
    def step(self) -> Step:
        if self.pool:
            return Step.POOL
        sides = self.main_die.sides if self.main_die else 0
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
        case Minus(inner):
            yield from _handfuls(inner)
        case Sum(parts) | Product(parts):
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


def _swap(part: Part, old: Handful, new: Part) -> Part:
    match part:
        case Minus(inner):
            return Minus(_swap(inner, old, new))
        case Sum(parts) | Product(parts):
            return replace(part, parts=tuple(_swap(each, old, new) for each in parts))
    return new if part == old else part
