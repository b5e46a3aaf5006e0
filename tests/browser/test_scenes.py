import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from app.rules.scene.notes.reader import read_notes
from app.rules.tonight.starters import STARTERS
from tests.support.screens import caught_up, violations

SALT_MILL = (Path(__file__).parents[1] / "cases" / "notes.txt").read_text(encoding="utf-8")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose_file(page, control, path):
    with page.expect_file_chooser() as chooser:
        control.click()
    chooser.value.set_files(path)


@pytest.mark.parametrize("starter", STARTERS.values(), ids=STARTERS)
def test_a_starter_is_run_from_first_location_to_last_on_the_gm_screen(group, screens, starter):
    gm, tv = screens.open(group, "GM"), screens.open(group, "TV")
    loads = []
    gm.on("load", loads.append)
    button(gm, "Scenario").click()
    button(gm, f"Add {starter.title}").click()
    for name in starter.notes.moods:
        button(gm, f"Enter {name}").click()
        expect(tv.locator(".stage-place")).to_contain_text(name)
        event = gm.locator(".unfolded", has=gm.get_by_role("heading", name=name)).locator("[data-jot=event]").last
        words = event.locator(".jot-words").inner_text()
        assert words not in tv.content()
        event.get_by_role("button", name="Reveal").click()
        expect(tv.locator(".stage-line").first).to_contain_text(words)
    assert loads == []
    assert violations(gm) == []


def test_the_gm_ticks_a_line_and_the_table_sees_it(group, screens):
    scenario = group.request("GM", "POST", "/notes", content=SALT_MILL.encode()).json()
    group.act("GM", "enter_location", location=scenario["locations"][1]["id"])
    gm, ana = screens.open(group, "GM", "phone"), screens.open(group, "Ana")
    button(ana, "Table").click()
    button(gm, "Scenario").click()
    for name in ("Reveal Oda", "Hit Oda", "wounded", "Use Bolts", "Add a condition to Oda"):
        button(gm, name).click()
    gm.get_by_role("textbox", name="Condition").fill("<b>cornered")
    gm.keyboard.press("Enter")
    button(gm, "Reveal Bolts").click()

    oda = ana.locator(".stage-line", has_text="Oda")
    expect(oda).to_have_text(re.compile(r"Oda Smuggler <b>cornered\s+Bolts 6/12"))
    expect(oda.get_by_role("img", name="Resilience 1 of 2")).to_be_visible()
    assert gm.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(gm) + violations(ana) == []
    button(gm, "Shown: hide Oda").click()
    expect(oda).to_have_count(0)


def test_notes_are_uploaded_previewed_edited_and_exported(group, screens, tmp_path):
    (tmp_path / "mill.pdf").write_bytes(b"%PDF-1.7")
    (tmp_path / "mill.txt").write_bytes(SALT_MILL.replace("\n- ", "\n– ").encode("utf-16"))
    gm = screens.open(group, "GM")
    button(gm, "Scenario").click()
    button(gm, "Paste or upload notes").click()
    choose_file(gm, button(gm, "Choose a file"), tmp_path / "mill.pdf")
    expect(gm.locator("#notes-editor .refusal")).to_contain_text("“mill.pdf” is a PDF")
    choose_file(gm, button(gm, "Choose a file"), tmp_path / "mill.txt")
    preview = gm.locator("#notes-preview .jot")
    expect(preview).to_have_count(len(read_notes(SALT_MILL)))
    expect(preview.filter(has_text="Easily fed")).to_contain_text("Low")
    assert violations(gm) == []
    assert group.view()["scenarios"] == []
    button(gm, "Save in secret").click()

    button(gm, "Edit").click()
    text = gm.locator("#notes-text")
    expect(text).to_have_value(re.compile("^# The Salt Mill"))
    text.fill(SALT_MILL + ":: Jetty")
    gm.evaluate("dispatchEvent(new Event('online'))")  # Reconnecting draws every region again.
    group.act("Ana", "toss", to=group.seat["Ben"])
    caught_up(group, gm)
    expect(preview.last).to_contain_text("Jetty")
    button(gm, "Save in secret").click()
    expect(button(gm, "Enter Jetty")).to_be_visible()

    button(gm, "Export").click()
    with gm.expect_download() as download:
        gm.get_by_role("link", name="As played").click()
    assert download.value.suggested_filename == "The-Salt-Mill.txt"
    assert read_notes(download.value.path().read_text(encoding="utf-8")) == read_notes(SALT_MILL + ":: Jetty")

    gm.keyboard.press("Escape")
    button(gm, "Prep").click()
    gm.get_by_role("link", name="Read The Salt Mill").click()
    expect(gm.locator("mark")).to_have_text("+hidden")
    assert violations(gm) == []


def test_a_location_is_prepared_entered_and_acts(group, screens, tmp_path):
    Image.new("RGB", (2400, 1200), "white").save(tmp_path / "weir.jpg")
    gm, tv = screens.open(group, "GM"), screens.open(group, "TV")
    button(gm, "Prep").click()
    button(gm, "New location").click()
    for label, typed in {"Name": "Weir", "Rank": "3", "Theme": "Treacherous", "Notes": "Eels\nbelow"}.items():
        gm.locator("#add-location").get_by_label(re.compile(f"^{label}")).fill(typed)
    button(gm, "Prepare in secret").click()
    choose_file(gm, button(gm, "Choose a picture for Weir"), tmp_path / "weir.jpg")
    expect(gm.get_by_alt_text("Its picture")).to_be_visible()
    assert violations(gm) == []
    caught_up(group, tv)
    assert "Weir" not in tv.content()

    button(gm, "Enter Weir").click()
    expect(tv.locator(".stage-place")).to_have_text(re.compile(r"Weir\s+Rank 3 · Treacherous"))
    expect(tv.locator(".backdrop")).to_have_js_property("naturalWidth", 1920)
    gm.keyboard.press("g")
    gm.keyboard.press("e")
    expect(gm.locator("#here-card")).to_contain_text("The round is over")
    assert violations(gm) + violations(tv) == []
    gm.get_by_role("button", name=re.compile("^It acts")).click()
    expect(tv.locator(".stage-log")).to_contain_text("Weir rolled 3d10>=8 for its own action")
    button(gm, "Real dice and options: Resist").click()
    gm.locator("#roll-options [name=faces]").fill("8 2 9")
    gm.keyboard.press("Enter")
    expect(tv.locator(".stage-ask")).to_contain_text("Treacherous")
    assert "with real dice: 2 successes" in str(group.log())

    button(gm, "Edit Weir").click()
    expect(gm.locator("#edit-location").get_by_label("Notes")).to_have_value("Eels\nbelow")
    gm.locator("#edit-location").get_by_label("Theme").fill("")
    button(gm, "Save").click()
    expect(tv.locator(".stage-place p")).to_have_text("Rank 3")
    assert "Eels" not in tv.content()
