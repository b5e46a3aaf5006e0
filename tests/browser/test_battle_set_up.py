"""The set-up form: coalitions, suggested factors, drafts that last, and battles saved for later."""

from playwright.sync_api import expect

from tests.support.screens import caught_up, violations, within_taps
from tests.support.war import War


def button(page, name):
    return page.get_by_role("button", name=name).filter(visible=True)


def test_a_coalition_is_set_up_kept_saved_edited_and_started_from_play(server, screens):
    war = War(server)
    rated = {"Elves": {"leadership": 2}, "Dwarves": {}, "Wolves": {"weapons": 3}, "Ogres": {}}
    elves, dwarves, wolves, ogres = (
        war.act("GM", "add_army", name=name, troops=300, qualities=rated[name])["created"] for name in rated
    )
    ford = war.act("GM", "add_location", name="The ford")["created"]
    gm = screens.open(war, "GM")
    form, odds = gm.locator("#muster-form"), gm.locator("#muster-odds")

    def follower(field, army):
        return form.locator(f'[name="{field}"][value="{army}"]')

    def is_set_up():
        expect(form.locator("summary")).to_contain_text("3 allies, 1 reserve, 1 mission")
        expect(odds).to_contain_text("Soldiers and 2 allies, Size 10 and Strength 1")
        expect(odds).to_contain_text("Farmers and 1 ally, Size 10 and Strength 0")

    # Ten in all: this leaves one for Start, and two for each side's first army.
    with within_taps(gm, 5):
        gm.click("#tab-battle")
        form.locator("summary").click()
        for field, army in (("allies.0", elves), ("allies.0", dwarves), ("allies.1", wolves)):
            follower(field, army).click()
    follower("reserves.1", ogres).click()
    expect(follower("allies.1", elves)).to_have_count(0)
    expect(form.locator('[name="factors.weapons"][value="1"]')).to_be_checked()
    form.locator('[name="factors.weapons"][value=""]').click()
    button(gm, "Offer a mission").click()
    gm.keyboard.type("Open the <sluices>")
    is_set_up()
    assert violations(gm) == []
    gm.reload()
    is_set_up()

    button(gm, "Start the battle").click()
    expect(gm.locator("#running-battle")).to_be_visible()
    assert war.sides("armies") == [[war.armies[0], elves, dwarves], [war.armies[1], wolves]]
    gm.locator("#toast").get_by_role("button", name="Undo").click()
    gm.click("#tab-battle")
    is_set_up()

    button(gm, "Save for later").click()
    gm.keyboard.type("The Crossing")
    gm.locator("#save-battle").get_by_label("Location").select_option(ford)
    button(gm, "Save the battle").click()
    expect(odds).to_contain_text("Soldiers, Size 6")
    button(gm, "Odds of The Crossing").click()
    expect(gm.locator("dialog[open]")).to_contain_text("Soldiers and 2 allies, Size 10 and Strength 1")
    gm.keyboard.press("Escape")

    form.get_by_label("Scale").fill("3")
    button(gm, "Edit The Crossing").click()
    is_set_up()
    war.act("GM", "remove_army", army=ogres)
    caught_up(war, gm)
    expect(form).to_contain_text("Ogres (cannot fight)")
    assert violations(gm) == []
    follower("reserves.1", ogres).click()
    form.get_by_label("Scale").fill("2")
    gm.keyboard.press("Enter")
    button(gm, "Save the battle").click()
    expect(form.get_by_label("Scale")).to_have_value("3")
    [saved] = war.view()["prepared_battles"]
    assert (saved["name"], saved["location"], saved["reserves"]) == ("The Crossing", ford, [[], []])

    war.start().act("GM", "enter_location", location=ford)
    gm.click("#tab-play")
    expect(button(gm, "Start The Crossing")).to_be_in_viewport()
    button(gm, "Start The Crossing").click()
    expect(gm.locator("#running-battle")).to_be_visible()
    assert (war.sides("size"), war.battle()["factors"]) == ([20, 20], {"leadership": 0})
    assert [each["text"] for each in war.battle()["missions"]] == ["Open the <sluices>"]
