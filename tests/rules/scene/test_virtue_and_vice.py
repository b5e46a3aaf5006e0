from tests.rules.tabletop import Tabletop


def test_a_rank_roll_can_be_for_a_virtue_or_a_vice():
    table = Tabletop()
    inn = table.act("GM", "add_location", name="Inn", theme="Loud", vice="Greed").created
    table.act("GM", "enter_location", location=inn)
    for move in ("resist_location", "location_acts", "ask_resist"):
        table.act("GM", move, about="vice")
        assert "Greed" in table.log()[-1]
        assert table.refused("GM", move, about="virtue").error == "not_filled_in"
