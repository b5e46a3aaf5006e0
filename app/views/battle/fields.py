"""The battles' share of the API's view. Clients rely on these fields, so the screens' own views stay out of them."""

from app.rules.battle.battle import Battle, Phase
from app.rules.battle.factors import Factor, Quality
from app.rules.battle.mission import Mission
from app.rules.battle.mission_rolls import Verdict, verdict_on
from app.rules.battle.spotlight import spotlit
from app.rules.setup import Edition
from app.views.battle.armies import armies
from app.views.battle.council import AdviceFields, advice_fields
from app.views.battle.dice import BattleDice
from app.views.battle.field import SideView, sides_of
from app.views.battle.prepared_fields import PreparedBattleFields, prepared_battles
from app.views.look import Look, view


@view
class ArmyFields:
    id: str
    name: str
    troops: int
    notes: str
    """Empty for all but the GM."""
    secret: bool
    """Only the GM's view lists a secret army."""
    qualities: dict[Quality, int]


@view
class BattleRollFields:
    id: str
    """For `boost`."""
    faces: tuple[int, ...]
    total: int
    """A pool's successes, with any counted on real dice, or the d20 with its boosts."""
    real: bool
    boosts: int


@view
class SideFields:
    side: int
    army: str
    """The first of its armies, whose name it goes by."""
    armies: tuple[str, ...]
    """Those in the field, in the order in which they came."""
    name: str
    troops: int
    commander: str
    size: int
    starting_size: int
    strength: int
    awaited: bool
    """It owes orders or a roll."""
    offence: int | None
    defence: int | None
    advice: tuple[AdviceFields, ...]
    """Empty for all but its commander and its advisers."""
    dice: int
    """How many it rolls in this phase."""
    roll: BattleRollFields | None
    survivors: int


@view
class MissionFields:
    id: str
    side: int
    factor: Factor
    text: str
    volunteers: tuple[str, ...]
    """Their seats."""
    spotlight: bool
    verdict: Verdict | None
    """What the answers to its latest ask suggest, as far as the viewer may know."""


@view
class LatestBattleFields:
    id: str
    name: str
    """Empty if it has none."""
    dice: Edition
    die: int
    target: int
    scale: int
    round: int
    phase: Phase
    winner: int | None
    quiet_rounds: int
    factors: dict[Factor, int]
    suppliers: dict[Factor, str]
    threat: str | None
    missions: tuple[MissionFields, ...]
    """The open ones."""
    sides: tuple[SideFields, ...]


@view
class BattleFields:
    armies: tuple[ArmyFields, ...]
    battle: LatestBattleFields | None
    prepared_battles: tuple[PreparedBattleFields, ...]
    """Empty for all but the GM."""


def _roll(roll: BattleDice) -> BattleRollFields:
    return BattleRollFields(roll.id, roll.faces, roll.total, roll.real, roll.boosts)


def _side(look: Look, battle: Battle, side: SideView) -> SideFields:
    return SideFields(
        side=side.side,
        army=side.army,
        armies=battle.forces[side.side].army_ids,
        name=side.name,
        troops=side.troops,
        commander=side.commander,
        size=side.size,
        starting_size=side.starting_size,
        strength=side.strength,
        awaited=side.awaited,
        offence=side.offence,
        defence=side.defence,
        advice=advice_fields(look, battle, side.side),
        dice=side.dice,
        roll=_roll(side.roll) if side.roll else None,
        survivors=side.survivors,
    )


def _mission(look: Look, mission: Mission) -> MissionFields:
    lit, verdict = spotlit(look) == mission, verdict_on(look, mission.id, look.viewer)
    return MissionFields(mission.id, mission.side, mission.factor, mission.text, mission.volunteers, lit, verdict)


def _battle(look: Look, battle: Battle) -> LatestBattleFields:
    return LatestBattleFields(
        id=battle.id,
        name=battle.name,
        dice=battle.dice,
        die=battle.die,
        target=battle.target,
        scale=battle.scale,
        round=battle.round,
        phase=battle.phase,
        winner=battle.winner,
        quiet_rounds=battle.quiet_rounds,
        factors=dict(battle.factors),
        suppliers=dict(battle.suppliers),
        threat=battle.threat,
        missions=tuple(_mission(look, mission) for mission in look.all(Mission)),
        sides=tuple(_side(look, battle, side) for side in sides_of(look, battle)),
    )


def battle_fields(look: Look) -> BattleFields:
    battle = look.newest(Battle)
    listed = tuple(
        ArmyFields(
            army.id,
            army.name,
            army.troops,
            army.notes,
            army.secret,
            {each.quality: each.value for each in army.qualities},
        )
        for army in armies(look)
    )
    return BattleFields(listed, _battle(look, battle) if battle else None, prepared_battles(look))
