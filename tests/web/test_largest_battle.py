"""A battle at every limit at once."""

import pytest

from tests.support.campaign import Returned, exported
from tests.support.war import War


def every_screen_draws(war):
    for name in ("GM", "Ana", "TV"):
        war.page(name).raise_for_status()
    war.view("Ana")


@pytest.mark.parametrize("dice", ["pool", "d20"])
def test_six_armies_that_each_fill_a_side_are_drawn_reported_and_exported(server, dice):
    war = War(server, dice=dice, troops=(100_000_000, 100_000_000)).begin()
    war.fight(results=(2, 4) if dice == "pool" else (12, 12))
    for number in range(5):
        war.move("GM", "correct_size", side=0, size=1)
        army = war.act("GM", "add_army", name=f"Host {number}", troops=990_000_000, secret=True)["created"]
        war.move("GM", "bring_reserve", side=0, army=army)
    assert war.sides("size")[0] == 100
    every_screen_draws(war)
    war.move("GM", "correct_size", side=0, size=0)
    every_screen_draws(war)
    war.move("GM", "roll_casualties")
    every_screen_draws(war)
    war.move("GM", "close_battle")
    for group in (war, Returned(server, exported(war))):
        for path in ("/war", f"/battles/{war.battle()['id']}"):
            assert "Host 4" in group.page("GM", path).raise_for_status().text
