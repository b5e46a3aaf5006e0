"""The orders, advice and rolls that a battle waits for."""

from collections.abc import Iterator

from app.rules.battle.battle import running_battle
from app.rules.battle.council import advice_seen_by, may_advise
from app.rules.battle.factors import SIDES
from app.rules.battle.orders import awaited
from app.rules.battle.roll import owes_roll
from app.views.battle.field import purpose_of
from app.views.look import Look
from app.views.waiting import Wait


def battle_waits(look: Look) -> Iterator[Wait]:
    battle = running_battle(look)
    if battle is None or (me := look.me) is None:
        return
    id = f"{battle.id}-{battle.round}-{battle.phase}"
    place = ("play", "battle-console") if me.is_gm else ("table", "my-battle")
    commanded = [side for side in SIDES if battle.forces[side].commander == me.id]
    if battle.phase != "orders":
        if any(owes_roll(look, battle, purpose_of(battle), side) for side in commanded):
            yield Wait("battle_roll", id, "Battle dice to roll", *place)
        return
    undecided = awaited(look, battle)
    if any(side in undecided for side in commanded):
        yield Wait("orders", id, "Orders to give", *place)
    for side in undecided:
        if side not in commanded and may_advise(look, battle, me, side):
            if all(advice.id != me.id for advice in advice_seen_by(look, battle, side, look.viewer)):
                yield Wait("advice", id, "Advice to give", *place)
            return
