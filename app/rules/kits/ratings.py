"""What a rating in the notes, from very low to very high, comes to in a kit's own numbers."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from app.rules.fields import LONGEST_NAME, folded
from app.rules.formulas.notation import parse, refusal_of, with_goal
from app.rules.formulas.reading import signed
from app.rules.formulas.steps import Step
from app.rules.kits.sheet import BLANK, MOST_NUMBER, Sheet
from app.rules.scene.notes.note_line import Rating
from app.rules.scene.notes.stat_line import Attack
from app.rules.scene.scenario import clipped

if TYPE_CHECKING:
    from app.rules.kits.kit import Asked, Move, Standing, Throw

T = TypeVar("T")

RISING: tuple[Rating, ...] = ("very_low", "low", "standard", "high", "very_high")
INITIATIVE = "d20"
USUAL_RESILIENCE = 2
"""Of a character that has none written. A player is taken for the match of one, in suggesting a cost."""
TOP_RESILIENCE = 4
MOST_LINES = 15
"""Of rated lines, and again of attacks, so that both fit in one list on a sheet."""


def by_rating(*row: T) -> dict[Rating, T]:
    """Five values, from very low to very high."""
    return dict(zip(RISING, row, strict=True))


D20_NEEDS = by_rating(5, 8, 10, 15, 20)
POOL_NEEDS = by_rating(1, 1, 2, 3, 4)
D20_BONUS = by_rating(-2, 0, 2, 5, 8)
POOL_SIZE = by_rating(2, 3, 4, 6, 8)


class FoeRoll(NamedTuple):
    name: str
    formula: str
    damage: str = ""


@dataclass(frozen=True, kw_only=True)
class Creature:
    """A character of the notes, as far as a foe is made from it."""

    resilience: int | None = None
    rated: tuple[tuple[str, Rating], ...] = ()
    health: int | None = None
    """From a stat line."""
    attacks: tuple[Attack, ...] = ()
    description: str = ""
    pools: bool = False
    """The table counts successes, so its rated lines become pools."""

    @property
    def best(self) -> Rating:
        return max((rating for _, rating in self.rated), key=RISING.index, default="standard")

    def health_by(self, rule: Callable[[int], int] = lambda resilience: resilience) -> int:
        """The `rule` is asked only about a Resilience from 1 to 4."""
        resilience = USUAL_RESILIENCE if self.resilience is None else max(1, self.resilience)
        return min(self.health or max(resilience, rule(min(resilience, TOP_RESILIENCE))), MOST_NUMBER)

    @property
    def rated_lines(self) -> dict[str, Rating]:
        """Under names that a sheet takes."""
        rated = self.rated[:MOST_LINES]
        return dict(zip(_told_apart(text for text, _ in rated), (rating for _, rating in rated), strict=True))

    @property
    def blows(self) -> list[FoeRoll]:
        """Its attacks, less any dice that cannot be rolled."""
        rolls = [
            FoeRoll(each.name, "" if each.to_hit is None else f"d20{each.to_hit:+}", _rollable(each.damage))
            for each in self.attacks
        ]
        rolls = [each for each in rolls if each.formula or each.damage][:MOST_LINES]
        names = _told_apart([*self.rated_lines, *(each.name for each in rolls)])[len(self.rated_lines) :]
        return [each._replace(name=name) for name, each in zip(names, rolls, strict=True)]

    @property
    def damage(self) -> str:
        """The dice of its first attack that has any."""
        return next((each.damage for each in self.blows if each.damage), "")

    @property
    def rolls(self) -> list[FoeRoll]:
        """Its rated lines, then its attacks."""
        rated = (
            FoeRoll(name, f"{POOL_SIZE[rating]}d6>=4" if self.pools else f"d20{D20_BONUS[rating]:+}")
            for name, rating in self.rated_lines.items()
        )
        return [*rated, *self.blows]


def _rollable(dice: str | None) -> str:
    return dice if dice and not refusal_of(dice) else ""


def _told_apart(texts: Iterable[str]) -> list[str]:
    names: dict[str, str] = {}
    for text in texts:
        line = " ".join("".join(filter(str.isprintable, " ".join(text.split()))).split())
        line = line if any(map(str.isalnum, line)) else "Roll"
        name, number = clipped(line), 1
        while folded(name) in names:
            number += 1
            name = f"{clipped(line, LONGEST_NAME - 3)} {number}"
        names[folded(name)] = name
    return list(names.values())


def plain_foe(creature: Creature) -> Sheet:
    return BLANK.with_numbers(health=creature.health_by())


class Difficulty(NamedTuple):
    """What an ask puts into a roll. A typed `goal` comes before a `rating`."""

    rating: Rating | None = None
    goal: int | None = None


def rated_formula(formula: str, difficulty: Difficulty) -> str:
    """A rating sets the goal of a pool or of a d20 total, and says nothing about any other formula."""
    if difficulty.goal is not None:
        return with_goal(formula, difficulty.goal)
    needs = {Step.POOL: POOL_NEEDS, Step.D20_TOTAL: D20_NEEDS}.get(parse(formula).step)
    return with_goal(formula, needs[difficulty.rating]) if needs and difficulty.rating else formula


Rated = Callable[["Move", "Asked", Rating], "Throw"]
"""Works out a move at a rating."""


def by_formula(move: "Move", asked: "Asked", rating: Rating) -> "Throw":
    throw = move.throw(asked)
    return replace(throw, formula=rated_formula(throw.formula, Difficulty(rating)))


def by_goal(needs: Mapping[Rating, int]) -> Rated:
    def rated(move: "Move", asked: "Asked", rating: Rating) -> "Throw":
        throw = move.throw(asked)
        return replace(throw, formula=with_goal(throw.formula, needs[rating]))

    return rated


def by_modifier(adds: Mapping[Rating, int]) -> Rated:
    """For moves that read a `modifier`."""

    def rated(move: "Move", asked: "Asked", rating: Rating) -> "Throw":
        modifier = asked.answers.numbers.get("modifier", 0) + adds[rating]
        return move.throw(asked._replace(answers=asked.answers.with_numbers(modifier=modifier)))

    return rated


def modifier_words(adds: Mapping[Rating, int], to: str) -> dict[Rating, str]:
    return {
        rating: f"{'+' * (each > 0)}{signed(each)} to {to}" if each else "no modifier" for rating, each in adds.items()
    }


@dataclass(frozen=True, kw_only=True)
class Scale:
    """A kit's reading of the five ratings, and its part in a fight."""

    foe: Callable[[Creature], Sheet] = plain_foe
    """What to write in a new foe's boxes."""
    tests: "Callable[[Move], bool] | None" = None
    """Which moves can answer an ask. By default, those that roll dice for something other than an amount."""
    more_tests: "Callable[[Standing], Iterable[Move]]" = lambda me: ()
    """Ways to answer an ask that are no button on the sheet. They are offered first."""
    picks: Callable[[Difficulty], str] = lambda difficulty: ""
    """The key of the one test worth offering, where the others come to the same."""
    settles: tuple[str, ...] = ()
    """The keys of the boxes in which a test asks for its difficulty. They go, once the ask gives one."""
    rated: Rated = by_formula
    words: Mapping[Rating, str] | None = None
    """What each rating comes to, as a player would say it."""
    rating_shows: bool = False
    """Whether a rating changes the dice that are thrown, so that it cannot be hidden."""
    compares: bool = True
    """Whether a test's total can be set against one of the GM's rolls."""
    initiative: "Callable[[Standing], str]" = lambda me: INITIATIVE
    clash: "Callable[[Standing], Mapping[str, str]]" = lambda me: {}
    """Moves by key, each with what it counts as. A round has room for only one of those."""
    reminder: str = ""
    """For whoever makes moves that clash."""
