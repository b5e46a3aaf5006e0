import pytest

from app.rules.kits.figures import Foe
from app.rules.scene.locations import Location
from app.rules.scene.scenario import running_scenario
from app.views.fight.gm import wings
from app.views.kits.sheets import sides_at_peace, sides_in_a_fight
from app.views.look import Look
from tests.rules.tabletop import Tabletop


def on_the_screens(table):
    gm, tv = (Look(table.state, table.viewers[name]) for name in ("GM", "TV"))
    card = wings(gm)
    on_play = [each.row.name for each in card.waiting.rows] if card else []
    return sorted(on_play), sorted(each.name for each in sides_at_peace(tv)[1] + sides_in_a_fight(tv)[1])


@pytest.mark.parametrize(("felled", "follow"), [(2, []), (1, ["Archer 1", "Archer 2"])])
def test_foes_that_all_fell_stay_in_their_room(felled, follow):
    table = Tabletop()
    table.act("GM", "add_scenario", text=":: Bridge\n2 Archers [1]\n:: Ford\n> Water")
    bridge, ford = table.reader.all(Location)
    table.act("GM", "enter_location", location=bridge.id)
    scenario = running_scenario(table.reader)
    line = next(key for key, piece in scenario.script.pieces.items() if piece.note_line.kind == "character")
    table.act("GM", "bring_in", scenario=scenario.id, line=line)
    for member in range(felled):
        table.act("GM", "tick_resilience", scenario=scenario.id, line=line, member=member, hits=99)
    both = ["Archer 1", "Archer 2"]
    assert on_the_screens(table) == (both, both)
    table.act("GM", "enter_location", location=ford.id)
    assert on_the_screens(table) == (follow, follow)
    assert len(table.reader.all(Foe)) == 2
    table.act("GM", "enter_location", location=bridge.id)
    assert on_the_screens(table) == (both, both)
