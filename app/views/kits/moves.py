"""The buttons on a sheet, each with its odds."""

from functools import partial
from itertools import groupby

from app.rules.kits.figures import Character, Figure, characters_in_play, foes_in_play
from app.rules.kits.health import is_withheld
from app.rules.kits.kit import Aim, Move
from app.rules.kits.moves import Attempt, attempt, chance_of
from app.rules.kits.sheet import BLANK
from app.rules.refusal import Refusal
from app.views.dice.offers import percent, roll_offer
from app.views.look import Look, view


@view
class MoveButton:
    sheet: str
    as_seat: str | None
    key: str
    label: str
    value: str
    odds: str
    one_tap: bool
    """Otherwise it has to ask something first."""
    rolls: bool
    against: str | None
    against_name: str
    called: bool
    link: str


@view
class MoveGroup:
    heading: str
    moves: tuple[MoveButton, ...]


def stand_in_for(look: Look, figure: Figure) -> str | None:
    """The GM rolls for a character as its player, so that the roll and its boosts are the player's."""
    return figure.owner if look.viewer.is_gm else None


def enemies_of(look: Look, figure: Figure) -> list[Figure]:
    """Those still standing that the whole table can see."""
    side: list[Figure] = [*(foes_in_play(look) if figure.owner else characters_in_play(look))]
    return [each for each in side if not each.secret and not each.is_down(look)]


def _by_default(look: Look, figure: Figure, move: Move, enemies: list[Figure]) -> Attempt | None:
    """A move for enemies is aimed already if there is only one, and has to ask if there are more."""
    enemies = enemies if move.aim in (Aim.FOE, Aim.RIVAL) else []
    if len(enemies) > 1:
        return None
    try:
        return attempt(look, figure, move, next(iter(enemies), None), BLANK)
    except Refusal:
        return None


def _odds(tried: Attempt | None, move: Move) -> str:
    """Its chance, or else its dice, or their average where the button shows the dice already."""
    if tried is None or not tried.throw.formula:
        return ""
    chance = chance_of(tried.plan.read(), tried.throw.rival)
    if chance is not None:
        return percent(chance)
    return roll_offer(tried.plan).odds if tried.plan.notation == move.value else tried.plan.notation


def move_button(look: Look, figure: Figure, enemies: list[Figure], move: Move) -> MoveButton:
    tried = _by_default(look, figure, move, enemies)
    one_tap = tried is not None and not move.asks_first
    other = tried.other if tried and one_tap and move.aim is not Aim.FRIEND else None
    return MoveButton(
        sheet=figure.id,
        as_seat=stand_in_for(look, figure),
        key=move.key,
        label=move.label,
        value=move.value,
        odds=_odds(tried, move),
        one_tap=one_tap,
        rolls=bool(tried and tried.throw.formula),
        against=other.id if other else None,
        against_name=other.name if other else "",
        called=isinstance(figure, Character) and figure.called == move.key,
        link=look.link("kit/move", sheet=figure.id, move=move.key),
    )


def move_groups(look: Look, figure: Figure, *, aimed: bool = True) -> tuple[MoveGroup, ...]:
    if is_withheld(look, figure, look.viewer):
        return ()
    enemies = enemies_of(look, figure) if aimed else []
    groups = groupby(figure.layout.moves(figure.standing(look)), lambda move: move.group)
    button = partial(move_button, look, figure, enemies)
    return tuple(MoveGroup(heading, tuple(map(button, moves))) for heading, moves in groups)
