"""A player's sheet, whose tests lead to the answer while an ask waits for them."""

from dataclasses import replace

from app.rules.scene.scenario import clipped
from app.views.asks.answering import AskCard, newest_to_answer
from app.views.kits import sheets
from app.views.kits.moves import MoveButton, MoveGroup
from app.views.kits.sheets import Fact
from app.views.look import Look


def _answering(look: Look, card: AskCard, button: MoveButton) -> MoveButton:
    """An attack on a foe stays one, and the move that was called for answers as it is."""
    way = next((each for each in card.ways if each.move == button.key), None)
    if way is None or button.called or button.against or not (button.one_tap or way.link):
        return button
    return replace(button, one_tap=False, odds=way.odds, link=look.link("asks/answer", ask=card.id, move=button.key))


def _group(look: Look, card: AskCard, group: MoveGroup) -> MoveGroup:
    moves = tuple(_answering(look, card, button) for button in group.moves)
    return group if moves == group.moves else replace(group, heading=f"Roll for: {clipped(card.question)}", moves=moves)


def my_moves(look: Look) -> tuple[tuple[MoveGroup, ...], tuple[Fact, ...]]:
    groups, facts = sheets.my_moves(look)
    card = newest_to_answer(look) if groups else None
    return (tuple(_group(look, card, group) for group in groups) if card else groups), facts
