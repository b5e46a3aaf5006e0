"""Opening an ask, and closing it."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.rules.action import Action, Who
from app.rules.asks.ask import MOST_OPEN, Ask, answers_to, total_of
from app.rules.asks.wording import CALL, difficulty_words, question
from app.rules.dice.making import Faces, RollDice
from app.rules.dice.plan import RollPlan, Written
from app.rules.dice.rolls import Roll, need_roll
from app.rules.fields import Id, Ids, Text
from app.rules.kits.choosing import kit_of
from app.rules.kits.figures import Character
from app.rules.line import AnyLine, Line
from app.rules.reader import Reader
from app.rules.refusal import NotNow
from app.rules.scene.notes.note_line import Rating
from app.rules.scene.scenario import clipped
from app.rules.seat import Seat, name_of
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.rules.words import listed, quoted

LARGEST_GOAL = 999


def can_oppose(table: Reader) -> bool:
    """Whether the tests of the table's game can be compared with a roll of the GM's."""
    kit = kit_of(table)
    return kit is None or kit.scale.compares


def has_room(table: Reader) -> bool:
    return len(table.glance.all(Ask)) < MOST_OPEN


def open_ask(
    table: Table,
    seats: Sequence[str],
    text: str = "",
    *,
    about: str = "",
    subject: str = "",
    rating: Rating | None = None,
    goal: int | None = None,
    against: Roll | None = None,
    steps_against: int = 0,
    private: bool = False,
    hide_goal: bool = False,
    mission: str | None = None,
) -> Ask:
    """For any move that asks players to roll. The caller writes the log line, which can be `Asked.of(table, ask)`."""
    people = [table.glance.need(Seat, seat) for seat in seats]
    if not people or any(seat.is_gm for seat in people):
        raise NotNow("not_a_player", "A roll is asked of one or more players. Choose who, or roll it yourself.")
    if not has_room(table):
        raise NotNow("table_full", f"{MOST_OPEN} asked rolls are open already. Close one to make room.")
    ask = Ask(
        id=table.new_id("q"),
        seats=tuple(seats),
        text=text,
        about=about,
        subject=subject,
        rating=rating,
        goal=total_of(against) if against else goal,
        against=against.id if against else None,
        steps_against=steps_against,
        private=private,
        hide_goal=hide_goal,
        mission=mission,
    )
    return table.put(ask)


def put_out_light(table: Table, ask: Ask) -> None:
    """The move that a call lit on a sheet is wanted no more."""
    character = table.glance.get(Character, ask.subject) if ask.about == CALL else None
    if character and character.called:
        table.put(character.but(called=""))


def remove_ask(table: Table, ask: Ask) -> None:
    """Its answers go with it, and their rolls stay."""
    for answer in answers_to(table, ask):
        table.remove(answer)
    put_out_light(table, ask)
    table.remove(ask)


class AskLine(Line):
    about: str = ""
    words: str = ""
    only_for: tuple[str, ...] = ()
    """The seats of a private ask."""

    @property
    def question(self) -> str:
        return quoted(question(self.about, self.words))

    @property
    def is_private(self) -> bool:
        return bool(self.only_for)

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self if viewer.is_gm or not self.only_for or viewer.seat in self.only_for else None


class Asked(AskLine):
    logged_as = "ask_roll"

    names: tuple[str, ...]
    rating: Rating | None = None
    goal: int | None = None
    hide_goal: bool = False
    rolled: AnyLine | None = None
    """The GM's roll, where it was made in the same move."""

    @classmethod
    def of(cls, table: Reader, ask: Ask, rolled: Line | None = None) -> Self:
        return cls(
            about=ask.about,
            words=ask.text,
            only_for=ask.seats if ask.private else (),
            names=tuple(name_of(table, seat) for seat in ask.seats),
            rating=ask.rating,
            goal=ask.goal,
            hide_goal=ask.hide_goal,
            rolled=rolled,
        )

    def text(self) -> str:
        terms = ", ".join(filter(None, (difficulty_words(self.rating, self.goal), "goal hidden" * self.hide_goal)))
        asked = f"The GM asked {listed(self.names)}{' in private' * self.is_private} to roll for {self.question}"
        asked += f" ({terms})" if terms else ""
        return f"{asked}. {self.rolled.text()}" if self.rolled else asked

    def shown_to(self, viewer: Viewer) -> Line | None:
        if super().shown_to(viewer) is None:
            return None
        shown = self.but(rolled=self.rolled.shown_to(viewer)) if self.rolled else self
        if viewer.is_gm:
            return shown
        if self.only_for:
            own = tuple(name for seat, name in zip(self.only_for, self.names, strict=False) if seat == viewer.seat)
            shown = shown.but(names=own, only_for=(viewer.seat,))
        return shown.but(rating=None, goal=None) if self.hide_goal else shown


