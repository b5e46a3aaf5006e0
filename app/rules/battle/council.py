"""The council: players advise a side's orders, in as much secrecy as the orders themselves.

Advice reads the battle only by glances. A first advice cannot be undone, so if it depended on earlier lines it would
stop the GM from undoing them. Nothing removes advice either, since that would leave a copy in the log. It says what it
was given for, and stands only while that is still so.
"""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.battle.battle import Battle, Round, battle_in, running_battle
from app.rules.battle.factors import SIDES, Side, enemy_of
from app.rules.battle.force import Strength
from app.rules.battle.orders import check_offence
from app.rules.fields import Id
from app.rules.follow_ups import follows
from app.rules.invariants import must
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.refusal import NotNow, NotYours, Refusal
from app.rules.seat import Seat, name_of
from app.rules.table import Table
from app.rules.viewer import Viewer


class Adviser(Record):
    """The side that a player has taken, which is no secret. The id is the seat. It holds if they leave and return."""

    stored_as = "battle_advisers"
    noun = "adviser"

    battle: str
    side: Side

    def commands_the_enemy(self, battle: Battle) -> bool:
        return battle.id == self.battle and battle.enemy(self.side).commander == self.id

    def check(self, table: Reader) -> None:
        battle = running_battle(table)
        must(not (battle and self.commands_the_enemy(battle)), "one side's adviser in command of the other")


class Advice(Record):
    """A player's latest advice. The id is the seat."""

    stored_as = "battle_advice"
    noun = "advice"
    exported = False

    battle: str
    round: Round
    side: Side
    commander: str
    strength: Strength
    offence: Strength

    def stands_in(self, battle: Battle) -> bool:
        """Like secret orders, it lapses when the side's Strength changes, and is not handed to a new commander."""
        now = (battle.id, battle.round, battle.forces[self.side].commander, battle.strengths[self.side])
        return battle.phase == "orders" and now == (self.battle, self.round, self.commander, self.strength)

    def check(self, table: Reader) -> None:
        adviser = table.get(Adviser, self.id)
        must(adviser and (adviser.battle, adviser.side) == (self.battle, self.side), "advice from outside the council")
        must(self.offence <= self.strength, "more offence than Strength")


class CouncilJoined(Line):
    logged_as = "join_council"
    says = "{who} joined the council of {army}, with secret advice"
    undoable = False

    who: str
    army: str


class Advised(Line):
    logged_as = "advise_orders"
    says = "{who} gave secret advice to {army}"
    quiet = True

    who: str
    army: str


def advised_side(table: Reader, battle: Battle, seat: str) -> int | None:
    adviser = table.get(Adviser, seat)
    return adviser.side if adviser and adviser.battle == battle.id else None


def _standing(table: Reader, battle: Battle, side: int) -> list[Advice]:
    given = (advice for advice in table.all(Advice) if advice.side == side and advice.stands_in(battle))
    return [advice for advice in given if table.get(Seat, advice.id)]


def advice_seen_by(table: Reader, battle: Battle, side: int, viewer: Viewer) -> list[Advice]:
    """A side's advice, which is empty for a viewer who neither commands that side nor advises it."""
    seat = viewer.seat
    if seat and (battle.forces[side].commander == seat or advised_side(table, battle, seat) == side):
        return _standing(table, battle, side)
    return []


def _allegiance_refusal(table: Reader, battle: Battle, seat: Seat, side: int) -> Refusal | None:
    own, enemy = battle.forces[side], battle.enemy(side)
    if enemy.commander == seat.id:
        return NotYours("not_yours", f"{seat.name} commands {enemy.name}, and so cannot advise {own.name}.")
    if advised_side(table, battle, seat.id) == enemy_of(side):
        return NotYours("not_yours", f"{seat.name} advises {enemy.name} until this battle ends. Advise that side.")
    return None


def may_advise(table: Reader, battle: Battle, seat: Seat, side: int) -> bool:
    has_orders_to_give = battle.phase == "orders" and battle.strengths[side] > 0
    return has_orders_to_give and not seat.is_gm and _allegiance_refusal(table, battle, seat, side) is None


class AdviseOrders(Action):
    """Advise a side to put `offence` of its Strength on offence. Only its commander and its advisers see that.

    Your first advice puts you on that side for the battle, and cannot be undone.
    """

    type: Literal["advise_orders"]
    who = Who.PLAYER
    battle: Id
    round: Round
    side: Side
    offence: Strength

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        battle = battle_in(table, "orders")
        return battle is not None and any(may_advise(table, battle, seat, side) for side in SIDES)

    def play(self, table: Table, actor: Seat) -> Line:
        battle = table.glance.need(Battle, self.battle)
        if refusal := _allegiance_refusal(table.glance, battle, actor, self.side):
            raise refusal
        battle.check_phase("orders", round=self.round)
        force, strength = battle.forces[self.side], battle.strengths[self.side]
        if not strength:
            raise NotNow("no_strength", f"With no Strength, {force.name} has no orders to give. Win it a factor first.")
        check_offence(battle, self.side, self.offence)
        is_first = advised_side(table.glance, battle, actor.id) is None
        if is_first:
            _forget_those_gone(table, battle)
            table.put(Adviser(id=actor.id, battle=battle.id, side=self.side))
        advice = Advice(
            id=actor.id,
            battle=battle.id,
            round=battle.round,
            side=self.side,
            commander=force.commander,
            strength=strength,
            offence=self.offence,
        )
        table.put(advice, undo_removes=True)
        return (CouncilJoined if is_first else Advised)(who=actor.name, army=force.name)


def _forget_those_gone(table: Table, battle: Battle) -> None:
    """Clear removed seats' advice from earlier battles, in a move that cannot be undone and so keeps no copies."""
    records: list[Adviser | Advice] = [*table.glance.all(Adviser), *table.glance.all(Advice)]
    for record in records:
        if record.battle != battle.id and table.glance.get(Seat, record.id) is None:
            table.remove(record)


@follows(Battle)
def _guard_the_council(table: Table) -> None:
    before, battle = running_battle(table.before), running_battle(table.glance)
    if before is None or battle is None:
        return
    for adviser in table.glance.all(Adviser):
        if adviser.commands_the_enemy(battle):
            name, army = name_of(table.glance, adviser.id), battle.forces[adviser.side].name
            raise NotNow("advises_the_enemy", f"{name} advises {army} until this battle ends. Choose someone else.")
    if battle.phase == "orders":
        for side in SIDES:
            if any(not advice.stands_in(battle) for advice in _standing(table.before, before, side)):
                table.warn(f"The council of {battle.forces[side].name} will have to advise again.")
