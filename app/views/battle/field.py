"""The field of battle. A side's secret orders are in the view of its commander alone."""

from app.rules.battle.battle import FIGHTING, Battle, Phase, commander_name
from app.rules.battle.factors import SIDES
from app.rules.battle.mission import Mission
from app.rules.battle.orders import awaited, orders_of
from app.rules.battle.reckoning import BattleRound, Clash
from app.rules.battle.roll import BattleRoll, Purpose, dice_for, owes_roll, recovery_from, roll_of
from app.rules.seat import gm_of
from app.rules.words import listed
from app.views.battle.dice import BattleDice, Working, blow_working, dice_view, working_of
from app.views.battle.missions import FactorView, MissionView, factors_in, missions_in
from app.views.look import Look, view


@view
class BannerView:
    """One army of a side."""

    army: str
    name: str
    colour: int
    troops: int
    survivors: int
    just_arrived: bool


@view
class SideView:
    side: int
    army: str
    name: str
    """Its lead army's."""
    title: str
    armies: tuple[BannerView, ...]
    colour: int
    troops: int
    commander: str
    commander_name: str
    size: int
    starting_size: int
    just_lost: int
    """At this round's Reckoning."""
    strength: int
    awaited: bool
    """It owes orders or a roll."""
    offence: int | None
    defence: int | None
    dice: int
    """How many it rolls in this phase."""
    roll: BattleDice | None
    working: Working | None
    recovering: int
    """What its casualty roll will do to its Size when the battle closes."""
    survivors: int


@view
class Field:
    id: str
    title: str
    edition: str
    is_pool: bool
    round: int
    phase: Phase
    winner: int | None
    headline: str
    status: str
    sides: tuple[SideView, ...]
    factors: tuple[FactorView, ...]
    missions: tuple[MissionView, ...]
    last_blows: tuple[Working | None, ...]
    """The Reckoning that ended the fighting, by side."""


def purpose_of(battle: Battle) -> Purpose:
    return "chaos" if battle.phase in FIGHTING else "casualties"


def _clash(look: Look, battle: Battle, side: int) -> Clash | None:
    last = look.newest(BattleRound)
    return last.clashes[side] if last and (last.battle, last.number) == (battle.id, battle.round) else None


def _split(look: Look, battle: Battle, side: int) -> tuple[int, int] | tuple[None, None]:
    force = battle.forces[side]
    if force.stance:
        return force.stance.offence, force.stance.defence
    if battle.phase == "orders" and force.commander == look.viewer.seat and (orders := orders_of(look, side)):
        return orders.offence, battle.strengths[side] - orders.offence
    return None, None


def _recovering(battle: Battle, roll: BattleRoll | None) -> int:
    return recovery_from(battle, roll).size if roll and battle.phase == "casualties" else 0


def _side(look: Look, battle: Battle, side: int) -> SideView:
    force, purpose = battle.forces[side], purpose_of(battle)
    roll, clash = roll_of(look, battle, purpose, side), _clash(look, battle, side)
    offence, defence = _split(look, battle, side)
    recovering = _recovering(battle, roll)
    survivors = force.but(recovered=force.recovered + recovering).survivors_by_army
    armies = tuple(
        BannerView(each.army, each.name, each.colour, each.troops, left, each.joined == battle.round)
        for each, left in zip(force.armies, survivors, strict=True)
    )
    return SideView(
        side=side,
        army=force.army,
        name=force.name,
        title=force.title,
        armies=armies,
        colour=force.colour,
        troops=force.troops,
        commander=force.commander,
        commander_name=commander_name(look, battle, side),
        size=force.final_size,
        starting_size=force.starting_size,
        just_lost=clash.size_before - force.size if clash and clash.size_after == force.size else 0,
        strength=battle.strengths[side],
        awaited=side in awaited(look, battle) if battle.phase == "orders" else owes_roll(look, battle, purpose, side),
        offence=offence,
        defence=defence,
        dice=dice_for(battle, purpose, side),
        roll=dice_view(battle, roll.id, roll.throw) if roll else None,
        working=working_of(battle, roll) if roll else None,
        recovering=recovering,
        survivors=sum(survivors),
    )


def _status(look: Look, battle: Battle, sides: tuple[SideView, ...]) -> str:
    waiting = listed(dict.fromkeys(_called(look, side) for side in sides if side.awaited))
    if battle.phase == "orders":
        return f"Waiting for orders from {waiting}"
    if any(side.awaited for side in sides):
        return f"Waiting for {waiting} to roll {battle.phase}"
    if battle.phase == "missions" and any(mission.volunteers for mission in look.all(Mission)):
        return "A mission is under way"
    return {
        "chaos": "Last chance to boost before the Reckoning",
        "missions": "Who will volunteer for a mission?",
        "casualties": "Waiting for the GM to close the battle",
    }.get(battle.phase, f"The battle ended in round {battle.round}")


def _called(look: Look, side: SideView) -> str:
    return "the GM" if side.commander == gm_of(look).id else side.commander_name


def sides_of(look: Look, battle: Battle) -> tuple[SideView, ...]:
    return tuple(_side(look, battle, side) for side in SIDES)


def field_of(look: Look, battle: Battle) -> Field:
    sides = sides_of(look, battle)
    clashes = [_clash(look, battle, side) if battle.phase == "casualties" else None for side in SIDES]
    return Field(
        id=battle.id,
        title=battle.title,
        edition=battle.edition.title,
        is_pool=battle.dice == "pool",
        round=battle.round,
        phase=battle.phase,
        winner=battle.winner,
        headline=f"Round {battle.round}" if battle.phase in FIGHTING else battle.outcome,
        status=_status(look, battle, sides),
        sides=sides,
        factors=factors_in(look, battle),
        missions=missions_in(look, battle),
        last_blows=tuple(blow_working(clash.blow) if clash else None for clash in clashes),
    )
