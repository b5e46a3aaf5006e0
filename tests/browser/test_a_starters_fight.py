"""A round of a fight in a starter's game, by what the screens offer."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.group import Group
from tests.support.heroes import foe, hero
from tests.support.screens import caught_up, violations, within_taps

NOTES = "# The Weir\n:: Bridge, five arches\n2 Archers [1]\n"


def buttons(within, words):
    return within.get_by_role("button", name=re.compile(f"^{words}"))


def with_real_dice(page, options, face):
    options.click()
    page.locator("#sheet-faces").fill(str(face))
    page.locator("#box-done").click()


def test_a_round_of_hack_and_the_payout(server, screens):
    group = Group(server, players=("Ana", "Ben"), dice="d20").start()
    group.act("GM", "choose_kit", kit="hack")
    for player, name in (("Ana", "Brann"), ("Ben", "Isolde")):
        group.act(player, "make_character", **hero("hack", name=name, texts={"armour": ""}))
    group.act("GM", "add_scenario", text=NOTES)
    gm, ana, ben = screens.open(group, "GM"), screens.open(group, "Ana"), screens.open(group, "Ben", "laptop")
    for name in ("Go on to Bridge", "Bring in Archers", "Bring in$", "Start fight"):
        buttons(gm, name).first.click()
    head = gm.locator(".fight-card")

    end_turn, box = buttons(ana, "End turn"), ana.locator(".strip-text")
    expect(end_turn).to_be_visible()
    assert box.bounding_box()["x"] + box.bounding_box()["width"] < end_turn.bounding_box()["x"]
    buttons(ana, "Choose a roll").tap()
    with_real_dice(ana, buttons(ana, "Strike"), 20)
    expect(gm.locator(".fight-latest").get_by_text("Failed")).to_be_in_viewport()
    end_turn.tap()

    expect(ben.locator(".turn-prompt")).to_be_in_viewport()
    expect(buttons(ben, "Strike")).to_have_count(1)
    with_real_dice(ben, buttons(ben, "Strike"), 19)
    expect(ben.get_by_text("Isolde: Strike against Archer 1").locator("visible=true")).to_have_count(1)
    buttons(ben, "End turn").click()

    with within_taps(gm, 1):
        buttons(head, "Attack Brann").click()
    with_real_dice(ana, buttons(ana, "Options: dodge"), 20)
    expect(gm.locator("#kit-hits")).to_contain_text("failed to avoid it")
    assert violations(gm) + violations(ana) == []
    buttons(ana, "Take ").tap()
    expect(gm.locator(".fight-row", has_text="Brann")).not_to_contain_text("11/11")
    buttons(head, "Next turn").click()
    expect(head).to_contain_text("Archer 2 is up")
    buttons(head, "Attack Isolde").click()
    expect(buttons(ben, "Take ")).to_have_count(1)
    with_real_dice(ben, buttons(ben, "Options: dodge"), 1)
    expect(gm.locator("#kit-hits .hits")).to_have_count(0)
    buttons(head, "Next turn").click()

    expect(head).to_contain_text("is not damage")
    buttons(gm, "It acts").click()
    expect(head).to_contain_text("Round 2")
    expect(buttons(gm, "Land on")).to_have_count(0)

    for archer in group.view()["foes"]:
        group.act("GM", "count", sheet=archer["id"], gain=-99)
    caught_up(group, gm)
    buttons(gm, "Overcome").click()
    expect(buttons(head, "End fight")).to_have_class("primary")
    buttons(gm, "End fight").click()
    expect(head).to_have_count(0)
    assert group.points("pot") == [1]


def test_a_fight_closes_an_open_ask_and_takes_in_foes_that_come_later(server, screens):
    group = Group(server, players=("Ana",)).start()
    group.act("GM", "add_scenario", text=NOTES)
    gm = screens.open(group, "GM")
    buttons(gm, "Go on to Bridge").first.click()
    expect(buttons(gm, "Bring in Archers").first).to_be_visible()
    group.act("GM", "ask_roll", seats=[group.seat["Ana"]], text="Spot the archers")
    questions = []
    gm.on("dialog", lambda question: (questions.append(question.message), question.accept()))
    buttons(gm, "Fight$").click()
    expect(gm.locator(".fight-card")).to_contain_text("There is no foe yet")
    assert "Spot the archers" in questions[0] and group.view()["asks"] == []
    for name in ("Bring in Archers", "Bring in$"):
        buttons(gm, name).first.click()
    expect(gm.locator(".fight-order")).to_contain_text("Archer 2")


@pytest.mark.parametrize(
    ("kit", "attack"),
    [("hack", "Strike"), ("excursion", "Attack"), ("dead_running", "Attack"), ("dungeonpunk", "Attack")],
)
def test_a_turn_is_read_whole_and_rolled_without_scrolling(server, screens, kit, attack):
    group = Group(server, players=("Ana",)).start()
    group.act("GM", "choose_kit", kit=kit)
    group.act("Ana", "make_character", **hero(kit))
    group.act("GM", "add_foe", **foe(kit), count=12, revealed=True)
    group.act("GM", "start_fight")
    ana = screens.open(group, "Ana")
    assert ana.locator(".turn-prompt > p").first.evaluate("advice => advice.scrollHeight <= advice.clientHeight + 1")
    buttons(ana, "Choose a roll").tap()
    buttons(ana.locator(".fight-mine"), attack).tap()
    expect(ana.locator("#box-done")).to_be_in_viewport(ratio=1)
    ana.locator("#sheet-faces").focus()
    box, roll = (ana.locator(each).bounding_box() for each in ("#sheet-faces", "#box-done"))
    assert box["y"] + box["height"] <= roll["y"]
