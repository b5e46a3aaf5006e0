"""Merits: a player's phrases about their character, each a free step once a game session."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, field_validator

from app.rules.action import Action, Who
from app.rules.dice.boosts import ExtraFace, may_see_roll, no_such_roll
from app.rules.dice.free_steps import FreeStep, use_free_step
from app.rules.dice.house_rules import check_real_dice
from app.rules.dice.rolls import Roll, Steps, extra_die_text, find_roll, outcome_text
from app.rules.extras.choosing import Extras
from app.rules.fields import Id, NameOrBlank, folded
from app.rules.game_session import need_session, running_session
from app.rules.invariants import must
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Value
from app.rules.refusal import NotNow, NotYours
from app.rules.seat import Seat, name_of
from app.rules.table import Table
from app.rules.viewer import TV, Viewer
from app.rules.words import listed, quoted

MOST_MERITS = 3


class Merit(FreeStep):
    """One of a player's three places. It outlasts its words, so that rewriting a spent merit does not renew it."""

    stored_as = "merits"
    noun = "merit"
    found_by = ("seat",)

    seat: str
    text: NameOrBlank
    spent_in: int | None = None
    """The number of the game session in which it was last called on."""

    def is_spent(self, table: Reader) -> bool:
        session = running_session(table)
        return session is not None and session.number == self.spent_in

    @classmethod
    def at_hand(cls, table: Reader, seat: str) -> Sequence[FreeStep]:
        merits = merits_of(table, seat)
        return [merit for merit in merits if not merit.is_spent(table)] if merits and running_session(table) else []

    def use(self, table: Table, actor: Seat) -> None:
        if self.seat != actor.id:
            raise NotYours("not_yours", "You can call on only your own merits.")
        _check_merits_are_on(table)
        if running_session(table) is None:
            raise NotNow("no_session", "Merits are called on only during a game session. The GM can start one.")
        if self.is_spent(table):
            raise NotNow("merit_spent", f"{quoted(self.text)} is spent until the next game session. Use another.")
        table.put(self.but(spent_in=need_session(table).number))

    def check(self, table: Reader) -> None:
        seat = table.get(Seat, self.seat)
        must(seat and not seat.is_gm, "a merit without a player")
        must(len(table.find(Merit, "seat", self.seat)) <= MOST_MERITS, "a player with too many merits")

    def seat_leaves(self, table: Table, seat: str) -> None:
        if self.seat == seat:
            if self.text:
                table.warn(f"{name_of(table, seat)}’s merits will be forgotten.")
            table.remove(self)


def merits_of(table: Reader, seat: str) -> list[Merit]:
    """None while merits are off, though they are kept for when they are on again."""
    return [merit for merit in table.find(Merit, "seat", seat) if merit.text] if table.one(Extras).merits else []


def _check_merits_are_on(table: Reader) -> None:
    if not table.one(Extras).merits:
        raise NotNow("merits_off", "This table plays without merits. The GM can turn them on in the house rules.")


class MeritsWritten(Line):
    logged_as = "write_merits"
    quiet = True

    seat: str
    who: str
    merits: tuple[str, ...]

    def text(self) -> str:
        return f"{self.who}’s merits: {listed([quoted(each) for each in self.merits]) if self.merits else 'none'}"

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self if viewer.is_gm or viewer.seat == self.seat else None


class WriteMerits(Action):
    """Replace your merits. A phrase that takes the place of a spent one is spent too."""

    type: Literal["write_merits"]
    who = Who.PLAYER
    merits: Annotated[tuple[NameOrBlank, ...], Field(max_length=MOST_MERITS)] = ()

    @field_validator("merits")
    @classmethod
    def _each_once(cls, merits: tuple[str, ...]) -> tuple[str, ...]:
        written = tuple(filter(None, merits))
        if len(set(map(folded, written))) < len(written):
            raise ValueError("has the same phrase twice")
        return written

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return table.one(Extras).merits

    def play(self, table: Table, actor: Seat) -> Line | None:
        _check_merits_are_on(table)
        places = table.find(Merit, "seat", actor.id)
        if {place.text for place in places if place.text} == set(self.merits):
            return None
        new = [text for text in self.merits if text not in {place.text for place in places}]
        vacant = [place for place in places if place.text not in self.merits]
        for place in sorted(vacant, key=lambda place: not place.text):
            if (text := new.pop(0) if new else "") != place.text:
                table.put(place.but(text=text))
        for text in new:
            table.put(Merit(id=table.new_id("m"), seat=actor.id, text=text))
        return MeritsWritten(seat=actor.id, who=actor.name, merits=self.merits)


class Improved(Value):
    """What a merit made of a roll, as far as everyone who sees the roll may know."""

    title: str
    extra_faces: tuple[int, ...]
    real: bool
    total: int
    is_pool: bool
    success: bool | None

    def text(self) -> str:
        change = f"{extra_die_text(self.extra_faces, self.real)}, for" if self.extra_faces else "now"
        return f"their {self.title} roll: {change} {outcome_text(self.total, self.is_pool, self.success)}"


class MeritCalledOn(Line):
    logged_as = "call_on_merit"

    who: str
    merit: str
    roll: Improved | None = None
    secret: bool = False
    only_for: str | None = None
    """The player who shares a private roll with the GM."""

    def text(self) -> str:
        return f"{self.who} called on {quoted(self.merit)} for a step on {self.roll.text() if self.roll else 'a roll'}"

    def shown_to(self, viewer: Viewer) -> Line:
        may_know = may_see_roll(viewer, self.secret, self.only_for)
        return self if may_know else MeritCalledOn(who=self.who, merit=self.merit)


class CallOnMerit(Action):
    """Spend a merit for one step on a roll that you have made. To call on one beforehand, give the roll a `merit`."""

    type: Literal["call_on_merit"]
    who = Who.PLAYER
    merit: Id
    roll: Id | None = Field(None, description="Left out, it is for a roll outside the app.")
    face: ExtraFace | None = Field(None, description="A real extra die, for `roll`.")

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return bool(Merit.at_hand(table, seat.id))

    def play(self, table: Table, actor: Seat) -> Line:
        if self.roll is None:
            return MeritCalledOn(who=actor.name, merit=use_free_step(table, actor, self.merit))
        if self.face is not None:
            check_real_dice(table)
        roll = self._own_roll(table, actor, self.roll)
        words = use_free_step(table, actor, self.merit)
        roll.check_step(table, actor, "merit")
        better = table.put(roll.with_step(table, Steps.of_merit(words, roll.formula.step), self.face))
        improved = Improved(
            title=roll.public_title(table.glance),
            extra_faces=better.result.faces[len(roll.result.dice) :],
            real=self.face is not None,
            total=better.result.total,
            is_pool=bool(roll.formula.pool),
            success=better.verdict(table.glance, TV).success,
        )
        return MeritCalledOn(who=actor.name, merit=words, roll=improved, secret=roll.secret, only_for=roll.only_for)

    @staticmethod
    def _own_roll(table: Table, actor: Seat, id: str) -> Roll:
        roll = find_roll(table, id, actor.viewer)
        if roll is None:
            raise no_such_roll()
        if roll.seat != actor.id:
            raise NotYours("not_yours", "A merit helps only your own roll. Toss them a point instead.")
        return roll
