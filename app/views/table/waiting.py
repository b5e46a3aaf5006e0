"""Who waits at the door."""

from collections.abc import Iterator

from app.views.look import Look
from app.views.table.seats import knocks
from app.views.waiting import Wait


def at_the_door(look: Look) -> Iterator[Wait]:
    for knock in knocks(look):
        yield Wait("knock", knock.id, "Knock at the door", "play", "knocks")
