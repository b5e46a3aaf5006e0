"""The party and its foes on the TV."""

from playwright.sync_api import expect

from tests.support.group import Group
from tests.support.heroes import foe, hero
from tests.support.screens import caught_up


def test_a_fight_is_in_sight_on_a_crowded_tv_whatever_is_rolled(screens, server):
    players = ("Ana", "Ben", "Cy", "Eli", "Flo", "Gus", "Dee")
    group = Group(server, players).start()
    group.act("GM", "choose_kit", kit="hack")
    for name in players:
        made = group.act(name, "make_character", **hero("hack", name=f"{name}’s hero"))["created"]
        group.act("GM", "play_threat", name=f"Trouble for {name}", cost=1)
    for number in range(6):
        group.act("GM", "reveal_sheet", sheet=group.act("GM", "add_foe", **foe("hack", f"Rat {number}"))["created"])
    tv = screens.open(group, "TV")
    rolls = [("kit_roll", {"sheet": made, "move": "str", "boosts": 1, "faces": [face]}) for face in (1, 12, 20)]
    for count in (4, 6, 12, 21, 40):
        rolls.append(("roll", {"formula": f"{count}d10>=8 vs 9", "faces": [8] * count}))
        rolls.append(("roll", {"formula": f"{count}d20+100 vs 900", "faces": [20] * count}))
    for action, fields in rolls:
        group.act("Dee", action, **fields)
        caught_up(group, tv)
        expect(tv.locator("#stage-fight .roster")).to_be_in_viewport(ratio=1)
        assert tv.locator(".stage-roll").evaluate("card => card.scrollHeight <= card.clientHeight + 2"), fields
