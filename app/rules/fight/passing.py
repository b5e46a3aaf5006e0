"""Ending one turn and starting the next."""

from typing import Literal

from pydantic import Field

from app.rules.action import Who
from app.rules.dice.lines import Rolled
from app.rules.dice.location_rolls import LocationRoll
from app.rules.fields import Id
from app.rules.fight.conditions import Condition
from app.rules.fight.fight import (
    LOCATION,
    Fight,
    Fighter,
    InFight,
    Named,
    Party,
    acting_location,
    depend_on,
    need_fighter,
    need_party,
    parties,
)
from app.rules.fight.initiative import (
    Afresh,
    GroupRoll,
    call_for_initiative,
    initiative_text,
    rolls_known_to,
)
from app.rules.fight.turn import Following, Going, Turn, following, going
from app.rules.kits.shelf import KITS
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.refusal import NotNow, NotYours
from app.rules.scene.locations import clear_cue, need_current
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.viewer import Viewer
from app.rules.words import quoted


class Lapsed(Named):
    word: str


class TurnPassed(Line):
    logged_as = "next_turn"

    round: int
    up: Named | None
    """Nobody, for those who may not know of the foe that it is."""
    new_round: bool = False
    lapsed: tuple[Lapsed, ...] = ()
    initiative: tuple[GroupRoll, ...] | None = None

    def text(self) -> str:
        turn = f"{self.up.name} is up" if self.up else "The GM is busy"
        said = [f"{each.name} is no longer {quoted(each.word)}" for each in self.lapsed]
        said += [f"Round {self.round}"] * self.new_round
        return ". ".join((*said, turn if self.initiative is None else initiative_text(self.initiative)))

    def shown_to(self, viewer: Viewer) -> Line | None:
        if viewer.is_gm or not (self.lapsed or self.initiative or (self.up and self.up.secret)):
            return self
        return self.but(
            up=None if self.up and self.up.secret else self.up,
            lapsed=tuple(each for each in self.lapsed if not each.secret),
            initiative=self.initiative and rolls_known_to(self.initiative, viewer),
        )


def may_end_turn(viewer: Viewer, up: str | None) -> bool:
    return viewer.is_gm or (up is not None and viewer.seat == up)


def pass_turn(table: Table, now: Going, to: Following, *, by_leaving: bool = False) -> TurnPassed:
    """Depends only on the turn before, and on whoever is now up being in the fight."""
    old, ended, up = table.need(Turn, now.turn.id), now.up, to.party
    conditions = [each for each in table.glance.all(Condition) if each.is_timed]
    afresh = to.new_round and table.get(Afresh, old.id) is not None
    turn = old.but(
        round=old.round + to.new_round,
        number=old.number + 1,
        began=table.revision,
        round_began=table.revision if to.new_round else old.round_began,
        given_to=up.id if up else None,
        opening=afresh or (old.opening and by_leaving and not to.new_round),
        done=() if to.new_round else (*old.done, ended) if ended and ended not in old.done else old.done,
        had=old.had | {ended: old.had.get(ended, 0) + 1} if ended else old.had,
        displaced=tuple(
            each.given
            for each in conditions
            if each.given in old.displaced or (each.during == old.number and each.counts_by != ended)
        ),
    )
    table.put(turn)
    if up and up.side == "location":
        depend_on(table, up)
    elif up:
        table.check_exists(Fighter, up.id)
    if ended in now.order.parties:
        _end_effects(table, now.order.parties[ended])
    # While initiative comes in, nobody's turn has surely started.
    after = Going(turn, now.order, None if afresh else turn.given_to)
    lapsed = _lapse(table, [each for each in conditions if _is_over(table, each, after, to.new_round)])
    rolls = call_for_initiative(table, table.need(Fight, old.id), by_itself=True) if afresh else None
    return TurnPassed(round=turn.round, up=up and Named.of(up), new_round=to.new_round, lapsed=lapsed, initiative=rolls)


