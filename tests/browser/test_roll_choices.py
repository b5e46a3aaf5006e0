"""The choices beside a roll are obeyed, and Boost changes the roll that it was meant for."""

from playwright.sync_api import expect

from tests.support.group import Group
from tests.support.screens import caught_up, violations
from tests.support.war import War


def test_saved_rolls_and_again_obey_the_boxes_under_the_tray(server, screens):
    group = Group(server, dice="d20")
    weir = group.act("GM", "add_location", name="Weir", theme="Treacherous", rank=2)["created"]
    group.act("GM", "enter_location", location=weir)
    group.act("GM", "save_roll", formula="d20 ambush")
    group.act("GM", "safe_action")
    gm = screens.open(group, "GM")
    gm.click("#tab-dice")
    tray, saved = gm.locator("#tray-form"), gm.get_by_role("button", name="ambush d20")

    def rolled(button):
        before = len(group.view()["rolls"])
        button.click()
        expect(gm.locator("#rolls .roll")).to_have_count(before + 1)
        expect(tray.get_by_label("Neither")).to_be_checked()
        roll = group.view()["rolls"][0]
        return roll["who"], roll["label"], roll["secret"], roll["steps"]

    theme = "+4 with the theme of Weir"
    tray.get_by_label("Formula", exact=True).fill("3d6 something else")
    for label in ("In secret", "With +2 steps", "Spend 1 tension"):
        tray.get_by_label(label).check()
    assert rolled(saved) == ("GM", "ambush", True, [theme, "+2 from tension"])
    assert group.view("Ana")["rolls"] == []

    again = gm.get_by_role("button", name="Again", exact=True).first
    tray.get_by_label("In secret").uncheck()
    assert rolled(again) == ("GM", "ambush", True, [theme])
    tray.get_by_label("Rolling for").select_option(label="Ben")
    assert rolled(saved) == ("Ben", "ambush", False, [])
    expect(tray.get_by_label("Rolling for")).to_have_value("")
    assert rolled(saved) == ("GM", "ambush", False, [])
    tray.get_by_label("In secret").check()
    assert rolled(again) == ("GM", "ambush", True, [])
    gm.locator(".saved-rolls .more").click()
    expect(gm.locator("dialog[open]").get_by_label("In secret")).to_be_checked()


def test_homes_boost_changes_an_armys_roll_and_closing_keeps_typed_casualties(server, screens):
    war = War(server, "d20").start().begin()
    war.move("GM", "give_both_orders", offence=[4, 1])
    war.move("GM", "roll_chaos", results={0: 2, 1: 9})
    war.act("Ana", "roll", formula="3d10>=8 vs 2 climb", faces=[8, 1, 2])
    ana, gm = screens.open(war, "Ana"), screens.open(war, "GM")
    expect(ana.locator("#home-battle")).to_contain_text("A point can still change them")
    ana.locator(".moves").get_by_role("button", name="Boost").click()
    expect(ana.locator("#boost .primary bdi")).to_have_text(["Ana: climb", "Farmers: chaos", "Soldiers: chaos"])
    assert violations(ana) == []
    ana.locator("#boost").get_by_role("button", name="Soldiers: chaos").click()
    expect(ana.locator("#boost")).to_be_hidden()
    assert ([roll["total"] for roll in war.sides("roll")], war.points("Ana")) == ([4, 9], [2])

    war.move("GM", "reckon")
    war.move("GM", "end_battle", winner=0)
    caught_up(war, gm)
    for side in (0, 1):
        gm.fill(f'[name="results.{side}"]', "20")
    gm.fill('[name="modifiers.1"]', "5")
    gm.get_by_role("button", name="Close the battle").click()
    expect(gm.locator("#last-battle li")).to_contain_text(["600 of 600 left", "1,000 of 1,000 left"])
