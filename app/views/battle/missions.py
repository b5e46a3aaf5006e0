"""Factors, and the missions that fight over them."""

from collections.abc import Mapping

from app.rules.battle.battle import FIGHTING, Battle, battle_in, factor_name
from app.rules.battle.edition import Edition
from app.rules.battle.factors import MEANINGS, Factor, enemy_of
from app.rules.battle.mission import Mission
from app.rules.battle.mission_rolls import Verdict, verdict_on
from app.rules.battle.spotlight import spotlit
from app.rules.fight.fight import running_fight
from app.rules.seat import Seat
from app.views.look import Look, view
from app.views.table.seats import Person, person


@view
class FactorView:
    key: Factor
    name: str
    meaning: str
    side: int | None
    supplier: Person | None


def factor_views(
    edition: Edition, held: Mapping[Factor, int], suppliers: Mapping[Factor, Person]
) -> tuple[FactorView, ...]:
    return tuple(
        FactorView(key, factor_name(edition, key), meaning, held.get(key), suppliers.get(key))
        for key, meaning in MEANINGS.items()
    )


def factors_in(look: Look, battle: Battle) -> tuple[FactorView, ...]:
    suppliers = {factor: person(seat) for factor, id in battle.suppliers.items() if (seat := look.get(Seat, id))}
    return factor_views(battle.edition, battle.factors, suppliers)


@view
class MissionView:
    id: str
    side: int
    factor: Factor
    factor_name: str
    text: str
    volunteers: tuple[Person, ...]
    if_won: str
    if_lost: str
    spotlit: bool
    verdict: Verdict | None
    """What its roll suggests, as far as the viewer may know."""
    can_fight: bool


def _stake(battle: Battle, factor: Factor, side: int) -> str:
    verb = "stays with" if battle.factors.get(factor) == side else "goes to"
    return f"{factor_name(battle.edition, factor)} {verb} {battle.forces[side].name}"


def missions_in(look: Look, battle: Battle) -> tuple[MissionView, ...]:
    if battle.phase not in FIGHTING:
        return ()
    return _open_missions(look) if look.viewer.is_gm else look.public(_open_missions)


def _open_missions(look: Look) -> tuple[MissionView, ...]:
    battle = battle_in(look, *FIGHTING)
    if battle is None:
        return ()
    lit, fighting = spotlit(look), running_fight(look) is not None
    return tuple(
        MissionView(
            id=mission.id,
            side=mission.side,
            factor=mission.factor,
            factor_name=factor_name(battle.edition, mission.factor),
            text=mission.text,
            volunteers=tuple(person(look.need(Seat, seat)) for seat in mission.volunteers),
            if_won=_stake(battle, mission.factor, mission.side),
            if_lost=_stake(battle, mission.factor, enemy_of(mission.side)),
            spotlit=lit is not None and lit.id == mission.id,
            verdict=verdict_on(look, mission.id, look.viewer),
            can_fight=bool(mission.volunteers) and not fighting,
        )
        for mission in look.all(Mission)
    )
