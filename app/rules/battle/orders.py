"""Strategy: each commander splits Strength in secret, and both splits are revealed together."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.battle.battle import Battle, Round, battle_in
from app.rules.battle.factors import SIDES, Side
from app.rules.battle.force import Stance, Strength
from app.rules.fields import Id
from app.rules.invariants import must
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Record, Value
from app.rules.refusal import NotNow, NotYours, Refusal
from app.rules.seat import Seat, gm_of, name_of
from app.rules.table import Table


class Orders(Record):
    """One side's orders, for as long as they are secret. The id is the side."""

    stored_as = "battle_orders"
    noun = "orders"
    # Revealing keeps no earlier value, so any that the log holds were cleared unseen.
    past_exported = False

    commander: str
    offence: Strength

    def check(self, table: Reader) -> None:
        battle = battle_in(table, "orders")
        must(battle and self.id in map(str, SIDES), "orders that no battle is waiting for")
        if battle:
            side = int(self.id)
            must(self.commander == battle.forces[side].commander, "orders from someone who is not in command")
            must(self.offence <= battle.strengths[side], "more offence than Strength")
            must(awaited(table, battle), "both sides' orders in, and still secret")

    def export_refusal(self, table: Reader) -> Refusal | None:
        if self.commander == gm_of(table).id:
            return None
        return NotNow("secret_orders", "A player's orders are still secret. Export the table once they are revealed.")

    def seat_leaves(self, table: Table, seat: str) -> None:
        # The GM takes over the command, but not the secret.
        if self.commander == seat:
            clear_orders(table, int(self.id))


class Revealed(Value):
    names: tuple[str, str]
    stances: tuple[Stance, Stance]

    def text(self) -> str:
        return "; ".join(f"{name}: {stance.text()}" for name, stance in zip(self.names, self.stances, strict=True))


class OrdersGiven(Line):
    """Only the line that reveals both sides' orders holds any."""

    logged_as = "give_orders"

    who: str
    army: str
    round: int
    changed: bool = False
    revealed: Revealed | None = None

    def text(self) -> str:
        if self.revealed:
            return f"Orders for round {self.round} revealed. {self.revealed.text()}"
        return f"{self.who} {'changed the' if self.changed else 'gave'} secret orders for {self.army}"


def orders_of(table: Reader, side: int) -> Orders | None:
    return table.get(Orders, str(side))


def awaited(table: Reader, battle: Battle) -> list[int]:
    """The sides that still owe orders. Strength 0 has none to give."""
    return [side for side in SIDES if orders_of(table, side) is None and battle.strengths[side]]


def clear_orders(table: Table, *sides: int) -> None:
    for side in sides:
        if orders := orders_of(table, side):
            table.warn(f"The secret orders for {table.glance.all(Battle)[-1].forces[side].name} will be cleared.")
            table.remove(orders)


def reveal_if_ready(table: Table, battle: Battle) -> Revealed | None:
    """`battle` is as it stands on the table."""
    if battle.phase != "orders" or awaited(table, battle):
        return None
    stances = []
    for side in SIDES:
        offence = 0
        if orders := orders_of(table, side):
            offence = orders.offence
            table.reveal()
            # What everyone has seen cannot become a secret again, so an undo leaves both sides to choose afresh.
            table.remove(table.put(orders, undo_removes=True))
        stances.append(Stance(offence=offence, defence=battle.strengths[side] - offence))
        battle = battle.with_force(side, stance=stances[side])
    table.put(battle.but(phase="chaos"))
    return Revealed(names=(battle.forces[0].name, battle.forces[1].name), stances=(stances[0], stances[1]))


def check_offence(battle: Battle, side: int, offence: int) -> None:
    name, strength = battle.forces[side].name, battle.strengths[side]
    if offence > strength:
        raise NotNow("too_much_offence", f"The Strength of {name} is {strength}. Put no more than that on offence.")


def _give(table: Table, actor: Seat, battle: Battle, round: int, offences: dict[int, int]) -> Line | None:
    for side in offences:
        force = battle.forces[side]
        if force.commander != actor.id:
            name = name_of(table, force.commander) if battle.phase != "over" else force.commander_name
            raise NotYours("not_yours", f"{name} commands {force.name}. Leave its orders to them.")
    battle.check_phase("orders", round=round)
    line = None
    for side, offence in offences.items():
        check_offence(battle, side, offence)
        if battle.strengths[side]:
            name = battle.forces[side].name
            line = OrdersGiven(who=actor.name, army=name, round=round, changed=bool(orders_of(table, side)))
            if line.changed and table.hand.is_gm and not actor.is_gm:
                table.warn(f"These will replace the secret orders already given for {name}.")
            # Replaced orders never come back, or an undo reaching past the reveal would leave this side with some.
            table.put(Orders(id=str(side), commander=actor.id, offence=offence), undo_removes=True)
    return line and line.but(revealed=reveal_if_ready(table, battle))


def _commanded(table: Reader, seat: Seat) -> list[int]:
    battle = battle_in(table, "orders")
    return [side for side in SIDES if battle and battle.forces[side].commander == seat.id and battle.strengths[side]]


class GiveOrders(Action):
    """Put `offence` of a side's Strength on offence, and the rest on defence. It is secret until both sides have."""

    type: Literal["give_orders"]
    who = Who.ANYONE
    battle: Id
    round: Round
    side: Side
    offence: Strength

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return bool(_commanded(table, seat))

    def play(self, table: Table, actor: Seat) -> Line | None:
        return _give(table, actor, table.need(Battle, self.battle), self.round, {self.side: self.offence})


class GiveBothOrders(Action):
    """Give both sides' orders at once, for whoever commands both."""

    type: Literal["give_both_orders"]
    who = Who.ANYONE
    battle: Id
    round: Round
    offence: tuple[Strength, Strength]

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return len(_commanded(table, seat)) == len(SIDES)

    def play(self, table: Table, actor: Seat) -> Line | None:
        return _give(table, actor, table.need(Battle, self.battle), self.round, dict(enumerate(self.offence)))
