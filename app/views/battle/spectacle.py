"""A battle on the TV, where it has the place of the table and of the tray's latest roll."""

from app.rules.battle.battle import Battle, running_battle
from app.rules.battle.reserves import ReserveBrought
from app.views.battle.field import Field, field_of
from app.views.battle.spotlight import Scene, any_perils, scene_in, tray_rolls
from app.views.dice.rolls import RollView
from app.views.look import Look, view


@view
class Arrival:
    army: str
    name: str
    colour: int
    troops: int
    added: int


@view
class Spectacle:
    field: Field
    rolls: tuple[RollView, ...]
    arrival: Arrival | None
    scene: Scene | None
    perils: bool


def _arrival(look: Look, battle: Battle) -> Arrival | None:
    """The latest reserve, until the next round or until its line is old news."""
    came = {each.army: each for force in battle.forces for each in force.armies if each.joined == battle.round}
    if not came or battle.phase != "missions":
        return None
    for entry in sorted(look.recent["everyone"], key=lambda entry: -entry.revision):
        if isinstance(entry.line, ReserveBrought) and entry.undone_by is None and (army := came.get(entry.line.army)):
            return Arrival(army.army, army.name, army.colour, army.troops, army.added)
    return None


def spectacle(look: Look) -> Spectacle | None:
    battle = running_battle(look)
    if battle is None:
        return None
    field, rolls = field_of(look, battle), tray_rolls(look, battle)
    return Spectacle(field, rolls, _arrival(look, battle), scene_in(look, battle), any_perils(look))
