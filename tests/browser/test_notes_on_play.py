import re

from playwright.sync_api import expect

from tests.support.screens import violations, within_taps

NOTES = """# The Weir
:: Bridge, five arches
: A DC 12 Dexterity save keeps your feet, or take 1d6
! Crossing unseen
2 Archers [1]
+ Shooting from cover
:: Ford
> The water rises
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_room_is_played_from_its_notes_to_its_payout_without_leaving_play(group, screens):
    group.act("GM", "add_scenario", text=NOTES)
    gm, tv = screens.open(group, "GM"), screens.open(group, "TV")
    button(gm, "Go on to Bridge").click()
    button(gm, "Reveal Archers").click()
    room = gm.locator("#room-card")
    for line in ("Crossing unseen", "DC 12"):
        with within_taps(gm, 2):
            button(room, f"Ask for a roll: {line}").click()
            button(gm.locator("#ask"), "Ask").click()
        expect(gm.locator("#ask")).to_be_hidden()
    gm.get_by_role("button", name=re.compile("^Resist")).click()
    expect(gm.locator("#toast")).to_contain_text(re.compile("resist", re.IGNORECASE))
    asks = {ask["text"]: ask for ask in group.view()["asks"]}
    assert (asks["Crossing unseen"]["rating"], asks["Dexterity save"]["goal"]) == ("very_high", 12)
    assert [len(ask["seats"]) for ask in asks.values()] == [4, 4, 4]
    for ask in asks.values():
        group.act("GM", "close_ask", ask=ask["id"])
    with within_taps(gm, 3):
        button(room, "Bring in Archers").click()
        expect(gm.locator("#bring-in-form").get_by_label("Cost")).to_have_value("1")
        assert violations(gm) == []
        button(gm, "Bring in").click()
        gm.locator("button[data-act*=start_fight]:visible").click()
    expect(tv.locator("body")).to_contain_text("Round 1")
    assert [each["name"] for each in group.view()["fight"]["order"]][4:6] == ["Archer 1", "Archer 2"]
    assert [threat["cost"] for threat in group.view()["threats"]] == [1]
    button(room, "Hit Archer 1").click()
    expect(tv.locator('[aria-label="Resilience 0 of 1"]')).to_have_count(1)
    assert [foe["counters"]["health"]["left"] for foe in group.view()["foes"]] == [0, 1]

    button(room, "Damage Archer 2: 1/1").click()
    gm.locator("#damage-form").get_by_label("How much").fill("5")
    gm.keyboard.press("Enter")
    gm.locator(".request", has_text="All down").get_by_role("button", name="Overcome").click()
    expect(gm.locator(".request")).to_have_count(0)
    assert group.view()["threats"] == []
    expect(button(room, "Bring in Archers")).to_be_visible()
    assert violations(gm) == []
    button(gm, "Go on to Ford").click()
    expect(room).to_contain_text("The water rises")
