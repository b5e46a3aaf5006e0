"""Taps and keys on a bad line, against the real server."""

from playwright.sync_api import expect

from tests.support.screens import caught_up
from tests.support.war import War

# Posts arrive, but their replies are lost or held back until `mend()`. The pauses between retries are cut short.
SPOIL = """(how) => {
    const [send, wait] = [fetch, setTimeout];
    const mended = new Promise((resolve) => (window.mend = () => resolve((window.fetch = send, 0))));
    window.setTimeout = (then, ms) => wait(then, ms > 5000 ? ms : 0);
    window.fetch = async (address, options) => {
        if (options?.method !== "POST") return send(address, options);
        if (how === "unsent") await mended;
        const reply = await send(address, options);
        if (how === "lost") throw new Error("lost");
        return mended.then(() => reply);
    };
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_new_toss_is_no_retry_and_a_refusal_leaves_its_undo(group, screens):
    ana = screens.open(group, "Ana")
    ana.evaluate(SPOIL, "lost")
    ana.get_by_role("button", name="Toss to Ben").click()
    expect(button(ana, "Try again")).to_be_visible()
    ana.evaluate("mend()")
    ana.get_by_role("button", name="Toss to Ben").click()
    expect(ana.locator("#toast")).to_contain_text("Ana tossed 1 to Ben")
    assert group.points("Ana", "Ben") == [1, 5]

    group.act("Ana", "toss", to=group.seat["Cy"])
    undo = button(ana.locator("#toast"), "Undo")
    place = undo.bounding_box()
    ana.get_by_role("button", name="Toss to Dee").click(force=True)
    expect(ana.locator("#toast .refusal")).to_be_visible()
    assert abs(undo.bounding_box()["y"] - place["y"]) < 4
    undo.click()
    expect(ana.locator("#toast")).to_contain_text("Ana undid")
    expect(ana.locator("#toast .refusal")).to_have_count(0)
    assert group.points("Ana", "Ben") == [1, 4]


def test_the_retry_of_a_pause_does_not_pause_a_game_that_the_gm_has_resumed(group, screens):
    ana = screens.open(group, "Ana")

    def lose_the_reply_while_the_gm_resumes(route):
        url = route.request.url.replace("table.test", "127.0.0.1")
        group.server.http.post(url, content=route.request.post_data, headers=group.headers("Ana")).raise_for_status()
        group.act("GM", "resume")
        route.abort()

    ana.route("**/act?*", lose_the_reply_while_the_gm_resumes, times=1)
    with ana.expect_response("**/act?*"):
        button(ana, "Pause").click()
    assert [line["type"] for line in group.log(limit=2)] == ["resume", "pause"]
    caught_up(group, ana)
    ana.locator(".pause-button:not([aria-busy])").click()
    expect(ana.get_by_role("heading", name="Let’s pause")).to_be_visible()


def test_trying_a_toss_from_the_pot_again_still_gives_from_the_pot(group, screens):
    group.act("GM", "adjust", source="bank", to="pot", points=2, reason="Left over")
    ana = screens.open(group, "Ana")
    ana.evaluate(SPOIL, "lost")
    ana.locator("#toss-options label").click()
    ana.get_by_role("button", name="Toss to Ben").click()
    expect(button(ana, "Try again")).to_be_visible()
    ana.evaluate("mend()")
    button(ana, "Try again").click()
    expect(ana.locator("#toast .said")).to_contain_text("pot")
    assert group.points("Ana", "Ben", "pot") == [3, 4, 1]


def test_the_key_u_undoes_the_latest_line_or_says_why_not(group, screens):
    group.act("GM", "toss", to=group.seat["Ana"])
    gm = screens.open(group, "GM")
    gm.evaluate(SPOIL, "unsent")
    gm.keyboard.press("2")
    gm.keyboard.press("u")
    expect(gm.locator("#toast")).to_contain_text("has not caught up")
    gm.evaluate("mend()")
    expect(gm.locator("#log > li").first).to_contain_text("to Ben")
    gm.keyboard.press("u")
    expect(gm.locator("#toast")).to_contain_text("GM undid")
    expect(gm.locator("#log > li").first).to_contain_text("GM undid")
    gm.keyboard.press("u")
    expect(gm.locator("#toast")).to_contain_text("The latest line cannot be undone")
    assert group.points("Ana", "Ben") == [4, 3]


def test_a_round_by_keyboard_and_a_boost_that_is_slow_to_be_answered(server, screens):
    war = War(server).start().begin()
    gm = screens.open(war, "GM")
    gm.locator("#running-battle").get_by_role("slider").first.press("n")
    real_dice = gm.get_by_label("Real successes")
    real_dice.first.fill("2")
    real_dice.last.press("4")
    real_dice.last.press("Enter")
    boost = gm.locator("#running-battle").get_by_role("button", name="Boost Soldiers", exact=True)
    expect(boost).to_be_visible()
    expect(real_dice).to_have_count(0)

    [budget] = war.points("GM")
    revision = war.view()["revision"]
    gm.evaluate(SPOIL, "held")
    boost.dblclick()
    boost.press("Enter")
    gm.evaluate("mend()")
    expect(gm.locator("#toast .said")).to_be_visible()
    expect(gm.locator("#running-battle [data-act][aria-busy]")).to_have_count(0)
    assert war.view()["revision"] == revision + 1
    assert war.points("GM") == [budget - 1]


def test_a_dialog_closes_when_its_button_has_gone_before_the_reply_comes(server, screens):
    war = War(server)
    riders, _ = (war.act("GM", "add_army", name=name, troops=400)["created"] for name in ("Riders", "Elves"))
    war.begin(reserves=[[riders], []]).fight()
    gm = screens.open(war, "GM")
    button(gm, "Reserves (1)").click()
    gm.evaluate(SPOIL, "slow")
    button(gm, "Bring on Riders").click()
    expect(button(gm, "Bring on Riders")).to_have_count(0)
    gm.evaluate("mend()")
    expect(gm.locator("#bring-reserve")).to_be_hidden()
