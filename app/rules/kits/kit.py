"""What a kit declares. It sees sheets and answers with data; the frame does the rolling, storing and drawing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum, auto
from typing import Literal, NamedTuple

from app.rules.formulas.formula import Natural
from app.rules.formulas.rolling import Result
from app.rules.kits.boxes import DESCRIPTION, NOTES, Box, Number
from app.rules.kits.ratings import Scale
from app.rules.kits.sheet import MOST_NUMBER, Sheet
from app.rules.record import Value

HEALTH = "health"
"""The counter that damage comes off."""
MAGIC = "magic"
OPTIONAL_HEALTH = Number(HEALTH, "Health", default=0, optional=True, on_card=False)
"""For a sheet whose game has no health of its own. It is a plain tally, and at 0 there is none."""


class Counter(NamedTuple):
    label: str
    full: int
    boxes: bool = False
    """Whether it is drawn as boxes to tick."""


class Standing(NamedTuple):
    """A character or a foe as it is now."""

    name: str
    sheet: Sheet
    left: Mapping[str, int]
    """Of each counter."""
    effects: Mapping[str, int]

    def number(self, key: str) -> int:
        """With any lasting effect on it, and never below 0."""
        return max(0, self.sheet.numbers.get(key, 0) + self.effects.get(key, 0))


class Deed(Value):
    """What a tap does once a roll has not failed. `last` is a lasting effect; `own` is for the kit's `resolve`."""

    does: Literal["harm", "heal", "last", "own"]
    amount: int | None = None
    """The roll's total, if left out."""
    dice: str = ""
    """Rolled for the amount, by a tap of their own."""
    detail: str = ""
    """The effect's key, or whatever the kit needs later."""


@dataclass(frozen=True)
class Throw:
    """A move worked out. With no `formula` nothing is rolled, and the deed is done at once."""

    formula: str
    deed: Deed | None = None
    _: KW_ONLY
    label: str = ""
    naturals: tuple[Natural, ...] = ()
    takes_steps: bool = True
    rival: "Throw | None" = None
    """The other side's half of an opposed roll."""
    avoided_by: str = ""
    """For a foe's blow in a game where only players test: the key of the move with which its target can escape it."""
    spends: Mapping[str, int] = field(default_factory=dict)
    shifts: Mapping[str, int] = field(default_factory=dict)
    """Changes to the roller's own lasting effects."""

    def __post_init__(self) -> None:
        if self.avoided_by and not (self.formula and self.deed and not self.deed.dice):
            raise ValueError("A blow that can be avoided needs a formula, and a deed with no dice of its own.")


class Asked(NamedTuple):
    me: Standing
    other: Standing | None
    answers: Sheet


class Aim(Enum):
    """Whom a move is made against, or for."""

    NOBODY = auto()
    ANYONE = auto()
    """Someone, if the roller likes."""
    FOE = auto()
    """Likewise, but pages suggest an enemy."""
    RIVAL = auto()
    """It must be someone else."""
    FRIEND = auto()
    """The roller, unless another is named."""


@dataclass(frozen=True)
class Move:
    """A button on a sheet, under the heading `group`. One tap takes the default of each box that it `asks`."""

    key: str
    label: str
    group: str
    throw: Callable[[Asked], Throw]
    _: KW_ONLY
    value: str = ""
    asks: Sequence[Box] = ()
    aim: Aim = Aim.NOBODY
    asks_first: bool = False
    help: str = ""
    on_turn: bool = True
    """Whether a turn in a fight offers it. The sheet always does."""


