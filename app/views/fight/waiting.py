"""The turn, which waits for its player, or for the GM when it is nobody else's."""

from app.views.fight.order import as_it_stands, is_my_turn
from app.views.look import Look
from app.views.waiting import Wait

_MINE = (Wait("turn", "turn", "Your turn", "table", "fight-mine"),)
_THE_GMS = (Wait("turn", "turn", "Your turn", "play", "fight-head"),)


def turn_to_take(look: Look) -> tuple[Wait, ...]:
    if not look.viewer.is_gm:
        return _MINE if is_my_turn(look) else ()
    now = as_it_stands(look)
    return _THE_GMS if now and now.up and now.order.parties[now.up].side != "player" else ()
