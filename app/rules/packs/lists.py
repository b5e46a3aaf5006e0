"""The kinds of prep that a pack has a list for."""

from typing import NamedTuple

from app.rules.battle.army import Army
from app.rules.battle.prepared_battle import PreparedBattle
from app.rules.handouts.handout import Handout
from app.rules.kits.figures import Foe, Place
from app.rules.kits.heroes import Hero
from app.rules.kits.shelf import KITS
from app.rules.kits.template import SheetTemplate
from app.rules.points.threats import Threat
from app.rules.record import Record
from app.rules.scene.locations import Location
from app.rules.scene.scenario import Scenario


class PackList(NamedTuple):
    kind: type[Record]
    """What each thing in it becomes at a table."""
    plural: str
    title: str
    """Where the GM ticks what goes in."""


LISTS = {
    "scenarios": PackList(Scenario, "scenarios", "Scenarios"),
    "locations": PackList(Location, "locations", "Other locations"),
    "foes": PackList(Foe, "foes", "Foes"),
    "places": PackList(Place, "places", "Places"),
    "threats": PackList(Threat, "threats", "Prepared threats"),
    "armies": PackList(Army, "armies", "Armies"),
    "battles": PackList(PreparedBattle, "prepared battles", "Prepared battles"),
    "handouts": PackList(Handout, "handouts", "Handouts"),
    "heroes": PackList(Hero, "heroes", "Ready-made heroes"),
    "templates": PackList(SheetTemplate, "templates", "Sheet templates"),
}
"""By the name of the field in `Pack`."""


def name_of(record: Record) -> str:
    return KITS[record.id].name if isinstance(record, SheetTemplate) else str(getattr(record, "name", ""))
