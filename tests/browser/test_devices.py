"""What phones need: a socket that waits for the server, a screen that stays on, and care for the ways of iOS."""

from playwright.sync_api import expect

from tests.support.group import Group
from tests.support.screens import address, caught_up, live
from tests.support.server import Server

# Headless Chromium has no screen to keep on, and no other tab to hide behind.
WAKE_LOCK = """
window.locks = new Set();
navigator.wakeLock = { async request() {
  const lock = new EventTarget();
  lock.release = async () => locks.delete(lock) && lock.dispatchEvent(new Event("release"));
  locks.add(lock);
  return lock;
} };
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  if (hidden) locks.forEach((lock) => lock.release());
  document.dispatchEvent(new Event("visibilitychange"));
};
"""
# As on iOS: no vibration, and sound that stops until a tap starts it again.
IPHONE = """
delete Navigator.prototype.vibrate;
localStorage.setItem("cooltable-sound", "true");
window.AudioContext = class extends AudioContext {
  state = "suspended";
  async resume() { if (window.event?.isTrusted && window.event.type === "click") this.state = "running"; }
  constructor() { super(); window.sound = this; }
};
"""


def reloaded_with(page, script):
    page.add_init_script(script)
    page.reload()
    return live(page)


def holds_locks(page, count):
    page.wait_for_function("count => locks.size === count", arg=count)


def test_no_socket_is_tried_until_the_server_itself_answers(tmp_path, screens):
    with Server(tmp_path / "a.db") as server:
        page = screens.open(Group(server).start(), "Ana")
        sockets = []
        page.on("websocket", lambda socket: sockets.append(socket))
        page.route(
            "**/health", lambda route: route.fulfill(status=503, content_type="text/html", body="Proxy"), times=1
        )
        server.kill()
        page.wait_for_event("requestfailed", lambda request: request.url.endswith("/health"))
        expect(page.locator("#cut-off")).to_be_visible()
        assert sockets == []
        server.start()
        expect(page.locator("#cut-off")).to_be_hidden()

        page.route("**/health", lambda route: route.fulfill(status=503, json={"code": "storage"}))
        with page.expect_websocket():
            page.evaluate("dispatchEvent(new Event('online'))")


def test_screens_stay_awake_only_in_a_game_session_and_again_after_hiding(server, screens):
    group = Group(server)
    pages = [reloaded_with(screens.open(group, name), WAKE_LOCK) for name in ("Ana", "GM", "TV")]
    assert [page.evaluate("locks.size") for page in pages] == [0, 0, 0]
    group.start()
    for page in pages:
        holds_locks(page, 1)
        page.evaluate("hide(true)")
        holds_locks(page, 0)
        page.evaluate("hide(false)")
        holds_locks(page, 1)
    expect(pages[0].locator("[data-awake-advice]")).to_have_attribute("hidden", "")
    group.act("GM", "end_session")
    caught_up(group, *pages)
    for page in pages:
        holds_locks(page, 0)


def test_an_iphone_on_plain_http_gets_advice_and_sound_but_no_vibration(group, screens):
    page = screens.open(group, "Ana")
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("button", name="Vibration")).to_be_visible()
    reloaded_with(page, IPHONE).get_by_role("button", name="Menu").click()
    expect(page.get_by_text("cannot keep your screen on")).to_be_visible()
    expect(page.get_by_role("button", name="Vibration")).to_have_count(0)
    assert page.evaluate("sound.state") == "running"


def test_the_file_input_is_in_the_page_while_its_picker_is_open(group, screens):
    gm = screens.open(group, "GM")
    gm.locator("#tab-prep").click()
    gm.locator("button[data-notes]").filter(visible=True).first.click()
    for _ in range(2):
        with gm.expect_file_chooser() as asked:
            gm.locator("#notes-file").click()
        assert asked.value.element.evaluate("input => input.isConnected")
    expect(gm.locator("input[type=file]")).to_have_count(1)


def test_a_table_added_to_the_home_screen_opens_that_table(group, screens):
    page = screens.open(group, "Ana")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["name"] == "Cooltable"
    assert found["manifest"]["startUrl"] == address(group.server, f"/t/{group.code}")
