"""A GM, a TV and three phones play one room, from entering it to the payout."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_long_words import cut
from tests.support.group import Group
from tests.support.heroes import hero
from tests.support.screens import caught_up, violations, within_taps

PLAYERS = ("Ana", "Ben", "Wilhelmina Featherstonehaugh")
NOTES = """# The Weir
:: Bridge, five arches
! Crossing unseen
2 Archers [1]
+ Shooting from cover
:: Ford
> The water rises
"""


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def starting(within, words):
    return within.get_by_role("button", name=re.compile(f"^{words}")).first


def answer(phone, words):
    card = phone.locator(".my-ask.urgent", has_text=words)
    with within_taps(phone, 1):
        card.locator("form .primary, .ask-ways button").first.tap()
    expect(card).to_have_count(0)


def health(group):
    return [foe["counters"]["health"]["left"] for foe in group.view()["foes"]]


def hit_with_plain_dice(gm, phone):
    button(phone.locator(".fight-mine"), "Roll").tap()
    phone.locator("#tray-formula").fill("d6+20")
    phone.locator("#tray-formula").press("Enter")
    expect(gm.locator(".landed-at-hand").first).to_contain_text("Ana: d6+20")
    button(gm, "Land on…").click()
    gm.locator("#land-roll").get_by_role("group", name="Archer 1").get_by_label("Full").check()
    button(gm, "Land it").click()


def hit_from_the_sheet(gm, phone, move, face):
    mine = phone.locator(".fight-mine")
    starting(mine, f"(Options: )?{move}").tap()
    phone.locator("#sheet-faces").fill(str(face))
    phone.locator("#box-done").tap()
    expect(gm.locator("#kit-hits")).to_contain_text("Roll damage")
    starting(mine, "Roll damage").tap()
    mine.get_by_role("button", name="Archer 1").tap()


@pytest.mark.parametrize("kit", [None, "own", "hack"])
def test_a_room_is_played_from_entering_to_payout_without_leaving_play(server, screens, kit):
    group = Group(server, players=PLAYERS, dice="d20").start()
    if kit:
        group.act("GM", "choose_kit", kit=kit)
        for player, name in zip(PLAYERS, ("Brann", "Isolde", "Tam"), strict=True):
            group.act(player, "make_character", **hero(kit, name=name))
    gm = screens.open(group, "GM")
    tv = screens.open(group, "TV", (1280, 720))
    phones = ana, ben, _ = [screens.open(group, name) for name in PLAYERS]
    if not kit:
        expect(gm.locator(".moves button:visible")).to_have_count(7)
    group.act("GM", "add_scenario", text=NOTES)
    button(gm, "Go on to Bridge").click()
    expect(tv.locator(".title-card")).to_contain_text("Bridge")

    tiles = ana.locator(".tile").first.bounding_box()
    with within_taps(gm, 2):
        button(gm, "Ask for a roll: Crossing unseen").click()
        button(gm.locator("#ask"), "Ask").click()
    expect(ana.locator(".my-ask")).to_contain_text("Crossing unseen")
    assert ana.locator(".tile").first.bounding_box() == tiles
    for phone in phones:
        answer(phone, "Crossing unseen")
    expect(tv.locator(".stage-ask .roll-verdict")).to_have_count(3)
    assert [ask["rating"] for ask in group.view()["asks"]] == ["very_high"]
    button(gm.locator(".ask-card"), "Done").click()

    with within_taps(gm, 3):
        button(gm, "Bring in Archers").click()
        expect(gm.locator("#bring-in-form").get_by_label("Cost")).to_have_value("1")
        button(gm, "Bring in").click()
        group.act("Ben", "roll", formula="d6")
        button(gm, "Start fight").click()
    expect(tv.locator(".melee-turn")).to_contain_text("Round 1")
    assert [threat["cost"] for threat in group.view()["threats"]] == [1]
    expect(button(gm, "End of round")).to_have_count(0)
    expect(button(gm, "Land on…")).to_have_count(0)
    next_turn = gm.locator("#fight-next")
    its_place = next_turn.bounding_box()

    with within_taps(gm, 1):
        button(gm, "Initiative").click()
    for phone in phones:
        answer(phone, "Initiative")
    # Whatever the others threw, Ana is first and Ben second.
    fight = group.view()["fight"]["id"]
    for name, number in (("Ana", 99), ("Ben", 98)):
        group.act("GM", "set_initiative", fight=fight, fighter=group.seat[name], initiative=number)
    caught_up(group, gm, ana)
    expect(button(gm, "Land on…")).to_have_count(0)

    full = health(group)[0]
    expect(ana.locator(".strip")).to_contain_text("Your turn")
    ana.locator(".strip-text").tap()
    if kit:
        hit_from_the_sheet(gm, ana, *{"own": ("Longsword", 15), "hack": ("Strike", 1)}[kit])
    else:
        hit_with_plain_dice(gm, ana)
    first, second = (gm.locator(".fight-order > li", has_text=f"Archer {number}") for number in (1, 2))
    expect(first).not_to_contain_text(f"{full}/{full}")
    with within_taps(ana, 1):
        button(ana, "End turn").tap()
    expect(ben.locator(".strip")).to_contain_text("Your turn")

    with within_taps(gm, 3):
        second.locator(".fight-name").click()
        gm.get_by_label("For rounds").fill("2")
        button(gm.locator("#fighter"), "prone").click()
    expect(tv.locator(".melee-row", has_text="Archer 2")).to_contain_text("prone")
    group.act("Ben", "roll", formula="d6")
    expect(button(gm, "Land on…")).to_be_visible()
    assert next_turn.bounding_box() == its_place
    assert cut(tv) == []
    if kit == "hack":
        assert violations(gm) + violations(ana) == []
    with within_taps(gm, 1):
        next_turn.click()
    expect(ben.locator(".strip")).not_to_contain_text("Your turn")

    for row, left in zip((first, second), health(group), strict=True):
        if left:
            with within_taps(gm, 2):
                row.get_by_label("Amount for").click()
                gm.keyboard.type(str(left))
                starting(row, "Damage").click()
    expect(tv.locator(".melee-row.down")).to_have_count(2)
    with within_taps(gm, 1):
        starting(gm.locator(".fight-card"), "Overcome").click()
    button(gm, "End fight").click()
    expect(tv.locator(".title-card")).to_be_visible()
    assert (group.view()["threats"], group.points("pot")) == ([], [1])
    button(gm, "Go on to Ford").click()
    expect(gm.locator("#room-card")).to_contain_text("The water rises")
    expect(gm.locator("#pane-play")).to_be_visible()
