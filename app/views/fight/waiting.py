"""The turn, which waits for its player, or for the GM when it is nobody else's."""

from app.views.fight.order import as_it_stands
from app.views.look import Look
from app.views.waiting import Wait

_MINE = (Wait("turn", "turn", "Your turn", "table", "fight-mine"),)
_THE_GMS = (Wait("turn", "turn", "Your turn", "play", "fight-head"),)


def turn_to_take(look: Look) -> tuple[Wait, ...]:
    now = as_it_stands(look)
    if now is None or now.up is None:
        return ()
    if look.viewer.is_gm:
        return () if now.order.parties[now.up].side == "player" else _THE_GMS
    return _MINE if now.up == look.viewer.seat else ()
