"""The Reckoning, where both sides' losses fall at once, and the start of the next round."""

from typing import Literal

from app.rules.action import Action, Who
from app.rules.battle.battle import Battle, Round, battle_in
from app.rules.battle.edition import Blow, Throw
from app.rules.battle.ending import stop_fighting
from app.rules.battle.factors import SIDES, enemy_of
from app.rules.battle.force import Stance
from app.rules.battle.orders import reveal_if_ready
from app.rules.battle.roll import blow_from, roll_of
from app.rules.battle.troops import Size
from app.rules.fields import Id
from app.rules.line import Line
from app.rules.reader import Reader
from app.rules.record import Record, Value
from app.rules.refusal import NotNow
from app.rules.seat import Seat
from app.rules.table import Table
from app.rules.words import listed


class Clash(Value):
    """One side's part in a round."""

    stance: Stance
    throw: Throw
    blow: Blow
    size_before: Size
    size_after: Size


class BattleRound(Record):
    """A reckoned round, kept for the report."""

    stored_as = "battle_rounds"
    noun = "round"
    latest = 1
    found_by = ("battle",)

    battle: str
    number: Round
    clashes: tuple[Clash, Clash]


class Reckoned(Line):
    logged_as = "reckon"

    round: int
    names: tuple[str, str]
    blows: tuple[Blow, Blow]
    sizes: tuple[int, int]
    outcome: str = ""

    def text(self) -> str:
        blows = [
            f"{name} dealt {blow.damage}{f' and lost {blow.own_loss}' if blow.own_loss else ''} ({blow.working.text()})"
            for name, blow in zip(self.names, self.blows, strict=True)
        ]
        text = f"Round {self.round}: {'; '.join(blows)}. Sizes are {self.sizes[0]} and {self.sizes[1]}"
        return f"{text}. {self.outcome}" if self.outcome else text


class RoundBegun(Line):
    logged_as = "next_round"
    says = "Round {round} begins"

    round: int


def _clashes(table: Reader, battle: Battle) -> tuple[Clash, Clash]:
    rolls = [roll for side in SIDES if (roll := roll_of(table, battle, "chaos", side))]
    if missing := [battle.forces[side].name for side in SIDES if side not in [roll.side for roll in rolls]]:
        raise NotNow("not_rolled", f"Roll chaos for {listed(missing)} first.")
    blows = [blow_from(battle, roll) for roll in rolls]
    first, second = (
        Clash(
            stance=force.stance,
            throw=rolls[side].throw,
            blow=blows[side],
            size_before=force.size,
            size_after=max(0, force.size - blows[enemy_of(side)].damage - blows[side].own_loss),
        )
        for side, force in enumerate(battle.forces)
        if force.stance
    )
    return first, second


class Reckon(Action):
    """Apply both chaos rolls. After this they cannot be boosted."""

    type: Literal["reckon"]
    who = Who.GM
    battle: Id
    round: Round

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        battle = battle_in(table, "chaos")
        return battle is not None and all(roll_of(table, battle, "chaos", side) for side in SIDES)

    def play(self, table: Table, actor: Seat) -> Line:
        before = table.need(Battle, self.battle)
        before.check_phase("chaos", round=self.round)
        first, second = clashes = _clashes(table, before)
        table.put(BattleRound(id=table.new_id("n"), battle=before.id, number=before.round, clashes=clashes))
        table.created = None
        battle = before.but(forces=tuple(before.forces[side].reduced_to(clashes[side].size_after) for side in SIDES))
        quiet_rounds = battle.quiet_rounds + 1 if battle.sizes == before.sizes else 0
        battle = table.put(battle.but(phase="missions", quiet_rounds=quiet_rounds))
        return Reckoned(
            round=battle.round,
            names=(battle.forces[0].name, battle.forces[1].name),
            blows=(first.blow, second.blow),
            sizes=battle.sizes,
            outcome="" if all(battle.sizes) else stop_fighting(table, battle).outcome,
        )


class NextRound(Action):
    """Call for new orders. Open missions stay open."""

    type: Literal["next_round"]
    who = Who.GM
    battle: Id
    round: Round

    @classmethod
    def is_open(cls, table: Reader, seat: Seat) -> bool:
        return battle_in(table, "missions") is not None

    def play(self, table: Table, actor: Seat) -> Line:
        battle = table.need(Battle, self.battle)
        battle.check_phase("missions", round=self.round)
        battle = battle.with_force(0, stance=None).with_force(1, stance=None)
        reveal_if_ready(table, table.put(battle.but(round=battle.round + 1, phase="orders")))
        return RoundBegun(round=battle.round + 1)