class AskRoll(Action):
    """Ask players for a roll: with a `rating`, a `goal`, a roll of the GM's to match, or none of these."""

    type: Literal["ask_roll"]
    who = Who.GM
    seats: Annotated[Ids, Field(min_length=1)]
    text: Text
    rating: Rating | None = None
    goal: Annotated[int, Field(ge=-LARGEST_GOAL, le=LARGEST_GOAL)] | None = None
    against: Id | None = Field(None, description="One of the GM's rolls. If it is a secret, so is the goal.")
    against_formula: Annotated[Written, Field(min_length=1)] | None = Field(
        None, description="Rolled for the GM now, in place of `against`."
    )
    against_faces: Faces | None = Field(None, description="Real dice for `against_formula`.")
    private: bool = Field(False, description="Each player sees only their own part, and nobody else sees any.")
    hide_goal: bool = Field(False, description="Players see their dice, and no goal, odds or verdict.")
    mission: Id | None = None

    @model_validator(mode="after")
    def _one_difficulty(self) -> Self:
        if sum(each is not None for each in (self.rating, self.goal, self.against, self.against_formula)) > 1:
            raise ValueError("An ask has a rating, a goal or a roll to match. Give only one of them.")
        if self.against_faces is not None and self.against_formula is None:
            raise ValueError("Real dice go with the GM’s own formula. Give that too, or leave them out.")
        return self

    def play(self, table: Table, actor: Seat) -> Line:
        for seat in self.seats:
            table.glance.check_exists(Seat, seat)
        against, rolled = self._opposition(table, actor)
        ask = open_ask(
            table,
            self.seats,
            self.text,
            rating=self.rating,
            goal=self.goal,
            against=against,
            private=self.private,
            hide_goal=self.hide_goal or bool(self.against and against and against.secret),
            mission=self.mission,
        )
        kit = kit_of(table.glance)
        if ask.hide_goal and ask.rating and kit and kit.scale.rating_shows:
            table.warn(f"In {kit.name}, players can tell the rating from how many dice they roll. Ask anyway?")
        table.created = ask.id
        return Asked.of(table, ask, rolled)

    def _opposition(self, table: Table, actor: Seat) -> tuple[Roll | None, Line | None]:
        roll = need_roll(table, self.against, actor.viewer) if self.against else None
        if roll and roll.seat != actor.id:
            raise NotNow("not_the_gms_roll", "An opposed ask is against one of the GM’s rolls. Choose one of yours.")
        if (roll or self.against_formula) and not can_oppose(table.glance):
            raise NotNow("cannot_oppose", "This game’s tests do not compare with the GM’s dice. Give a rating instead.")
        if self.against_formula is None:
            return roll, None
        formula, secret = self.against_formula, self.private or self.hide_goal
        rolling = RollDice(id=self.id, type="roll", formula=formula, secret=secret).but(faces=self.against_faces)
        plan = RollPlan(formula=formula)
        return rolling.roll(table, actor, plan if plan.title else plan.but(label=clipped(self.text)))


class AskClosed(AskLine):
    logged_as = "close_ask"
    quiet = True

    def text(self) -> str:
        return f"The GM closed {self.question}"


class CloseAsk(Action):
    """Stop waiting for answers, and take the ask off every screen. The rolls that answered it stay."""

    type: Literal["close_ask"]
    who = Who.GM
    ask: Id

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return bool(table.all(Ask))

    def play(self, table: Table, actor: Seat) -> Line:
        ask = table.need(Ask, self.ask)
        remove_ask(table, ask)
        return AskClosed(about=ask.about, words=ask.text, only_for=ask.seats if ask.private else ())
