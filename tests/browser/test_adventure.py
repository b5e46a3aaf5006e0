"""A GM brings in an adventure that was not written for Cooltable, and plays from it."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_notes_editor import questions
from tests.browser.test_scenes import button, choose_file
from tests.support.screens import caught_up, live, violations
from tests.web.test_scene_api import upload

ADVENTURE = (Path(__file__).parents[1] / "cases" / "adventure.md").read_text(encoding="utf-8")

# A made-up paste has no effect of its own, so the text is put in as the browser would.
PASTE = """(box, [plain, html]) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", plain);
  if (html) clipboardData.setData("text/html", html);
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  box.setRangeText(plain, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}"""


def paste(page, plain, html=None):
    page.locator("#notes-text").evaluate(PASTE, [plain, html])


def starting(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}"))


def test_an_adventure_is_pasted_corrected_played_and_edited_in_play(group, screens):
    gm, tv = screens.open(group, "GM"), screens.open(group, "TV")
    text, asked = gm.locator("#notes-text"), questions(gm, True)
    button(gm, "Scenario").click()
    button(gm, "Paste or upload notes").click()
    paste(gm, ADVENTURE)
    expect(gm.locator("#notes-reading")).to_contain_text("Converted from Markdown")
    button(gm, "Read it as shorthand").click()
    expect(text).to_have_value(ADVENTURE)
    button(gm, "Read it as Markdown").click()
    expect(gm.locator("#notes-preview")).to_contain_text("3 locations")
    starting(gm, "Note: change A silver clapper").click()
    button(gm, "Gear").scroll_into_view_if_needed()
    scrolled = gm.locator(".notes-preview").evaluate("box => box.scrollTop")
    assert violations(gm) == []
    button(gm, "Gear").click()
    expect(starting(gm, "Gear: change A silver clapper")).to_be_focused()
    assert 0 < scrolled == gm.locator(".notes-preview").evaluate("box => box.scrollTop")
    assert group.view()["scenarios"] == []
    button(gm, "Save in secret").click()

    button(gm, "Roll 1d4+2").click()
    expect(gm.locator(".notes-roll")).to_be_in_viewport()
    expect(gm.locator(".notes-roll")).to_contain_text("1d4+2 · in secret")
    starting(gm, "Enter .*Porch").click()
    starting(gm, "Reveal .*Weed hangs").click()
    expect(tv.locator(".stage-line").first).to_contain_text("something inside is ticking")
    button(gm, "Mob").scroll_into_view_if_needed()
    place = button(gm, "Mob").bounding_box()
    button(gm, "Mob").click()
    expect(button(gm, "Mob")).to_have_attribute("aria-pressed", "true")
    assert button(gm, "Mob").bounding_box() == place
    assert "tide returns" not in tv.content()

    starting(gm, "Enter .*Nave").click()
    button(gm, "Reveal The Bell-ringer").click()
    for amount, way, left in (("9", "Damage", "13/22"), ("2", "Heal", "15/22")):
        starting(gm, "Damage The Bell-ringer").click()
        gm.get_by_label("How much").fill(amount)
        button(gm, way).click()
        expect(tv.locator(".stage-line").first).to_contain_text(left)
    starting(gm, "Reveal Rope").click()
    expect(starting(gm, "Shown: hide Rope")).to_be_visible()
    button(gm, "Roll Rope d20+4").click()
    expect(tv.locator(".stage-log")).to_contain_text("The Bell-ringer rolled d20+4 for Rope")

    button(gm, "Edit").click()
    expect(text).to_have_value(re.compile("Nave"))
    edited = text.input_value().replace("Nave", "Nave, where the body lies").replace("Weed hangs", "Kelp hangs")
    text.fill(edited)
    live(gm.reload() and gm)
    button(gm, "Edit").click()
    expect(text).to_have_value(edited)
    expect(gm.locator("#notes-restored")).to_contain_text("your draft")
    expect(gm.locator("#notes-losses")).to_contain_text("Weed hangs")
    button(gm, "Save in secret").click()
    show = starting(gm, "Show the changes")
    expect(show).to_be_visible()
    expect(starting(gm, "Damage The Bell-ringer")).to_have_text("15/22")
    caught_up(group, tv)
    assert (len(asked), gm.evaluate("localStorage.length"), "the body" in tv.content()) == (1, 0, False)
    button(gm, "Roll 1d6+2").click()
    expect(gm.locator(".notes-roll")).to_contain_text("1d6+2 · seen by all")
    assert violations(gm) + violations(tv) == []
    show.click()
    expect(tv.locator("body")).to_contain_text("where the body lies")


def test_a_phone_reads_rich_text_and_old_files_in_other_ways(group, screens, tmp_path):
    gm = screens.open(group, "GM", "phone")
    text = gm.locator("#notes-text")
    button(gm, "Scenario").click()
    button(gm, "Paste or upload notes").click()
    paste(gm, "Fen\nEast\nHut\nWell", "<h1>Fen</h1><h2>East</h2><h3>Hut</h3><p>Damp.</p><h3>Well</h3><p>Deep.</p>")
    expect(starting(gm, "Location: change Hut")).to_be_visible()
    button(gm, "H2").click()
    starting(gm, "Note: change Deep").click()
    assert violations(gm) == []
    button(gm, "Very high").click()
    expect(text).to_have_value(re.compile(r":: East\n: Hut\n.*! Deep\.\n", re.DOTALL))

    questions(gm, True)
    (tmp_path / "old.txt").write_bytes(":: Kapu\n: Az őr alszik".encode("cp1250"))
    choose_file(gm, button(gm, "Choose a file"), tmp_path / "old.txt")
    expect(gm.locator("#notes-preview")).to_contain_text("Az őr")
    button(gm, "Western European").click()
    expect(gm.locator("#notes-preview")).to_contain_text("Az õr")


def test_stored_notes_are_converted_only_when_asked_and_never_replaced_unawares(group, screens):
    id = upload(group, "# Raid\n:: Weir\n")["id"]
    gm = screens.open(group, "GM")
    text, asked = gm.locator("#notes-text"), questions(gm, False)
    button(gm, "Scenario").click()
    button(gm, "Edit").click()
    expect(text).to_have_value("# Raid\n:: Weir\n")
    gm.keyboard.press("Control+End")
    paste(gm, "## 2. Mill\n- Rats")
    expect(gm.locator("#notes-reading")).to_contain_text("left as it is")
    expect(text).to_have_value("# Raid\n:: Weir\n## 2. Mill\n- Rats")
    button(gm, "Read it as Markdown").click()
    expect(text).to_have_value(re.compile(r"^# Raid\n:: Weir\n:: .*Mill\n: Rats\n$"))

    group.request("GM", "PUT", f"/notes/{id}", content=b"# Raid\n:: Lock\n")
    with gm.expect_event("dialog"):
        button(gm, "Save in secret").click()
    assert "have changed since" in asked[0]
    gm.keyboard.press("Escape")
    button(gm, "Edit").click()
    expect(gm.locator("#notes-restored")).to_contain_text("the saved notes have changed")
    button(gm, "Discard the draft").click()
    expect(text).to_have_value("# Raid\n:: Lock\n")
    assert gm.evaluate("localStorage.length") == 0


def test_a_far_room_of_long_notes_opens_at_that_room_and_rolls(group, screens):
    upload(group, "".join(f":: Room {n}\n: It has {n}d6 rats\n" + ": Dust\n" * 7 for n in range(1, 31)))
    gm = screens.open(group, "GM")
    button(gm, "Scenario").click()
    gm.get_by_role("link", name="Room 20").click()
    expect(gm.get_by_role("heading", name="Room 20")).to_be_in_viewport()
    button(gm, "Roll 20d6").click()
    expect(gm.locator("#toast")).to_contain_text("rolled 20d6")
