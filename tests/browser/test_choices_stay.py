"""What someone chose or typed outlasts a push, or they are told."""

import re

from playwright.sync_api import expect

from tests.support.group import Group
from tests.support.heroes import foe, hero
from tests.support.screens import caught_up, violations
from tests.support.war import War


def hack(server):
    group = Group(server).start()
    group.act("GM", "choose_kit", kit="hack")
    return group, group.act("Ana", "make_character", **hero("hack"))["created"]


def test_battle_set_up_keeps_its_armies(server, screens):
    war = War(server)
    first, second = war.armies
    third = war.act("GM", "add_army", name="Pirates", troops=300)["created"]
    gm = screens.open(war, "GM")
    gm.click("#tab-battle")
    form = gm.locator("#muster-form")
    sides = form.locator("[name=armies]")
    sides.first.select_option(third)
    war.act("GM", "remove_army", army=first)
    expect(sides.first.locator("option")).to_have_count(3)
    assert [each.input_value() for each in sides.all()] == [third, second]

    war.act("GM", "remove_army", army=second)
    expect(form.locator(".field-note")).to_have_text("“Farmers (1,000)” is no longer a choice. Choose again.")
    form.get_by_role("button", name="Start the battle").click()
    expect(sides.last).to_be_focused()

    sides.last.select_option("new")
    expect(form.locator(".field-note")).to_have_count(0)
    form.locator("[name='new_troops.1']").fill("80")
    form.locator("[name='new_names.1']").fill("Gee")
    war.act("GM", "add_army", name="Monks", troops=50)
    expect(sides.first).to_contain_text("Monks")
    gm.keyboard.type("se")
    gm.keyboard.press("Enter")
    expect(gm.locator("#battle-step")).to_be_visible()
    assert war.sides("name") == ["Pirates", "Geese"]


def test_a_strike_keeps_its_target(server, screens):
    group, _ = hack(server)
    goblins = {}
    for letter in "ABCD":
        goblins[letter] = group.act("GM", "add_foe", **foe("hack", f"Goblin {letter}"))["created"]
        group.act("GM", "reveal_sheet", sheet=goblins[letter])
    ana = screens.open(group, "Ana")
    ana.click("#tab-character")
    ana.get_by_role("button", name=re.compile("^Strike")).click()
    dialog = ana.locator("#sheet-dialog")
    expect(dialog.get_by_label("Goblin A")).to_be_checked()
    with ana.expect_response("**/kit/move*"):
        group.act("GM", "count", sheet=goblins["A"], gain=-99)
    group.act("GM", "edit_sheet", sheet=goblins["C"], name="Goblin Chief")
    expect(dialog).to_contain_text("Goblin Chief")
    expect(dialog.get_by_label("Goblin A")).to_be_checked()

    dialog.get_by_label("Goblin B").check()
    group.act("GM", "remove_sheet", sheet=goblins["B"])
    expect(dialog.locator(".field-note")).to_contain_text("“Goblin B” is no longer a choice")
    dialog.get_by_role("button", name="Roll", exact=True).click()
    dialog.get_by_label("Goblin D").check()
    group.act("GM", "remove_sheet", sheet=goblins["A"])
    expect(dialog.get_by_label("Goblin A")).to_have_count(0)
    expect(dialog.get_by_label("Goblin D")).to_be_focused()
    dialog.get_by_role("button", name="Roll", exact=True).click()
    expect(dialog).to_be_hidden()
    (strike,) = [entry["text"] for entry in group.log() if "Strike" in entry["text"]]
    assert "against Goblin D" in strike


def test_a_sheet_keeps_what_is_typed_and_follows_the_rest(server, screens):
    group, brann = hack(server)
    ana = screens.open(group, "Ana")
    ana.click("#tab-character")
    ana.get_by_role("button", name="Edit Brann").click()
    dialog = ana.locator("#sheet-dialog")
    notes, hp = dialog.locator("[name='texts.notes']"), dialog.get_by_label("HP", exact=True)
    notes.fill("Owes the ferry")
    hp.fill("30")
    dialog.get_by_label("DEX", exact=True).first.focus()
    changes = {"numbers": {"str": 18, "dex": 4}, "texts": {"notes": "<b>Cursed</b>", "armour": "plate"}}
    group.act("GM", "edit_sheet", sheet=brann, **changes)
    expect(dialog.locator(".field-note")).to_contain_text(["changed to “14”", "changed to “<b>Cursed</b>”"])
    expect(notes).to_have_value("Owes the ferry")
    expect(hp).to_have_value("30")
    expect(dialog.locator("[name='numbers.dex']")).to_have_value("4")
    expect(dialog.get_by_label("Plate 5", exact=True)).to_be_checked()
    assert violations(ana) == []
    dialog.get_by_role("button", name="Use that instead").first.click()
    expect(hp).to_have_value("14")
    dialog.get_by_role("button", name="Save").click()
    expect(ana.locator("#pane-character")).to_contain_text("Owes the ferry")
    expect(ana.locator("#kit-vitals .gauge.health")).to_contain_text("14/14")


def test_a_card_shows_long_text(server, screens):
    group, brann = hack(server)
    notes = "Owes the ferryman three crowns, a goose and an apology, and means to pay none of them."
    group.act("Ana", "edit_sheet", sheet=brann, texts={"notes": notes})
    gm = screens.open(group, "GM")
    gm.click("#tab-party")
    expect(gm.get_by_role("group", name="Ana’s character")).to_contain_text(notes)


def test_a_reopened_dialog_shows_what_is_stored_but_keeps_a_draft(server, screens):
    war = War(server).start().begin()
    war.act("GM", "choose_kit", kit="hack")
    gm, ana = screens.open(war, "GM"), screens.open(war, "Ana")
    size = gm.locator("#correct-battle [name=size]").first
    gm.click("[data-open=correct-battle]")
    size.fill("41")
    gm.keyboard.press("Escape")
    gm.click("[data-open=correct-battle]")
    expect(size).to_have_value(str(war.sides("size")[0]))

    ana.click("[data-open=twist]")
    ana.keyboard.type("The duke is a goose")
    ana.keyboard.press("Escape")
    ana.click("[data-open=twist]")
    expect(ana.locator("#twist textarea")).to_have_value("The duke is a goose")
    ana.keyboard.press("Escape")
    ana.click("#tab-character")
    ana.get_by_role("button", name="Make a character").click()
    ana.locator("#sheet-dialog [name=name]").fill("Wren")
    ana.keyboard.press("Escape")
    ana.get_by_role("button", name="Make a character").click()
    expect(ana.locator("#sheet-dialog[open] [name=name]")).to_have_value("Wren")


def test_a_button_does_not_borrow_a_choice_that_has_gone(server, screens):
    group = Group(server).start()
    gm = screens.open(group, "GM")
    dialog = gm.locator("dialog:has(#acting-for)")
    gm.locator(f"[data-open={dialog.get_attribute('id')}]").first.click()
    acting_for = dialog.get_by_label("Acting for")
    dialog.get_by_label("Toss to").select_option(group.seat["Cy"])
    group.act("GM", "remove_seat", seat=group.seat["Ana"])
    caught_up(group, gm)
    toss = dialog.get_by_role("button", name=re.compile("^Toss"))
    toss.click()
    expect(acting_for).to_be_focused()
    acting_for.select_option(group.seat["Ben"])
    toss.click()
    expect(gm.locator(".toast p")).to_contain_text("Cy")
    assert group.points("Ben", "Cy") == [2, 4]
