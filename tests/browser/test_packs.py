"""The GM ticks some prep, downloads it, copies it to another table, and adds a file."""

import json

from playwright.sync_api import expect

from tests.support.group import Group
from tests.support.screens import violations
from tests.web.test_packs import pack_of, prepared


def test_prep_goes_to_another_table(server, screens, tmp_path):
    war, other, as_player = prepared(server), Group(server, name="Friday"), Group(server, name="Not mine")
    gm = screens.open(war, "GM")
    for group, name in ((other, "GM"), (as_player, "Ana")):
        gm.context.add_cookies(screens.open(group, name).context.cookies())
    gm.keyboard.press("r")
    gm.get_by_role("button", name="Make a pack").click()
    making = gm.locator("#make-pack")
    expect(making.locator("option")).to_have_text([f"Friday ({other.code})"])
    for title in ("Armies", "Handouts"):
        making.get_by_label(title, exact=True).uncheck()
    making.locator("li", has_text="Foes").locator("summary").click()
    making.get_by_label("Qqeel 1").uncheck()
    assert violations(gm) == []
    making.get_by_role("button", name="Copy").dblclick()
    expect(gm.get_by_text("Copied to Friday")).to_be_visible()
    copied = json.loads(pack_of(other))
    assert ([foe["name"] for foe in copied["foes"]], len(copied["armies"])) == (["Qqeel 2"], 3)
    assert "handouts" not in copied

    gm.get_by_role("button", name="Make a pack").click()
    with gm.expect_download() as saving:
        making.get_by_role("button", name="Download").click()
    saving.value.save_as(file := tmp_path / saving.value.suggested_filename)
    assert (file.name, file.read_bytes()) == ("Tuesday.pack.json", pack_of(war))

    asked = []
    gm.on("dialog", lambda question: (asked.append(question.message), question.accept()))
    (cut := tmp_path / "cut.json").write_bytes(file.read_bytes()[:500])
    for given, answer in ((cut, "it is cut off"), (file, "Added the pack Tuesday")):
        with gm.expect_file_chooser() as choosing:
            gm.get_by_role("button", name="Add a pack").click()
        choosing.value.set_files(given)
        expect(gm.locator("#toast")).to_contain_text(answer)
    assert [question.split(",")[0] for question in asked] == ["Tuesday already has “The Qqmill”"]
    gm.locator("#toast").get_by_role("button", name="Undo").click()
    expect(gm.locator("#war-prep")).to_contain_text("3 armies")