def _is_over(table: Table, condition: Condition, now: Going, new_round: bool) -> bool:
    """One that waits for a turn that will not come, as its fighter has fallen or left, ends with the round."""
    if new_round and condition.until:
        awaited = now.order.parties.get(condition.until)
        if awaited is None or awaited.is_passed_over(table.glance):
            return True
    return condition.has_run_out(now)


def _lapse(table: Table, conditions: list[Condition]) -> tuple[Lapsed, ...]:
    known = parties(table.glance) if conditions else {}
    for condition in conditions:
        table.remove(condition)
    bearers = ((known[each.bearer], each.word) for each in conditions if each.bearer in known)
    return tuple(Lapsed(name=bearer.name, secret=bearer.secret, word=word) for bearer, word in bearers)


def _end_effects(table: Table, party: Party) -> None:
    figure = party.figure(table.glance)
    if figure and figure.effects and KITS[figure.kit].lasts == "turn":
        table.put(table.need(type(figure), figure.id).but(effects={}))


class EndingTurn(InFight):
    """It is open for the whole fight. If that hung on the turn, every screen's buttons would be built again at each."""

    turn: int = Field(ge=0, le=10**9, description="The view's `turn`, so that two taps on one turn end one turn.")

    def need_turn(self, table: Table) -> Going:
        table.check_exists(Fight, self.fight)
        now = going(table.glance)
        assert now
        if self.turn != now.turn.number:
            raise NotNow("turn_over", "That turn is already over. Check whose turn it is now.")
        if not may_end_turn(table.hand, now.up):
            raise NotYours("not_yours", "It is not your turn. Only the GM can end someone else’s.")
        return now

    def need_next(self, table: Table, now: Going) -> Following:
        to = following(table.glance, now.order.parties.values(), (*now.turn.done, now.up))
        if to.party is None:
            raise NotNow("nobody_standing", "Nobody in the fight is standing. Add someone to it, or end it.")
        return to


class NextTurn(EndingTurn):
    """End the turn. The next goes to the first in the order who has not had one this round, and is no fallen foe."""

    type: Literal["next_turn"]
    who = Who.ANYONE
    to: Id | None = Field(None, description="GM only. Gives the next turn to this fighter, even for a second time.")

    def play(self, table: Table, actor: Seat) -> Line:
        if self.to and not table.hand.is_gm:
            raise NotYours("not_yours", "Only the GM can choose who goes next.")
        chosen = need_party(table, self.to, table.hand) if self.to else None
        now = self.need_turn(table)
        if chosen and chosen.side != "location":
            need_fighter(table, chosen)
        return pass_turn(table, now, Following(chosen, False) if chosen else self.need_next(table, now))


class LocationTookTurn(Line):
    logged_as = "location_takes_turn"

    roll: Rolled
    turn: TurnPassed

    def text(self) -> str:
        return f"{self.roll.text()}. {self.turn.text()}"

    def shown_to(self, viewer: Viewer) -> Line | None:
        roll, turn = self.roll.shown_to(viewer), self.turn.shown_to(viewer)
        return self.but(roll=roll, turn=turn) if isinstance(roll, Rolled) else turn


class LocationTakesTurn(EndingTurn, LocationRoll):
    """On its turn the location rolls its Rank for its own action, which ends that turn. `next_turn` skips it."""

    type: Literal["location_takes_turn"]

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return super().is_open(table, seat) and acting_location(table) is not None

    def play(self, table: Table, actor: Seat) -> Line:
        now = self.need_turn(table)
        if now.up != LOCATION:
            raise NotNow("not_its_turn", "It is not the location’s turn. It goes last in each round.")
        clear_cue(table)
        roll = self.roll_rank(table, actor, need_current(table), "its own action")
        assert isinstance(roll, Rolled)
        return LocationTookTurn(roll=roll, turn=pass_turn(table, now, self.need_next(table, now)))
