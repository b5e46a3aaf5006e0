"""The rolls that a seat has been asked for and has not made."""

from collections.abc import Iterator

from app.rules.asks.ask import answer_of, asks_seen_by
from app.views.look import Look
from app.views.waiting import Wait


def rolls_to_make(look: Look) -> Iterator[Wait]:
    seat = look.viewer.seat
    for ask in asks_seen_by(look, look.viewer):
        if seat and seat in ask.seats and answer_of(look, ask, seat) is None:
            yield Wait("ask", ask.id, "Roll to make", "home", "asked-of-me")
