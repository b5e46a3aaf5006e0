from playwright.sync_api import expect

from tests.support.screens import address, live
from tests.support.war import War

HIDE = """
Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"));
window.buzzes = 0;
navigator.vibrate = () => buzzes++;
0"""
IT_OR_ITS_CARD_IS_IN_SIGHT = """(selector) => {
  const part = document.querySelector(selector);
  const place = part && document.getElementById(part.dataset.at);
  const card = place?.matches(".region") ? (place.querySelector(".urgent") ?? place.firstElementChild) : place;
  const copies = document.querySelectorAll(`[data-answers="${part?.dataset.waits}"]`);
  const boxes = (part?.checkVisibility() ? [part] : [card, ...copies]).map((each) => each?.getBoundingClientRect());
  const fits = (box) => box.left > -2 && box.top > -2 && box.right < innerWidth + 2 && box.bottom < innerHeight + 2;
  return boxes.some((box) => box?.width > 0 && fits(box));
}"""
TITLE = "Tuesday · Cooltable"


def on_every_pane(page, *parts):
    for tab in page.locator(".tabs button:visible").all():
        tab.click()
        for part in parts:
            # A button is put away only while the card that it leads to is in sight.
            page.wait_for_function(IT_OR_ITS_CARD_IS_IN_SIGHT, arg=part)


def test_each_kind_of_waiting_thing_reaches_a_hidden_tab_and_every_pane(server, screens):
    war = War(server).start()
    ana, cy, gm = (screens.open(war, name) for name in ("Ana", "Cy", "GM"))
    for page in (ana, cy, gm):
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
    expect(cy).to_have_title(f"(1) {TITLE}")
    on_every_pane(cy, "[data-waits=advice]")

    war.act("GM", "say", text="The key is warm", to=[seat])
    comes("message")
    letter = war.act("GM", "add_handout", name="A sealed letter")["created"]
    war.act("GM", "give_handout", handout=letter, to=[seat])
    comes("handout")
    war.act("GM", "start_fight", seats=[seat])
    comes("turn")
    on_every_pane(ana, ".bar .strip.urgent", *(f"[data-waits={kind}]" for kind in kinds if kind != "turn"))

    ana.locator("#tab-home").click()
    ana.locator(".tile-tray button").first.click()
    expect(ana.locator("#toast")).to_contain_text("tossed")
    toast = ana.locator("#toast").bounding_box()
    assert toast["y"] + toast["height"] <= ana.locator(".nudge").bounding_box()["y"]

    war.act("Ben", "self_compel", text="I blab")
    expect(gm).to_have_title(f"(1) {TITLE}")
    server.http.post(f"/t/{war.code}/knock", data={"seat": war.seat["Dee"]})
    server.http.cookies.clear()
    expect(gm).to_have_title(f"(2) {TITLE}")
    assert gm.locator(".gm-log").bounding_box()["height"] > 100, "requests and messages leave the log some lines"
    gm.set_viewport_size(ana.viewport_size)
    on_every_pane(gm, "[data-waits=self_compel]", "[data-waits=knock]")

    ana.goto(address(server, f"/t/{war.code}/log"))
    live(ana).locator("[data-waits=orders]").click()
    expect(ana.locator("#my-battle :focus")).to_contain_text("secret orders")


def test_a_battles_card_is_in_sight_once_and_its_button_only_where_the_card_is_not(server, screens):
    war = War(server).start()
    war.begin(("Ana", "Ben"))
    for name, kind in (("Ana", "orders"), ("Cy", "advice")):
        phone, laptop = (screens.open(war, name, size) for size in ("phone", "laptop"))
        phone.click("#tab-log")
        expect(phone.locator(f"[data-waits={kind}]")).to_be_visible()
        phone.click("#tab-home")
        for page in (phone, laptop):
            expect(page.locator(f"[data-answers={kind}]:visible")).to_have_count(1)
            expect(page.locator(f"[data-waits={kind}]")).to_be_hidden()
