from playwright.sync_api import expect

from tests.support.heroes import lines
from tests.support.screens import caught_up, violations


def test_a_group_writes_its_own_game_and_the_gm_pastes_its_foes(screens, group):
    gm, ana = screens.open(group, "GM"), screens.open(group, "Ana")
    gm.get_by_role("button", name="Rolls and fights").click()
    gm.get_by_role("button", name="Add foes").first.click()
    adding = gm.locator("#sheet-dialog")
    adding.get_by_label("Paste a stat line").fill("2 Archers: AC 13, HP 9, Shortbow +4 (1d6+2)")
    expect(adding.get_by_label("Rolls 1: Damage")).to_have_value("1d6+2")
    adding.get_by_label("Reveal now").check()
    assert violations(gm) == []
    adding.get_by_role("button", name="Done").click()
    expect(adding).to_be_hidden()
    foes = group.view("Ana")["foes"]
    assert [(each["name"], each["numbers"]["health"]) for each in foes] == [("Archer 1", 9), ("Archer 2", 9)]
    expect(ana.locator("#tab-character")).to_have_count(0)
    gm.get_by_role("button", name="Add foes").first.click()
    adding.get_by_text("2 foes at the table").click()
    adding.get_by_role("button", name="Archer 2").click()
    adding.get_by_role("button", name="Hide").click()
    expect(adding).to_be_hidden()

    group.act("GM", "choose_kit", kit="own")
    ana.click("#tab-character")
    ana.get_by_role("button", name="Make a character").click()
    form = ana.locator("#sheet-dialog")
    typed = {"Name": "Brann", "Health": "12", "Stats 1": "Dex", "Stats 1: Value": "3", "Counters 1": "Spell slots"}
    typed |= {
        "Counters 1: Full": "4",
        "Rolls 1": "Longsword",
        "Rolls 1: Formula": "d20+Str",
        "Rolls 1: Damage": "d8+Dex",
    }
    for label, text in typed.items():
        form.get_by_label(label, exact=True).fill(text)
    expect(form).to_contain_text("no stat called “Str”")
    form.get_by_label("Stats 2", exact=True).fill("Str")
    form.get_by_label("Stats 2: Value").fill("-1")
    expect(form).to_contain_text("d20-1, then d8+3")
    assert violations(ana) == []
    form.get_by_role("button", name="Done").click()
    ana.get_by_role("button", name="Use 1 Spell slots").last.click()
    expect(ana.get_by_role("group", name="Brann’s Spell slots: 3 of 4")).to_be_visible()
    assert violations(ana) == []

    # A full sheet is too long to be drawn again from an address.
    brann = group.view()["characters"][0]["id"]
    group.act("Ana", "edit_sheet", sheet=brann, lists={"counters": lines(**{f"Pouch {n}": 9 for n in range(40)})})
    caught_up(group, ana)
    ana.get_by_role("button", name="Edit Brann").click()
    form.get_by_role("button", name="Clear Stats 2").click()
    expect(form).to_contain_text("no stat called “Str”")
    form.get_by_label("Rolls 1: Formula").fill("d20+Dex")
    form.get_by_role("button", name="Save").click()
    expect(form).to_be_hidden()
    assert group.view()["characters"][0]["lists"]["stats"] == lines(Dex=3)

    group.act("GM", "save_template", sheet=brann)
    assert 'value="d20+Dex"' in group.page("Ben", "/kit/form").text
    assert "Longsword: d20+Dex, damage d8+Dex" in group.page("Ana", f"/kit/print?sheet={brann}").text
