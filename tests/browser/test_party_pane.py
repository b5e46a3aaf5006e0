"""The GM chooses a kit, and runs it from the Party pane."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.heroes import foe, hero
from tests.support.screens import violations


def test_the_gm_chooses_a_kit_and_lands_a_hidden_foes_damage_in_one_tap(screens, group):
    gm, tv = screens.open(group, "GM"), screens.open(group, "TV")
    gm.click("#tab-prep")
    gm.get_by_role("button", name="Choose a kit").click()
    assert violations(gm) == []
    gm.get_by_role("button", name=re.compile("^Hack")).click()
    gm.click("#tab-party")
    group.act("Ana", "make_character", **hero("hack"))
    gm.locator("#pane-party").get_by_role("button", name="Add foes").click()
    dialog = gm.locator("#sheet-dialog")
    dialog.get_by_label("Name").fill("Troll")
    dialog.get_by_role("button", name="Done").click()
    gm.get_by_role("button", name="Options: Damage").click()
    dialog.get_by_label("Real dice").fill("5")
    dialog.get_by_role("button", name="Roll", exact=True).click()
    expect(gm.get_by_role("button", name="Deal 3 to Brann")).to_be_visible()
    assert violations(gm) == []
    gm.get_by_role("button", name="Deal 3 to Brann").click()
    expect(tv.locator("#stage-party")).to_contain_text("8/11")
    assert "Troll" not in tv.content()
    gm.get_by_role("button", name="Reveal").click()
    expect(tv.locator("#stage-fight")).to_contain_text("Troll")
    assert violations(tv) == []
    gm.click("#tab-prep")
    gm.get_by_role("button", name="Change the kit").click()
    gm.get_by_role("button", name=re.compile("^No kit")).click()
    expect(gm.locator("#tab-party")).to_have_count(0)
    expect(tv.locator(".roster")).to_have_count(0)


@pytest.mark.parametrize(
    ("kit", "buttons", "logged"),
    [
        ("dead_running", ["Draw a Null"], "The lot falls on"),
        ("excursion", ["Desperate"], "calls on Brann to roll: Desperate"),
        ("fighting_fantasy", ["Add a place", "Done"], "made Port, rolling Size"),
    ],
)
def test_a_kits_own_tools_are_on_the_party_pane(screens, group, kit, buttons, logged):
    group.act("GM", "choose_kit", kit=kit)
    group.act("Ana", "make_character", **hero(kit))
    group.act("GM", "add_foe", **foe(kit))
    gm = screens.open(group, "GM")
    gm.click("#tab-party")
    for name in buttons:
        if name == "Done":
            gm.locator("#sheet-dialog").get_by_label("Name").fill("Port")
        gm.get_by_role("button", name=name).click()
    expect(gm.locator("#log")).to_contain_text(logged)
    assert violations(gm) == []


def test_an_open_sheet_keeps_up_and_an_edit_sends_only_what_was_touched(screens, group):
    group.act("GM", "choose_kit", kit="hack")
    made = group.act("Ana", "make_character", **hero("hack"))["created"]
    gm = screens.open(group, "GM")
    gm.click("#tab-party")
    gm.get_by_role("button", name="Sheet").click()
    dialog = gm.locator("#sheet-dialog")
    expect(dialog).to_contain_text("INT 13")
    group.act("Ana", "edit_sheet", sheet=made, numbers={"int": 15})
    expect(dialog).to_contain_text("INT 15")

    dialog.get_by_role("button", name="Edit").click()
    dialog.get_by_label("Name").fill("Bran the Bold")
    dialog.get_by_label("Curse").uncheck()
    # With its redrawing cut off, the form still holds the old INT when it is saved.
    gm.route("**/kit/form?*", lambda route: route.abort())
    group.act("Ana", "edit_sheet", sheet=made, numbers={"int": 17}, texts={"armour": "plate"})
    dialog.get_by_role("button", name="Save").click()
    expect(dialog).to_be_hidden()
    saved = group.view()["characters"][0]
    assert (saved["name"], saved["numbers"]["int"], saved["texts"]["armour"]) == ("Bran the Bold", 17, "plate")
    assert [spell["name"] for spell in saved["lists"]["spells"]] == ["Heal", "Blast"]

    gm.unroute("**/kit/form?*")
    gm.get_by_role("button", name="Sheet").click()
    dialog.get_by_role("button", name="Edit").click()
    dialog.get_by_role("button", name="Save").click()
    expect(dialog).to_be_hidden()
