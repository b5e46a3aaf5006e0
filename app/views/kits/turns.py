"""What a character or a foe can roll on its turn."""

from app.rules.kits.figures import Figure
from app.rules.kits.hits import Hit
from app.rules.kits.kit import Aim
from app.views.kits.health import plays
from app.views.kits.moves import MoveButton, move_groups
from app.views.kits.rolls import KitRollView, kit_roll_view, latest_by
from app.views.kits.sheets import my_character
from app.views.look import Look, view


@view
class TurnRolls:
    """For `rolls` in `kits/hits.html`."""

    moves: tuple[MoveButton, ...]
    latest: KitRollView | None


def rolls_of(look: Look, figure: Figure) -> TurnRolls | None:
    """For whoever plays it, with its attacks first. The GM has a hit among those that wait, and not here too."""
    if not plays(look, figure):
        return None
    attacks = {move.key for move in figure.layout.moves(figure.standing(look)) if move.aim in (Aim.FOE, Aim.RIVAL)}
    moves = (move for group in move_groups(look, figure) for move in group.moves)
    latest = latest_by(look, figure)
    if latest and look.viewer.is_gm and look.get(Hit, latest.id):
        latest = None
    in_order = tuple(sorted(moves, key=lambda move: move.key not in attacks))
    return TurnRolls(in_order, kit_roll_view(look, latest) if latest else None)


def my_rolls(look: Look) -> TurnRolls | None:
    mine = my_character(look)
    return rolls_of(look, mine) if mine else None
