"""The table's armies."""

from collections.abc import Mapping
from functools import partial

from app.rules.battle.army import Army, known_armies
from app.rules.battle.battle import edition_of, factor_name, running_battle
from app.rules.battle.factors import QUALITIES, Quality
from app.rules.dice.house_rules import DiceRules
from app.rules.setup import Setup
from app.views.look import Look, view
from app.views.paging import CARDS, ROWS, Page, page_of


@view
class Rating:
    quality: Quality
    name: str
    """That of the factor which it suggests, in this table's edition."""
    value: int


@view
class ArmyView:
    id: str
    name: str
    troops: int
    colour: int
    fighting: bool
    notes: str
    """Empty for all but the GM."""
    secret: bool
    qualities: tuple[Rating, ...]


@view
class ArmiesCard:
    page: Page[ArmyView]
    unrated: tuple[Rating, ...]


def _ratings(look: Look, qualities: Mapping[Quality, int]) -> tuple[Rating, ...]:
    rules = look.one(DiceRules)
    edition = edition_of(look.one(Setup).dice, rules.pool_die, rules.pool_target)
    return tuple(Rating(quality, factor_name(edition, quality), qualities.get(quality, 0)) for quality in QUALITIES)


def _fighting(look: Look) -> list[str]:
    battle = running_battle(look)
    return list(battle.army_ids) if battle else []


def _army(look: Look, army: Army, fighting: list[str], *, with_notes: bool) -> ArmyView:
    return ArmyView(
        id=army.id,
        name=army.name,
        troops=army.troops,
        colour=army.colour,
        fighting=army.id in fighting,
        notes=army.notes if with_notes else "",
        secret=army.secret,
        qualities=_ratings(look, army.qualities),
    )


def armies(look: Look) -> tuple[ArmyView, ...]:
    fighting = _fighting(look)
    return tuple(_army(look, army, fighting, with_notes=look.viewer.is_gm) for army in known_armies(look, look.viewer))


def able_armies(look: Look) -> tuple[ArmyView, ...]:
    """Without their notes, so that changing those does not send the whole choice of armies again."""
    return tuple(_army(look, army, [], with_notes=False) for army in known_armies(look, look.viewer) if army.troops)


def _page(look: Look, name: str, number: int) -> Page[ArmyView]:
    fighting = _fighting(look)
    row = partial(_army, look, fighting=fighting, with_notes=look.viewer.is_gm)
    return page_of(
        look,
        name,
        number,
        known_armies(look, look.viewer),
        row,
        # Each of the GM's rows carries a whole form.
        size=CARDS if look.viewer.is_gm else ROWS,
        first=(lambda army: army.id in fighting) if fighting else None,
    )


def gm_armies(look: Look, number: int = 0) -> Page[ArmyView]:
    return _page(look, "barracks", number)


def armies_card(look: Look) -> ArmiesCard:
    return ArmiesCard(gm_armies(look), _ratings(look, {}))


def public_armies(look: Look, number: int = 0) -> Page[ArmyView]:
    return _page(look, "armies", number)
