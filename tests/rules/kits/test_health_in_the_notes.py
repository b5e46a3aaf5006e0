import json
import re

from app.rules.scene.scenario import Scenario
from app.views.look import Look
from app.views.scene.stage import revealed
from app.web.table_view import view_as_json
from tests.rules.tabletop import Tabletop

NOTES = """# The Weir
Goblin (HP 7171)
2 Orcs HP 7171 [2] (7171 hp, AC 15)
(7171 hp)
:= axe (d10)
|Bolts 7/12
"""


def test_withheld_health_is_kept_back_wherever_on_a_line_it_is_written():
    table = Tabletop()
    table.act("GM", "set_fight_rules", foe_health="words")
    scenario = table.act("GM", "add_scenario", text=NOTES).created
    _, *keys = table.reader.need(Scenario, scenario).script.pieces
    goblin, orcs, hurt, axe, bolts = lines = [{"scenario": scenario, "line": key} for key in keys]
    for line in lines:
        table.act("GM", "reveal_line", **line)
    table.act("GM", "set_condition", **goblin, condition="asleep")
    table.act("GM", "set_condition", **orcs, condition="asleep")
    table.act("GM", "set_condition", **hurt, condition="7171 hp", on=False)
    table.act("GM", "set_mob", **orcs, mob=True)
    table.act("GM", "roll_line", **axe, formula="d10")
    table.act("GM", "tick_uses", **bolts)
    table.act("GM", "bring_in", **orcs)

    def seen(by):
        look = Look(table.state, table.viewers[by])
        return f"{json.loads(view_as_json(look))} {revealed(look)} {table.log(by)}"

    assert not re.findall(".{0,60}7171", seen("Ana") + seen("TV"))
    assert "('HP ?', 'asleep')" in seen("Ana")
    assert "('HP 7171', 'asleep')" in seen("GM")
