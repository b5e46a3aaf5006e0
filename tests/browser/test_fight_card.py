"""A fight run from the GM's card and a phone."""

from playwright.sync_api import expect

from tests.support.group import Group
from tests.support.screens import caught_up, violations


def test_a_long_order_is_marked_and_its_turns_are_given_out(server, screens):
    group = Group(server, players=("Ana", "Ben", "Cy", "Dee", "Eli"), dice="d20").start()
    rolls = {"rolls": [{"name": "Bow", "value": "d20+4", "damage": "1d6"}]}
    group.act("GM", "enter_location", location=group.act("GM", "add_location", name="Weir")["created"])
    group.act("GM", "add_foe", kit="own", name="Archer", numbers={"health": 9}, lists=rolls, count=12, revealed=True)
    gm, ana = screens.open(group, "GM"), screens.open(group, "Ana")

    gm.get_by_role("button", name="Start fight").click()
    expect(ana.locator(".strip")).to_contain_text("Your turn")
    ana.locator(".strip-text").tap()
    ana.get_by_role("button", name="Condition", exact=True).tap()
    ana.get_by_label("Another condition").fill("blessed")
    ana.get_by_role("button", name="Mark", exact=True).tap()
    expect(ana.locator(".fight-mine")).to_contain_text("blessed")
    assert violations(ana) == []
    ana.get_by_role("button", name="End turn").tap()
    expect(ana.locator(".strip")).to_contain_text("Ben is up")

    row = gm.locator(".fight-order > li").nth(5)
    caught_up(group, gm)
    gm.keyboard.press("t")
    expect(gm.locator(".fight-up")).to_contain_text("Cy is up")
    row.locator(".fight-name").click()
    expect(gm.locator("#fighter-title")).to_have_text("Archer 1")
    gm.get_by_role("button", name="Give them the turn").click()
    expect(gm.locator(".fight-rolls")).to_contain_text("Bow")
    assert violations(gm) == []

    fight = group.view()["fight"]
    group.act("GM", "next_turn", fight=fight["id"], turn=fight["turn"], to="location")
    expect(gm.locator(".fight-row.up", has_text="Weir")).to_be_in_viewport(ratio=0.9)
    gm.locator(".fight-up").get_by_role("button", name="It acts").first.click()
    expect(gm.locator(".fight-up")).to_contain_text("Dee is up")
