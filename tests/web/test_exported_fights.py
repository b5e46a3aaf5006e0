from tests.support.campaign import Returned, exported


def test_conditions_and_counters_of_any_name_come_back_from_an_export(server, group):
    counters = [{"name": name, "value": "4"} for name in ("Spell slots", "Q&A <'x'>")]
    foe = group.act("GM", "add_foe", kit="own", name="Lich", lists={"counters": counters}, revealed=True)["created"]
    group.act("GM", "count", sheet=foe, counter="Spell slots", gain=-1)
    group.act("GM", "start_fight")
    group.act("GM", "add_condition", fighter=foe, condition="hunter's mark", rounds=2)
    returned = Returned(server, exported(group))
    before, after = group.view("GM"), returned.view("GM")
    assert [after[part] for part in ("foes", "fight")] == [before[part] for part in ("foes", "fight")]
    assert after["foes"][0]["counters"]["Spell slots"] == {"left": 3, "full": 4}
    returned.act("GM", "remove_condition", fighter=foe, condition="Hunter's Mark")
