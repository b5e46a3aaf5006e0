"""What a character or a foe is offered on its turn in a fight."""

from dataclasses import replace

from app.rules.kits.figures import Character, Figure
from app.rules.kits.kit import Aim, Move
from app.rules.kits.shelf import KITS
from app.views.kits.moves import MoveButton, enemies_of, move_button
from app.views.look import Look, view


def advice_for(look: Look, figure: Figure) -> str:
    if figure.is_down(look):
        return f"{figure.name} is {KITS[figure.kit].fallen.lower()} until healed."
    return figure.layout.advice(figure.sheet)


def _offered(look: Look, figure: Figure) -> list[Move]:
    """Attacks first. Whoever is down is offered nothing, though the sheet still has it all."""
    called = figure.called if isinstance(figure, Character) else ""
    moves = () if figure.is_down(look) else figure.layout.moves(figure.standing(look))
    offered = (move for move in moves if move.on_turn or move.key == called)
    return sorted(offered, key=lambda move: move.aim not in (Aim.FOE, Aim.RIVAL))


def character_rolls(look: Look, character: Character) -> tuple[MoveButton, ...]:
    moves, enemies = _offered(look, character), enemies_of(look, character)
    return tuple(move_button(look, character, enemies, move) for move in moves)


@view
class FoeRolls:
    attack: MoveButton | None
    """Its first, which has a button for each of the `targets`."""
    targets: tuple[tuple[str, str], ...]
    """Their ids and names."""
    others: tuple[MoveButton, ...]


def foe_rolls(look: Look, foe: Figure) -> FoeRolls:
    moves, enemies = _offered(look, foe), enemies_of(look, foe)
    first = move_button(look, foe, enemies[:1], moves[0]) if moves else None
    attack = first if first and first.against else None
    if attack and len(enemies) > 1 and moves[0].aim is Aim.RIVAL:
        # They depend on who fights back.
        attack = replace(attack, odds="")
    others = tuple(move_button(look, foe, enemies, move) for move in moves[bool(attack) :])
    return FoeRolls(attack, tuple((each.id, each.name) for each in enemies) if attack else (), others)
