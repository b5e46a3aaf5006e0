import signal

from playwright.sync_api import expect

from tests.support.group import Group
from tests.support.screens import address, caught_up, live
from tests.support.server import Server, until


def mine(page):
    return page.locator(".stash .amount")


def test_screens_say_they_are_cut_off_and_catch_up_by_themselves(tmp_path, screens):
    with Server(tmp_path / "a.db") as server:
        group = Group(server).start()
        ana, ben, tv = (screens.open(group, name) for name in ("Ana", "Ben", "TV"))
        server.kill()
        for page in (ana, ben, tv):
            expect(page.locator("#cut-off")).to_be_visible()
        pause, banner = (ana.locator(part).bounding_box() for part in (".pause-button", "#cut-off"))
        assert banner["y"] >= pause["y"] + pause["height"]
        ana.get_by_role("button", name="Toss to Ben").click()
        expect(ana.get_by_role("button", name="Toss to Ben")).to_have_attribute("aria-busy", "true")
        expect(mine(ana)).to_have_text("3")
        server.start()
        group.act("Cy", "toss", to=group.seat["Ben"])
        for page in (ana, ben, tv):
            expect(page.locator("#cut-off")).to_be_hidden()
        # The tap gets through by itself, unless the server took so long that the phone gave up and asked.
        ana.locator("#toast button").first.wait_for()
        if ana.get_by_role("button", name="Try again").is_visible():
            ana.get_by_role("button", name="Try again").click()
        expect(mine(ben)).to_have_text("5")
        expect(mine(ana)).to_have_text("2")

        # A server that goes silent closes no socket: only the heartbeat can tell.
        server.process.send_signal(signal.SIGSTOP)
        try:
            expect(ben.locator("#cut-off")).to_be_visible()
        finally:
            server.process.send_signal(signal.SIGCONT)
        group.act("Cy", "toss", to=group.seat["Ben"])
        expect(mine(ben)).to_have_text("6")
        expect(ben.locator("#cut-off")).to_be_hidden()


def test_pushes_still_queued_from_an_old_socket_do_not_undo_what_the_new_one_sent(group, screens):
    page = screens.open(group, "Ben")
    page.evaluate("""() => addEventListener("htmx:ws:before:message:incoming", ({ detail }) => {
      if (!detail.message.data.includes("data-flights")) return;
      detail.waitUntil(new Promise((resolve) => (window.release = resolve)));
    }, true)""")
    group.act("Ana", "toss", to=group.seat["Ben"])
    page.wait_for_function("() => window.release")
    group.act("Cy", "toss", to=group.seat["Ben"])
    page.evaluate("dispatchEvent(new Event('online'))")
    caught_up(group, page)
    page.evaluate("() => { release(); return new Promise((resolve) => setTimeout(resolve, 300)) }")
    assert mine(page).inner_text() == "5"
    assert page.locator("body").get_attribute("data-live") == str(group.view()["revision"])


def test_a_page_whose_scripts_come_late_hears_its_first_socket(group, screens):
    page, sockets = screens.open(group, "Ben"), []
    page.on("websocket", lambda socket: sockets.append(socket))
    page.route("**/live.js", lambda route: (page.wait_for_timeout(700), route.continue_()))
    page.reload()
    live(page)
    assert len(sockets) == 1


def test_a_change_made_while_a_page_loads_is_not_missed(group, screens):
    page = screens.open(group, "Ben")

    def toss_then_load(route):
        group.act("Ana", "toss", to=group.seat["Ben"])
        route.continue_()

    page.route("**/hx-ws.min.js", toss_then_load)
    assert ">3</b>" in page.goto(address(group.server, f"/t/{group.code}")).text().partition('class="stash"')[2][:80]
    expect(mine(live(page))).to_have_text("4")


def test_a_tap_whose_reply_is_lost_counts_once_and_two_taps_count_twice(group, screens):
    page = screens.open(group, "Ana")

    def lose_the_reply(route):
        url = route.request.url.replace("table.test", "127.0.0.1")
        group.server.http.post(url, content=route.request.post_data, headers=group.headers("Ana")).raise_for_status()
        route.abort()

    page.route("**/act?*", lose_the_reply, times=1)
    page.get_by_role("button", name="Toss to Ben").click()
    expect(page.locator("#toast")).to_contain_text("Ana tossed 1 to Ben")
    assert group.points("Ana") == [2]
    page.get_by_role("button", name="Toss to Ben").dblclick()
    expect(mine(page)).to_have_text("0")


def test_an_update_leaves_typing_focus_dialogs_and_tiles_alone(group, screens):
    phone, gm = screens.open(group, "Ana"), screens.open(group, "GM")
    tile = phone.get_by_role("button", name="Toss to Dee")
    place = tile.bounding_box()
    phone.locator(".moves").get_by_role("button", name="Self-compel").click()
    phone.keyboard.press("Tab")
    phone.keyboard.type("I trust")
    gm.get_by_label("New threat").press_sequentially("Wol")
    group.join("Eve")
    group.act("GM", "deal_in", seat=group.seat["Eve"])
    group.act("GM", "offer_compel", to=[group.seat["Ana"]], points=1, text="Run " * 100)
    group.act("GM", "play_threat", cost=2)
    caught_up(group, phone, gm)
    phone.keyboard.type(" him")
    gm.keyboard.type("ves")
    expect(phone.locator("dialog[open] textarea")).to_have_value("I trust him")
    expect(gm.get_by_label("New threat")).to_have_value("Wolves")
    phone.keyboard.press("Escape")
    assert tile.bounding_box() == place


