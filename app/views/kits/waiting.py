"""What a player's character waits for."""

from collections.abc import Iterator

from app.views.kits.attacks import attacks_to_answer
from app.views.kits.sheets import is_waiting_for_me
from app.views.look import Look
from app.views.waiting import Wait


def hits_to_answer(look: Look) -> Iterator[Wait]:
    """The GM may answer for a player, but it is the player that the table waits for."""
    for attack in () if look.viewer.is_gm else attacks_to_answer(look):
        yield Wait("attack", attack.id, "Attack to answer", "home", "kit-attacks")


def sheet_to_see(look: Look) -> Iterator[Wait]:
    """A character to make holds nobody up, and a move that the GM calls for is counted as its ask."""
    if not look.viewer.is_gm and is_waiting_for_me(look):
        yield Wait("character", "character", "Your character", "character", quiet=True)
