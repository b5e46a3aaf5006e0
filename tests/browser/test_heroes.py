"""The GM prepares two heroes, and three players want them."""

from playwright.sync_api import expect

from tests.support.heroes import hero
from tests.support.screens import violations, within_taps


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).locator("visible=true").first.click()


def test_heroes_are_prepared_taken_swapped_and_run_out(screens, group):
    group.act("GM", "choose_kit", kit="hack")
    brann = group.act("GM", "add_hero", **hero("hack"))["created"]
    gm, ana = screens.open(group, "GM"), screens.open(group, "Ana")
    form = gm.locator("#sheet-dialog")
    gm.click("#tab-prep")
    tap(gm, "Make a hero")
    form.get_by_label("Name").fill("Wren")
    form.get_by_label("Notes").fill("Scout\nKnows every ford.")
    tap(gm, "Done")
    tap(gm, "Edit the hero Wren")
    form.get_by_label("HP", exact=True).fill("30")
    tap(gm, "Save")
    expect(gm.locator("#heroes")).to_contain_text("HP 30")
    expect(ana.locator("#heroes-at-a-glance")).to_contain_text("Scout")
    assert violations(gm) == violations(ana) == []

    # Ben's tap reaches the table while hers is on its way.
    def ben_is_quicker(route):
        group.act("Ben", "take_hero", hero=brann)
        route.continue_()

    ana.route(lambda address: True, ben_is_quicker, times=1)
    tap(ana, "Play Brann")
    expect(ana.locator("#toast")).to_contain_text("Ben has taken Brann. Choose another hero.")
    with within_taps(ana, 1):
        tap(ana, "Play Wren")
    expect(ana.locator("#toast")).to_contain_text("Ana plays Wren")

    cy = screens.open(group, "Cy")
    tap(cy, "Make my own")
    cy.locator("#sheet-dialog").get_by_label("Name").fill("Tench")
    tap(cy, "Done")
    expect(gm.locator("#heroes")).to_contain_text("Keep Tench as a hero")

    group.act("GM", "remove_seat", seat=group.seat["Ben"])
    ana.click("#tab-character")
    ana.get_by_text("Swap for another hero").click()
    assert violations(ana) == []
    tap(ana, "Play Brann")
    tap(ana, "Edit Brann")
    ana.locator("#sheet-dialog").get_by_label("Name").fill("Bran the Bold")
    tap(ana, "Save")
    expect(ana.locator("#kit-vitals h2")).to_have_text("Bran the Bold")

    gm.click("#tab-party")
    tap(gm, "Make one")
    tap(gm, "Play Wren")
    expect(form).to_be_hidden()
    expect(gm.locator("#log")).to_contain_text("Dee plays Wren")
    gm.click("#tab-prep")
    tap(gm, "Edit the hero Wren")
    gm.once("dialog", lambda question: question.accept())
    form.get_by_role("button", name="Remove").click()
    expect(form).to_be_hidden()
    expect(gm.locator("#heroes li")).to_have_count(1)
    assert [each["name"] for each in group.view()["characters"]] == ["Tench", "Bran the Bold", "Wren"]