def test_chips_fly_and_the_news_is_announced(group, screens):
    tv = screens.open(group, "TV", reduced_motion="no-preference")
    tv.evaluate("""new MutationObserver(() => window.flew ||= !!document.querySelector('.flying'))
        .observe(document.body, {childList: true})""")
    group.act("Ana", "toss", to=group.seat["Ben"])
    expect(tv.locator("#announcer")).to_have_text("Ana tossed 1 to Ben")
    assert until(lambda: tv.evaluate("window.flew"))


def test_the_pause_covers_every_screen_until_the_gm_resumes(group, screens):
    pages = ana, _, gm = [screens.open(group, name) for name in ("Ana", "TV", "GM")]
    ana.get_by_role("button", name="Pause").click()
    for page in pages:
        expect(page.get_by_role("heading", name="Let’s pause")).to_be_visible()
    ana.keyboard.press("Escape")
    expect(ana.get_by_role("heading", name="Let’s pause")).to_be_visible()
    gm.get_by_role("button", name="Resume").click()
    for page in pages:
        expect(page.get_by_role("heading", name="Let’s pause")).to_have_count(0)
    ana.get_by_role("button", name="Toss to Ben").click()
    expect(mine(ana)).to_have_text("2")


def test_the_pause_covers_the_log_page_as_it_comes_and_goes(group, screens):
    group.act("GM", "toss", to=group.seat["Ana"])
    gm = screens.open(group, "GM")
    gm.get_by_role("link", name="Earlier lines").click()
    gm.wait_for_url("**/log?*")
    undo = live(gm).get_by_role("button", name="Undo").first.bounding_box()
    group.act("Ben", "pause")
    expect(gm.get_by_role("heading", name="Let’s pause")).to_be_visible()
    assert (
        gm.evaluate("({ x, y }) => document.elementFromPoint(x + 9, y + 9).closest('dialog').id", undo) == "pause-cover"
    )
    group.act("GM", "resume")
    expect(gm.get_by_role("heading", name="Let’s pause")).to_have_count(0)
    gm.get_by_role("button", name="Undo").first.click()
    expect(gm.locator(".log > li").first).to_contain_text("GM undid")


def test_trying_a_form_again_after_no_answer_counts_once(group, screens):
    gm = screens.open(group, "GM")
    # The replies are lost, and the pauses between retries are cut short.
    gm.evaluate("""() => {
        const [send, wait] = [fetch, setTimeout];
        window.fetch = async (...request) => { await send(...request); throw new Error("lost") };
        window.setTimeout = (then, ms) => wait(then, ms > 5000 ? ms : 0);
        window.mend = () => (window.fetch = send);
    }""")
    play = gm.locator("#threat-board").get_by_role("button", name="Play", exact=True)
    play.click()
    expect(gm.locator("#toast")).to_contain_text("did not answer")
    gm.evaluate("() => { mend() }")
    gm.get_by_role("button", name="Try again").click()
    expect(gm.locator("#toast")).to_contain_text("A threat appears")
    assert group.points("GM", "held") == [19, 1]


def test_a_part_that_cannot_be_fetched_says_that_it_is_out_of_date(group, screens):
    gm = screens.open(group, "GM")
    gm.get_by_role("button", name="End game").click()
    expect(gm.get_by_role("row", name="Ana")).to_have_text("Ana33")
    gm.route("**/regions/ending*", lambda route: route.abort(), times=1)
    group.act("Ben", "toss", to=group.seat["Ana"])
    expect(gm.locator("#ending")).to_have_attribute("data-page-stale", "")
    expect(gm.get_by_role("row", name="Ana")).to_have_text("Ana44")
    expect(gm.locator("#ending")).not_to_have_attribute("data-page-stale", "")


def test_a_double_tap_never_presses_the_button_that_takes_its_place(group, screens):
    twist = group.act("Ben", "propose_twist", text="A chute", price=4)["created"]
    ana = screens.open(group, "Ana")
    group.act("GM", "offer_compel", to=[group.seat["Ana"]], points=1, text="Run")
    accept = ana.get_by_role("button", name="Accept")
    expect(accept).to_be_in_viewport(ratio=1)
    box = accept.bounding_box()
    ana.mouse.click(box["x"] + 20, box["y"] + 20)
    expect(mine(ana)).to_have_text("4")
    ana.mouse.down(click_count=2)
    ana.mouse.up(click_count=2)
    ana.get_by_role("button", name="Toss to Ben").click()
    expect(ana.locator("#toast")).to_contain_text("Ana tossed")
    assert [(each["id"], each["pledged"]) for each in group.view()["twists"]] == [(twist, 0)]


def test_back_leads_home_before_it_leaves_the_table(group, screens):
    ana = screens.open(group, "Ana")
    for tab in ("dice", "log"):
        ana.locator(f"#tab-{tab}").click()
    ana.go_back()
    expect(ana.get_by_role("button", name="Toss to Ben")).to_be_visible()


def test_the_evening_ends_with_xp_on_the_phones_and_the_tv(group, screens):
    ana, tv = screens.open(group, "Ana"), screens.open(group, "TV")
    group.act("GM", "end_session")
    expect(tv.locator("#ring .earned")).to_have_text(["+3 XP"] * 4)
    expect(ana.locator(".waiting")).to_contain_text("You earned 3 XP")
    ana.get_by_role("link", name="Read the recap").click()
    expect(ana.get_by_role("heading", level=1)).to_have_text("Tuesday: game session 1")
