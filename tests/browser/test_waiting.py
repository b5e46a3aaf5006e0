from playwright.sync_api import expect

from tests.support.screens import address, live
from tests.support.war import War

HIDE = """
Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"));
window.buzzes = 0;
navigator.vibrate = () => buzzes++;
0"""
TITLE = "Tuesday · Cooltable"


def test_each_kind_of_waiting_thing_reaches_a_hidden_tab_and_every_pane(server, screens):
    war = War(server).start()
    ana, gm = screens.open(war, "Ana"), screens.open(war, "GM")
    for page in (ana, gm):
        page.evaluate(HIDE)
    seat, kinds = war.seat["Ana"], []

    def comes(kind):
        kinds.append(kind)
        assert sorted(each["kind"] for each in war.view("Ana")["waiting"]) == sorted(kinds)
        expect(ana).to_have_title(f"({len(kinds)}) {TITLE}")

    tiles = ana.locator(".tile-tray").bounding_box()
    war.act("GM", "offer_compel", to=[seat], points=2, text="Run!", private=True)
    comes("compel")
    assert (ana.locator(".tile-tray").bounding_box(), ana.evaluate("buzzes")) == (tiles, 0)
    assert war.view("Ben")["waiting"] == war.view("TV")["waiting"] == []

    ana.get_by_role("button", name="Menu").click()
    expect(ana.locator("[data-preference=notify]")).to_be_hidden()
    ana.get_by_role("button", name="Buzz").click()
    ana.keyboard.press("Escape")
    war.act("GM", "ask_roll", seats=[seat], text="Duck", rating="standard")
    comes("ask")
    assert ana.evaluate("buzzes") == 2, "once as a sample, and once for the ask"

    war.begin(("Ana", "Ben"))
    comes("orders")
    assert [each["kind"] for each in war.view("Cy")["waiting"]] == ["advice"]
    for tab in ana.locator(".tabs button").all():
        tab.click()
        for kind in kinds:
            expect(ana.locator(f"[data-waits={kind}]")).to_be_in_viewport()

    war.act("Ben", "self_compel", text="I blab")
    expect(gm).to_have_title(f"(1) {TITLE}")

    ana.goto(address(server, f"/t/{war.code}/log"))
    live(ana).locator("[data-waits=orders]").click()
    expect(ana.locator("#my-battle :focus")).to_contain_text("secret orders")
