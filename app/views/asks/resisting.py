"""The location's card, whose Resist asks the players for a roll."""

from dataclasses import replace

from app.rules.asks.asking import can_oppose
from app.views.dice import location
from app.views.look import Look


def here(look: Look) -> location.Here | None:
    card = location.here(look)
    return card and replace(card, rolls_to_resist=can_oppose(look))
