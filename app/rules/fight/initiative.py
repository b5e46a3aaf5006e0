"""Initiative: asked for, rolled for the foes, typed in, or overruled by the GM's hand."""

from typing import Literal

from pydantic import Field

from app.rules.action import Who
from app.rules.asks.ask import Answer, Ask, answer_of, asks_about
from app.rules.asks.asking import has_room, open_ask, remove_ask
from app.rules.asks.wording import INITIATIVE
from app.rules.fields import Id
from app.rules.fight.conditions import may_mark
from app.rules.fight.fight import (
    LOCATION,
    Fight,
    Fighter,
    InFight,
    Named,
    need_fighter,
    need_party,
)
from app.rules.fight.order import MOST_INITIATIVE, Initiative, arrange, order_of, set_numbers
from app.rules.follow_ups import follows
from app.rules.formulas.notation import parse
from app.rules.formulas.rolling import throw
from app.rules.invariants import must
from app.rules.kits.figures import FigureLine, Foe
from app.rules.kits.shelf import KITS
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Record, Value
from app.rules.refusal import NotNow, NotYours
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.rules.words import listed


class Afresh(Record):
    """A fight has one, under its own id, while initiative is asked for in every round."""

    stored_as = "fresh_initiatives"
    noun = "setting"

    def check(self, table: Reader) -> None:
        must(table.get(Fight, self.id), "initiative for no fight")


class GroupRoll(Value):
    foes: tuple[Named, ...]
    total: int

    def text(self) -> str:
        return f"{self.total} for {listed(each.name for each in self.foes)}"


def rolls_known_to(rolls: tuple[GroupRoll, ...], viewer: Viewer) -> tuple[GroupRoll, ...]:
    known = (each.but(foes=tuple(foe for foe in each.foes if viewer.is_gm or not foe.secret)) for each in rolls)
    return tuple(each for each in known if each.foes)


def initiative_text(rolls: tuple[GroupRoll, ...]) -> str:
    return "The GM calls for initiative" + (f", rolling {'; '.join(each.text() for each in rolls)}" if rolls else "")


class InitiativeCalled(Line):
    logged_as = "roll_initiative"

    rolls: tuple[GroupRoll, ...] = ()

    def text(self) -> str:
        return initiative_text(self.rolls)

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self.but(rolls=rolls_known_to(self.rolls, viewer))


def _within_limits(total: int) -> int:
    return max(-MOST_INITIATIVE, min(MOST_INITIATIVE, total))


def _rolled_for(table: Table, foe: Foe) -> int:
    formula = KITS[foe.kit].scale.initiative(foe.standing(table))
    return _within_limits(throw(parse(formula), table).total)


def stop_asking(table: Table, fight: Fight) -> None:
    for ask in asks_about(table.glance, INITIATIVE, fight.id):
        remove_ask(table, ask)


def call_for_initiative(table: Table, fight: Fight, *, by_itself: bool = False) -> tuple[GroupRoll, ...]:
    """Asks the players, and rolls once for each group of foes.

    A new round calls `by_itself`, and goes ahead even if there is no room for its ask.
    """
    order = order_of(table.glance).parties.values()
    stop_asking(table, fight)
    seats = tuple(each.id for each in order if each.side == "player")
    if seats and (has_room(table) or not by_itself):
        open_ask(table, seats, about=INITIATIVE, subject=fight.id)
    groups: dict[str, list[Foe]] = {}
    for each in order:
        if each.foe and not each.is_passed_over(table.glance):
            groups.setdefault(each.foe.band, []).append(each.foe)
    totals = [(foes, _rolled_for(table, foes[0])) for foes in groups.values()]
    set_numbers(table, fight, {foe.id: total for foes, total in totals for foe in foes})
    return tuple(
        GroupRoll(foes=tuple(Named(name=foe.name, secret=foe.secret) for foe in foes), total=total)
        for foes, total in totals
    )


