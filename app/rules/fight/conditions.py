"""Words on a player or a foe, which can run out."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.rules.action import Action, Who
from app.rules.fields import Id, Name, name_key
from app.rules.fight.fight import Party, depend_on, need_fighter, need_party
from app.rules.fight.turn import Going, Turn, going
from app.rules.invariants import must
from app.rules.kits.figures import FigureLine, Foe
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.refusal import NotFound, NotNow, NotYours
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.rules.words import counted, quoted

MOST_CONDITIONS = 10
MOST_ROUNDS = 99
Rounds = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]


class Condition(Record):
    stored_as = "conditions"
    noun = "condition"
    most = 2000
    found_by = ("bearer",)

    bearer: Id
    word: Name
    given: int
    """The revision at which it was."""
    rounds: Rounds | None = None
    until: Id | None = None
    """The fighter at the start of whose next turn it ends."""
    had: int = 0
    """How many turns the fighter that it counts by had finished by then."""
    during: int | None = None
    """The number of the turn in which it was given, if that was this fighter's own."""

    @property
    def is_timed(self) -> bool:
        return bool(self.rounds or self.until)

    @property
    def counts_by(self) -> str:
        return self.until or self.bearer

    def _turns_since(self, now: Going) -> int:
        """Those finished. The one in which it was given does not count, so this is -1 until that ends."""
        turn = now.turn
        lost = self.given in turn.displaced or (turn.number == self.during and now.up != self.counts_by)
        return turn.had.get(self.counts_by, 0) - self.had - (self.during is not None and not lost)

    def rounds_left(self, now: Going | None) -> int | None:
        return self.rounds - max(0, self._turns_since(now)) if self.rounds and now else self.rounds

    def has_run_out(self, now: Going | None) -> bool:
        if now and self.until:
            return self._turns_since(now) + (now.up == self.until) > 0
        return bool(now and self.rounds and self._turns_since(now) >= self.rounds)

    def check(self, table: Reader) -> None:
        must(table.get(Seat, self.bearer) or table.get(Foe, self.bearer), "a condition on nobody")
        must(len(table.find(Condition, "bearer", self.bearer)) <= MOST_CONDITIONS, "too many conditions on one fighter")
        if self.is_timed:
            now = going(table)
            must(now or not (self.until or self.had or self.during), "a condition that has outlasted its fight")
            must(not now or now.turn.opening or not self.has_run_out(now), "a condition whose time has run out")

    def seat_leaves(self, table: Table, seat: str) -> None:
        if self.bearer == seat:
            table.remove(self)


class ConditionWord(Record):
    """One that the table saw given, to be offered again."""

    stored_as = "condition_words"
    noun = "condition"
    latest = 40

    word: Name


def condition_id(bearer: str, word: str) -> str:
    return f"{bearer}-{name_key(word)}"


def conditions_on(table: Reader, bearer: str) -> list[Condition]:
    return table.find(Condition, "bearer", bearer)


def may_mark(viewer: Viewer, id: str) -> bool:
    return viewer.is_gm or viewer.seat == id


class ConditionAdded(FigureLine):
    logged_as = "add_condition"

    word: str
    rounds: int | None = None
    until: str = ""
    until_secret: bool = False

    def text(self) -> str:
        lasts = f" for {counted(self.rounds, 'round')}" if self.rounds else self.until and f" until {self.until}’s turn"
        return f"{self.name} is marked {quoted(self.word)}{lasts}"

    def shown_to(self, viewer: Viewer) -> Line | None:
        if self.until_secret and not (viewer.is_gm or self.secret):
            return self.but(until="", until_secret=False)
        return super().shown_to(viewer)


class ConditionRemoved(FigureLine):
    logged_as = "remove_condition"

    word: str

    def text(self) -> str:
        return f"{self.name} is no longer {quoted(self.word)}"


class Marking(Action):
    who = Who.ANYONE
    fighter: Id = Field(description="A seat's or a foe's id. They need not be in a fight.")
    condition: Name

    def need_bearer(self, table: Table) -> Party:
        bearer = need_party(table, self.fighter, table.hand)
        if not may_mark(table.hand, bearer.id):
            raise NotYours("not_yours", f"You can mark only yourself. Ask the GM to mark {bearer.name}.")
        if bearer.side == "location":
            raise NotNow("no_conditions", "A location takes no conditions. Choose a player or a foe.")
        depend_on(table, bearer)
        return bearer


class AddCondition(Marking):
    """Put a word on a player or a foe. Giving one that they have already sets afresh how long it lasts."""

    type: Literal["add_condition"]
    rounds: Rounds | None = Field(None, description="It ends with this many of its bearer's turns, or with the fight.")
    until: Id | None = Field(None, description="Or it ends when this fighter's next turn starts.")

    @model_validator(mode="after")
    def _lasts_one_way(self) -> Self:
        if self.rounds and self.until:
            raise ValueError("A condition lasts for some rounds or until someone’s turn, not both")
        return self

    def play(self, table: Table, actor: Seat) -> Line | None:
        bearer = self.need_bearer(table)
        until = need_party(table, self.until, table.hand) if self.until else None
        if until and (until.side != "location" or table.glance.newest(Turn) is None):
            need_fighter(table, until)
        id = condition_id(bearer.id, self.condition)
        old = table.get(Condition, id)
        new = Condition(
            id=id, bearer=bearer.id, word=self.condition, given=table.revision, rounds=self.rounds, until=self.until
        )
        if old and not (old.is_timed or new.is_timed):
            return None
        if not old and len(conditions_on(table.glance, bearer.id)) >= MOST_CONDITIONS:
            message = f"{bearer.name} has {MOST_CONDITIONS} conditions, which is the most. Take one off first."
            raise NotNow("too_many_conditions", message)
        table.put(_counting(table, new) if new.is_timed else new)
        if not bearer.secret:
            table.put(ConditionWord(id=table.new_id("w"), word=self.condition))
            table.created = None
        return ConditionAdded(
            name=bearer.name,
            secret=bearer.secret,
            word=self.condition,
            rounds=self.rounds,
            until=until.name if until else "",
            until_secret=bool(until and until.secret),
        )


def _counting(table: Table, condition: Condition) -> Condition:
    """It depends on the turn from which it counts, and on nothing in the order."""
    turn, now = table.newest(Turn), going(table.glance)
    if not (turn and now):
        return condition
    during = turn.number if now.up == condition.counts_by else None
    return condition.but(had=turn.had.get(condition.counts_by, 0), during=during)


class RemoveCondition(Marking):
    """Take a condition off."""

    type: Literal["remove_condition"]

    def play(self, table: Table, actor: Seat) -> Line:
        bearer = self.need_bearer(table)
        condition = table.get(Condition, condition_id(bearer.id, self.condition))
        if condition is None:
            raise NotFound("not_found", f"{bearer.name} is not marked {quoted(self.condition)}. Check the screen.")
        table.remove(condition)
        return ConditionRemoved(name=bearer.name, secret=bearer.secret, word=condition.word)
