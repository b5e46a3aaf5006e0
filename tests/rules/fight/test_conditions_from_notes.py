from app.rules.fight.conditions import MOST_CONDITIONS, Condition
from app.rules.scene.scenario import Scenario
from app.views.fight.fields import fight_fields
from app.views.look import Look
from tests.rules.tabletop import Tabletop


def table_with(line):
    table = Tabletop()
    scenario = table.act("GM", "add_scenario", text=f"# The Weir\n{line}\n").created
    pieces = table.reader.need(Scenario, scenario).script.pieces.values()
    [piece] = (each for each in pieces if each.note_line.kind == "character")
    return table, {"scenario": scenario, "line": piece.key}


def seen(table, by="Ana"):
    return [each.condition for each in fight_fields(Look(table.state, table.viewers[by])).conditions]


def test_each_foe_arrives_with_the_conditions_that_its_line_has_now():
    table, line = table_with("2 Archers [1] (asleep) (drunk) (HP 7)")
    table.act("GM", "set_condition", **line, condition="drunk", on=False)
    table.act("GM", "set_condition", **line, condition="soaked", on=True)
    table.act("GM", "bring_in", **line)
    assert seen(table) == ["asleep", "soaked"] * 2
    table.act("GM", "undo", entry=table.entry)
    assert not table.reader.all(Condition)


def test_a_hidden_foe_keeps_them_to_itself_and_takes_no_more_than_fit():
    table, line = table_with("Ogre [3]")
    for number in range(MOST_CONDITIONS + 2):
        table.act("GM", "set_condition", **line, condition=f"curse {number}", on=True)
    table.act("GM", "bring_in", **line, revealed=False)
    assert (seen(table), len(seen(table, "GM"))) == ([], MOST_CONDITIONS)