@follows(Answer)
def _take_numbers(table: Table) -> None:
    """From an answer, and again after a boost to it. It depends on that seat alone, so each is undone alone."""
    for id in table.written(Answer):
        answer = table.glance.get(Answer, id)
        ask = table.glance.get(Ask, answer.ask) if answer else None
        fight = table.get(Fight, ask.subject) if ask and ask.about == INITIATIVE else None
        if answer and fight and table.get(Fighter, answer.seat):
            set_numbers(table, fight, {answer.seat: _within_limits(answer.total)})


def excuse(table: Table, fight: str, seat: str) -> None:
    """Stop waiting for one player's initiative, or the ask would keep the stage for an answer that will not come."""
    for ask in asks_about(table.glance, INITIATIVE, fight):
        if seat in ask.seats and answer_of(table.glance, ask, seat) is None:
            table.need(Ask, ask.id).seat_leaves(table, seat)


class RollInitiative(InFight):
    """Ask the players in the fight for initiative, and roll it for the foes, once for each group."""

    type: Literal["roll_initiative"]
    who = Who.GM

    def play(self, table: Table, actor: Seat) -> Line:
        fight = table.need(Fight, self.fight)
        if order_of(table.glance).numbers:
            table.warn("Roll initiative again? The new numbers will replace those in the order.")
        return InitiativeCalled(rolls=call_for_initiative(table, fight))


class AfreshSet(Line):
    logged_as = "set_fight"

    afresh: bool

    def text(self) -> str:
        return f"Initiative {'is rolled afresh each round' if self.afresh else 'stands from round to round'}"


class SetFight(InFight):
    """Choose whether each new round of this fight asks for initiative."""

    type: Literal["set_fight"]
    who = Who.GM
    afresh: bool

    def play(self, table: Table, actor: Seat) -> Line | None:
        fight = table.need(Fight, self.fight)
        ticked = table.get(Afresh, fight.id)
        if self.afresh == bool(ticked):
            return None
        if ticked:
            table.remove(ticked)
        else:
            table.put(Afresh(id=fight.id))
        return AfreshSet(afresh=self.afresh)


class InitiativeSet(FigureLine):
    logged_as = "set_initiative"
    says = "{name} has initiative {initiative}"

    initiative: int


class SetInitiative(InFight):
    """Give a fighter a number, which sorts the order. A player sets their own."""

    type: Literal["set_initiative"]
    who = Who.ANYONE
    fighter: Id
    initiative: Initiative

    def play(self, table: Table, actor: Seat) -> Line:
        party = need_party(table, self.fighter, table.hand)
        if not may_mark(table.hand, party.id):
            raise NotYours("not_yours", f"You can set only your own initiative. Ask the GM to set {party.name}’s.")
        fight = table.need(Fight, self.fight)
        need_fighter(table, party)
        set_numbers(table, fight, {party.id: self.initiative})
        excuse(table, fight.id, party.id)
        return InitiativeSet(name=party.name, secret=party.secret, initiative=self.initiative)


class FighterMoved(FigureLine):
    logged_as = "move_fighter"
    says = "The GM moved {name} in the order"


class MoveFighter(InFight):
    """Move a fighter in the order. They keep their number, and whether they have had a turn."""

    type: Literal["move_fighter"]
    who = Who.GM
    fighter: Id
    before: Id | None = Field(None, description="The fighter whom they go just before. Left out, they go last.")

    def play(self, table: Table, actor: Seat) -> Line | None:
        fight = table.need(Fight, self.fight)
        party = need_party(table, self.fighter, table.hand)
        need_fighter(table, party)
        if self.before == party.id:
            raise NotNow("same_fighter", f"{party.name} cannot go before themselves. Choose someone else.")
        if self.before and self.before != LOCATION:
            need_fighter(table.glance, need_party(table, self.before, table.hand))
        old = [id for id in order_of(table.glance).parties if id != LOCATION]
        new = [id for id in old if id != party.id]
        new.insert(new.index(self.before) if self.before in new else len(new), party.id)
        if new == old:
            return None
        arrange(table, fight, party.id, new)
        return FighterMoved(name=party.name, secret=party.secret)
