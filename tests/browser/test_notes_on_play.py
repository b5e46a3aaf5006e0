import re

from playwright.sync_api import expect

from tests.support.screens import violations, within_taps

NOTES = """# The Weir
:: Bridge, five arches
: A DC 12 Dexterity save keeps your feet, or take 1d6
2 Archers [1]
+ Shooting from cover
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_the_lines_of_a_room_ask_for_rolls_and_keep_the_health_of_its_foes(group, screens):
    group.act("GM", "add_scenario", text=NOTES)
    gm, tv = screens.open(group, "GM"), screens.open(group, "TV")
    button(gm, "Go on to Bridge").click()
    button(gm, "Reveal Archers").click()
    room = gm.locator("#room-card")
    with within_taps(gm, 2):
        button(room, "Ask for a roll: DC 12").click()
        button(gm.locator("#ask"), "Ask").click()
    expect(gm.locator("#ask")).to_be_hidden()
    gm.get_by_role("button", name=re.compile("^Resist")).click()
    expect(gm.locator("#toast")).to_contain_text(re.compile("resist", re.IGNORECASE))
    asks = {ask["text"]: ask for ask in group.view()["asks"]}
    assert asks["Dexterity save"]["goal"] == 12
    assert [len(ask["seats"]) for ask in asks.values()] == [4, 4]
    for ask in asks.values():
        group.act("GM", "close_ask", ask=ask["id"])
    button(room, "Bring in Archers").click()
    expect(gm.locator("#box-cost")).to_contain_text("An even fight costs 1 of your")
    expect(gm.locator("#bring-in-form")).to_be_visible()
    assert violations(gm) == []
    button(gm, "Bring in").click()
    button(room, "Hit Archer 1").click()
    expect(tv.locator(".roster li", has_text="Archer")).to_contain_text(["1/1", "Down"])
    assert [foe["counters"]["health"]["left"] for foe in group.view()["foes"]] == [0, 1]

    button(room, "Damage Archer 2: 1/1").click()
    gm.locator("#damage-form").get_by_label("How much").fill("5")
    gm.keyboard.press("Enter")
    expect(button(room, "Bring in Archers")).to_be_visible()