@dataclass(frozen=True)
class Layout:
    """One sort of sheet: a kit's characters, its foes or its places."""

    boxes: Callable[[Sheet, bool], Iterable[Box]]
    """For a draft, which may be half filled in, and whether it is new."""
    moves: Callable[[Standing], Iterable[Move]] = lambda me: ()
    counters: Mapping[str, str] = field(default_factory=dict)
    """Labels by key. The sheet's number of the same key is the counter when full."""
    finish: Callable[[Sheet, Sheet | None], Sheet] = lambda sheet, old: sheet
    """Checks the boxes against each other, and works out what follows from them."""
    more_counters: Callable[[Sheet], Mapping[str, Counter]] = lambda sheet: {}
    """Those that vary from sheet to sheet."""
    advice: Callable[[Sheet], str] = lambda sheet: ""
    """A line on how its turn in a fight goes, which its player and the GM both read."""

    def counters_of(self, sheet: Sheet) -> dict[str, Counter]:
        counters = {key: Counter(label, sheet.numbers[key]) for key, label in self.counters.items()}
        if HEALTH not in counters and sheet.numbers.get(HEALTH):
            counters = {HEALTH: Counter(OPTIONAL_HEALTH.label, sheet.numbers[HEALTH]), **counters}
        return {**counters, **self.more_counters(sheet)}

    def with_boxes(self, *common: Box) -> "Layout":
        """Adds those that it lacks, keeping the notes last."""
        common = tuple(box for box in common if box.key not in self.counters)

        def boxes(draft: Sheet, new: bool) -> list[Box]:
            written = list(self.boxes(draft, new))
            keys = {box.key for box in written}
            return sorted([*written, *(box for box in common if box.key not in keys)], key=lambda box: box is NOTES)

        return replace(self, boxes=boxes)


class Wanted(NamedTuple):
    """A choice that someone in every party must make."""

    key: str
    value: str
    label: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Kit:
    key: str
    name: str
    pitch: str
    credit: str
    rules: Sequence[str]
    """Paragraphs for the rules page and the sheet. "Ruling:" marks what the author does not say."""
    leaves: str
    """What it leaves to the published game."""
    needs_book: bool = False
    """Whether the numbers for a new character come from there."""
    character: Layout
    foe: Layout
    place: Layout | None = None
    fallen: str = "Out of action"
    damage: Callable[[int, Deed], int] = lambda total, deed: total
    armour_dice: Callable[[Sheet], str] = lambda sheet: ""
    armour: Callable[[Standing, int], int] = lambda victim, rolled: 0
    resolve: Callable[[Deed, Result, Sheet], tuple[str, Sheet]] | None = None
    """For an `own` deed: what it comes to, in words, and the roller's sheet afterwards."""
    effects: Mapping[str, str] = field(default_factory=dict)
    """The labels of its lasting effects."""
    lasts: Literal["scene", "turn"] | None = None
    """What ends them. The GM ends a scene; a player can end their own turn."""
    rests: bool = False
    calls: str = ""
    """The group of moves from which the GM picks a player's next roll."""
    wanted: Wanted | None = None
    scale: Scale = field(default_factory=Scale)
    has_template: bool = False
    """Whether the GM can save a sheet for new characters to start from."""
    described_by: Sequence[str] = (NOTES.key,)
    """The texts that say who a character is. Their first line goes under a ready-made hero's name."""

    def __post_init__(self) -> None:
        """Whatever the game, anyone in a fight can have health and notes."""
        object.__setattr__(self, "character", self.character.with_boxes(OPTIONAL_HEALTH, NOTES))
        object.__setattr__(self, "foe", self.foe.with_boxes(OPTIONAL_HEALTH, DESCRIPTION, NOTES))


def following(sheet: Sheet, old: Sheet | None, **derived: Callable[[Sheet], int]) -> Sheet:
    """Numbers that follow from others, except where this edit sets them itself.

    One that was once set by hand moves by as much as its rule does, so it keeps what it was given.
    """
    for key, derive in derived.items():
        if old is None:
            sheet = sheet.with_numbers(**{key: derive(sheet)})
        elif derive(sheet) != derive(old) and sheet.numbers[key] == old.numbers[key]:
            moved = old.numbers[key] + derive(sheet) - derive(old)
            least = min(1, derive(sheet), old.numbers[key])
            sheet = sheet.with_numbers(**{key: min(max(moved, least), MOST_NUMBER)})
    return sheet
