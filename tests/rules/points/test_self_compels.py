import pytest

from app.rules.points.self_compels import SelfCompel


@pytest.mark.parametrize(("source", "budget"), [("bank", 20), ("budget", 19)])
def test_a_self_compel_can_pay_at_once_and_be_undone(table, source, budget):
    table.act("GM", "set_house_rules", self_compels_at_once=True, self_compels_from=source)
    table.act("Ana", "self_compel", text="I trust him")
    assert table.points("Ana", "GM") == [4, budget]
    assert table.reader.all(SelfCompel) == []
    assert table.log()[-1] == "Ana took 1 for a self-compel I trust him"
    table.act("Ana", "undo", entry=table.entry)
    assert table.points("Ana", "GM") == [3, 20]


def test_an_empty_budget_refuses_a_self_compel_that_would_pay_at_once(table):
    table.act("GM", "set_house_rules", self_compels_at_once=True, self_compels_from="budget")
    table.act("GM", "adjust", source=table.gm, to="bank", points=20, reason="Broke")
    assert table.refused("Ana", "self_compel").error == "not_enough_points"
