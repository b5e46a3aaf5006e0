"""A mission as a scene on the TV."""

from app.rules.asks.ask import Ask
from app.rules.battle.battle import Battle, running_battle
from app.rules.battle.mission import MissionRoll
from app.rules.battle.mission_rolls import deciding_answers
from app.rules.battle.roll import BattleRoll
from app.rules.battle.spotlight import has_the_fight, spotlit
from app.rules.dice.rolls import rolls_seen_by
from app.views.asks.gathering import on_stage
from app.views.battle.field import SideView, sides_of
from app.views.battle.missions import MissionView, missions_in
from app.views.dice.rolls import RollView, roll_view
from app.views.kits.sheets import sides_in_a_fight
from app.views.look import Look, view
from app.views.points.threats import threats

ROLLS_SHOWN = 2
"""Both halves of an opposed roll that was made without an ask."""


@view
class Scene:
    mission: MissionView
    round: int
    sides: tuple[SideView, ...]
    rolls: tuple[MissionRoll, ...]
    tray: tuple[RollView, ...]
    has_fight: bool
    asked_in_its_words: bool
    """The ask on the stage need not repeat them."""
    perils: bool


def tray_rolls(look: Look, battle: Battle) -> tuple[RollView, ...]:
    """Ordinary rolls made since the armies last rolled, oldest first."""
    since = max(each.serial for each in (battle, *look.all(BattleRoll)))
    latest = rolls_seen_by(look, look.viewer)[:ROLLS_SHOWN]
    return tuple(roll_view(look, roll) for roll in reversed(latest) if roll.serial > since)


def any_perils(look: Look) -> bool:
    """Whether there are threats or standing foes to keep in sight."""
    return bool(threats(look) or sides_in_a_fight(look).met)


def scene_in(look: Look, battle: Battle) -> Scene | None:
    mission = spotlit(look)
    if mission is None:
        return None
    asked, answers = on_stage(look), deciding_answers(look, mission.id, look.viewer)
    shown = {id for each in answers for id in (each.id, each.against)}
    return Scene(
        mission=next(each for each in missions_in(look, battle) if each.id == mission.id),
        round=battle.round,
        sides=sides_of(look, battle),
        rolls=tuple(each.told() for each in answers),
        tray=tuple(roll for roll in tray_rolls(look, battle) if roll.id not in shown),
        has_fight=has_the_fight(look, mission),
        asked_in_its_words=asked is not None and look.need(Ask, asked.id).text == mission.text,
        perils=any_perils(look),
    )


def whole_scene(look: Look) -> Scene | None:
    """It gives way to its own fight, and to no other."""
    battle = running_battle(look)
    scene = scene_in(look, battle) if battle else None
    return None if scene is None or scene.has_fight else scene
