"""A player's screen says a thing once and whole, and a double click opens a dialog once."""

from playwright.sync_api import expect

from tests.browser.test_long_words import PLAYERS, cut
from tests.support.group import Group
from tests.support.heroes import hero

LONG = "Bartholomew Featherstonehaugh III"
SPILT = """() => [...document.querySelectorAll('.tiles .tile > :not(.unseen)')].filter((part) => {
  const inner = part.getBoundingClientRect(), tile = part.parentElement.getBoundingClientRect();
  return inner.top < tile.top || inner.bottom > tile.bottom || inner.right > tile.right;
}).map((part) => part.textContent)"""
LINES_OF_THE_SURNAME = """(name) => {
  const word = new Range();
  word.setStart(name.firstChild, 12);
  word.setEnd(name.firstChild, 29);
  return word.getClientRects().length;
}"""


def test_from_picking_a_hero_to_answering_from_the_sheet(server, screens):
    group = Group(server, [*PLAYERS, LONG]).start()
    group.act("GM", "choose_kit", kit="hack")
    brann, wren = (group.act("GM", "add_hero", **hero("hack", name=name))["created"] for name in ("Brann", "Wren"))
    group.act(LONG, "take_hero", hero=brann)
    pages = phone, _ = screens.open(group, "Ana"), screens.open(group, "Ana", "laptop")
    expect(phone.locator(".hero-picks small").first).to_have_text("Taken")
    for page in pages:
        expect(page.get_by_role("heading", name="Pick a hero")).to_have_count(1)
        assert cut(page) + page.evaluate(SPILT) == []
        assert page.locator(".tiles .name", has_text=LONG).evaluate(LINES_OF_THE_SURNAME) == 1

    group.act("Ana", "take_hero", hero=wren)
    group.act("GM", "ask_roll", seats=[group.seat["Ana"], group.seat[LONG]], text="Haggle", rating="high")
    for page in pages:
        expect(page.locator(".my-ask")).to_be_visible()
        expect(page.locator(".nudge")).to_be_hidden()
    phone.click("#tab-character")
    expect(phone.locator(".nudge")).to_be_visible()

    phone.get_by_role("group", name="Roll for: Haggle").get_by_role("button", name="PRE").click()
    phone.locator("#sheet-faces").fill("2")
    phone.locator("#box-done").click()
    expect(phone.locator(".ask-result")).to_be_visible()
    expect(phone.locator(".ask-result")).to_have_text("2 Made it")
    assert group.view()["rolls"][0]["label"] == "Haggle (PRE)"


def test_a_double_click_leaves_a_dialog_open(screens, group):
    group.act("GM", "choose_kit", kit="hack")
    gm = screens.open(group, "GM")
    # The first opens at once, and the second once it has been fetched.
    for name in ("Ask a roll", "Add foes"):
        gm.get_by_role("button", name=name).first.hover()
        gm.mouse.down()
        gm.mouse.up()
        expect(gm.locator("dialog[open]")).to_be_visible()
        focus = gm.evaluate_handle("document.activeElement")
        gm.mouse.down(click_count=2)
        gm.mouse.up(click_count=2)
        assert gm.evaluate("was => document.activeElement === was && !!was.closest('dialog[open]')", focus)
        gm.mouse.click(3, 3)
        expect(gm.locator("dialog[open]")).to_have_count(0)


def test_every_way_to_answer_is_in_sight_beside_another_card(screens, group):
    group.act("GM", "offer_compel", to=[group.seat["Ana"]], points=1, text="Run!")
    phone = screens.open(group, "Ana")
    for kit, buttons, last in (("hack", 6, "PRE"), ("dead_running", 4, "Insight"), ("own", 5, "2 more")):
        group.act("GM", "choose_kit", kit=kit)
        group.act("Ana", "make_character", **hero(kit))
        ask = group.act("GM", "ask_roll", seats=[group.seat["Ana"]], text=kit, rating="high")["created"]
        ways = phone.locator(f"#my-ask-{ask} .ask-ways button")
        expect(ways).to_have_count(buttons)
        expect(ways.last).to_contain_text(last)
        expect(ways.last).to_be_in_viewport(ratio=1)
        assert cut(phone) == []
        group.act("GM", "close_ask", ask=ask)
