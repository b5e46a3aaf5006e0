"""Answering an ask, with dice of one's own or a move from a sheet."""

from typing import Literal, Self

from pydantic import Field, model_validator

from app.rules.action import Who
from app.rules.asks.ask import Ask, answer_of, asks_seen_by, keep_answer, need_ask
from app.rules.asks.asking import put_out_light
from app.rules.asks.habits import remember
from app.rules.asks.plans import character_answering, formula_plan, is_settled_for, move_plan
from app.rules.asks.wording import question
from app.rules.dice.lines import Rolled
from app.rules.dice.making import Made, Rolling
from app.rules.dice.plan import Written
from app.rules.fields import Id
from app.rules.kits.figures import Figure, need_own
from app.rules.kits.rolling import pay
from app.rules.kits.sheet import BLANK, Sheet
from app.rules.line import AnyLine, Line
from app.rules.reader import Reader
from app.rules.refusal import NotNow, NotYours
from app.rules.seat import Seat
from app.rules.table import Table


class Answered(Rolled):
    logged_as = "answer_ask"

    about: str = ""
    costs: tuple[AnyLine, ...] = ()

    def text(self) -> str:
        titled = self.but(title=question(self.about, self.title)) if self.about else self
        return ". ".join((Rolled.text(titled), *(cost.text() for cost in self.costs)))


def awaits(table: Reader, ask: Ask, seat: str) -> bool:
    return seat in ask.seats and answer_of(table, ask, seat) is None


def asks_awaiting(table: Reader, seat: str) -> list[Ask]:
    """Newest first."""
    return [ask for ask in reversed(table.all(Ask)) if awaits(table, ask, seat)]


class AnswerAsk(Rolling, Sheet):
    """Roll for an ask: a `formula`, or a `move` of your `sheet` with `numbers` and `texts` for what it asks.

    The ask's difficulty is put in for you. The GM answers for a player with `as_seat`.
    """

    type: Literal["answer_ask"]
    who = Who.ANYONE
    ask: Id
    formula: Written | None = None
    sheet: Id | None = Field(None, description="Left out, it is the answering player's character.")
    move: Id | None = None

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if (self.formula is None) == (self.move is None):
            raise ValueError("An answer is a formula, or a move from your sheet. Give one of them.")
        if self.formula and (self.numbers or self.texts or self.lists):
            raise ValueError("Numbers and texts go with a move from your sheet. Leave them out of a formula’s answer.")
        return self

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        asks = asks_seen_by(table, seat.viewer)
        return any(awaits(table, ask, each) for ask in asks for each in (ask.seats if seat.is_gm else (seat.id,)))

    def play(self, table: Table, actor: Seat) -> Line:
        if self.secret and not table.hand.is_gm:
            raise NotYours("not_yours", "Only the GM can roll in secret.")
        ask = need_ask(table, self.ask, table.hand)
        figure = need_own(table, self.sheet, table.hand) if self.sheet and self.move else None
        if actor.is_gm and figure and figure.owner:
            actor = table.glance.need(Seat, figure.owner)
        self._check_may_answer(table, ask, actor, figure)
        if self.formula:
            made, costs = self.roll(table, actor, formula_plan(ask, self.formula)), tuple[Line, ...]()
            remember(table, ask, actor.id, self.formula, "")
        else:
            made, costs = self._make_move(table, ask, actor, figure or _need_character(table, actor))
        table.created = made.roll.id
        put_out_light(table, ask)
        keep_answer(table, ask, made.roll)
        return Answered(**dict(made.line), about=ask.about, costs=costs)

    def _check_may_answer(self, table: Table, ask: Ask, actor: Seat, figure: Figure | None) -> None:
        if actor.is_gm:
            raise NotYours("not_yours", "That roll was asked of the players. Answer it for one of them.")
        if actor.id not in ask.seats:
            raise NotYours("not_yours", f"{actor.name} was not asked for that roll. Leave it to those who were.")
        if figure and figure.owner != actor.id:
            raise NotYours("not_yours", f"{figure.name} is not {actor.name}’s character. Answer with their own.")
        if not awaits(table, ask, actor.id):
            raise NotNow("already_answered", f"{actor.name} has answered already. Boost that roll, or ask the GM.")
        if self.secret:
            raise NotNow("not_secret", "An answer is as secret as its ask. Ask in private, or hide the goal.")

    def _make_move(self, table: Table, ask: Ask, actor: Seat, figure: Figure) -> tuple[Made, tuple[Line, ...]]:
        assert self.move
        plan, throw = move_plan(table, ask, figure, self.move, BLANK.under(self))
        costs = pay(table, figure, self.move, throw)
        made = self.roll(table, actor, plan)
        if not is_settled_for(ask, figure):
            remember(table, ask, actor.id, "", self.move)
        return made, costs


def _need_character(table: Reader, seat: Seat) -> Figure:
    character = character_answering(table, seat.id)
    if character is None:
        raise NotNow("no_character", f"{seat.name} has no character in this game. Answer with a formula.")
    return character
