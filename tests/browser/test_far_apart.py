"""A remote evening: everyone is on a laptop, behind the documented proxy, and there is no TV."""

from playwright.sync_api import expect

from tests.support.nginx import documented_location, nginx
from tests.support.postgres import free_port
from tests.support.screens import HOST, caught_up, live, violations
from tests.support.server import Server
from tests.support.war import War

WHOLE_SEAT = (".stage", "#tiles", ".waiting", "#tray-roll", "#tray-formula", "#log > li", "#message-box")


def sit_down(screens, group, public, name):
    page = screens.device("laptop", ignore_https_errors=True)
    cookie = {"name": f"cooltable_{group.code}_{group.seat[name]}", "value": group.key[name], "url": public}
    page.context.add_cookies([cookie])
    page.goto(f"{public}/t/{group.code}")
    return live(page)


def button(page, name):
    return page.get_by_role("button", name=name).filter(visible=True)


def all_is_in_sight(group, *pages):
    caught_up(group, *pages)
    for page in pages:
        for part in WHOLE_SEAT:
            expect(page.locator(part).first).to_be_in_viewport(ratio=0.99)


def play_a_scene(group, gm, ana, ben, cy):
    group.act("GM", "enter_location", location=group.act("GM", "add_location", name="The weir")["created"])
    expect(cy.locator(".stage")).to_contain_text("The weir")
    all_is_in_sight(group, ana, ben, cy)

    names = ana.locator("#tiles .name").all_inner_texts()
    ana.keyboard.press(str(names.index("Ben") + 1))
    expect(cy.locator("#log")).to_contain_text("Ana tossed 1 to Ben")

    ben.keyboard.press("d")
    ben.keyboard.type("2d6+1 wade\n")
    expect(ben.locator(".my-roll")).to_contain_text("wade")
    expect(cy.locator(".stage-roll")).to_contain_text("wade")
    ben.keyboard.press("Escape")
    caught_up(group, ben)
    ben.keyboard.press("?")
    expect(ben.locator("#key-list")).to_contain_text("End my turn")
    ben.keyboard.press("Escape")
    assert group.points("Ana", "Ben") == [2, 4]


def whisper(group, gm, ana, ben, cy):
    ana.locator("#message-box").get_by_label("Only the GM").check()
    ana.keyboard.press("Escape")
    ana.keyboard.press("m")
    ana.keyboard.type("I pocket the key\n")
    expect(gm.locator(".message-text")).to_have_text("I pocket the key")
    ana.keyboard.press("Escape")
    button(gm, "Whisper back to Ana").click()
    gm.locator("#message-box textarea").fill("Nobody saw")
    gm.keyboard.press("Enter")
    expect(ana.locator("#messages").get_by_text("Nobody saw")).to_be_in_viewport()
    caught_up(group, ben)
    assert "pocket the key" not in ben.content() and "Nobody saw" not in ben.content()


def fight(group, gm, ana, ben, cy):
    group.act("GM", "add_foe", kit="own", name="Archer", numbers={"health": 9}, revealed=True)
    button(gm, "Start fight").click()
    expect(ana.locator(".strip").first).to_contain_text("Your turn")
    all_is_in_sight(group, ana, ben, cy)
    expect(ana.locator(".fight-mine")).to_be_in_viewport(ratio=0.99)
    ana.keyboard.press("e")
    expect(ben.locator(".strip").first).to_contain_text("Your turn")

    ben.locator("#tray-formula").fill("d20 swing")
    ben.keyboard.press("Escape")
    ben.keyboard.press("r")
    expect(gm.locator("#log")).to_contain_text("swing")
    button(ben, "End turn").click()
    expect(cy.locator(".strip").first).to_contain_text("Your turn")
    group.act("GM", "end_fight", fight=group.view()["fight"]["id"])


def battle(war, gm, ana, ben, cy):
    war.begin(("Ana", "Ben"))
    all_is_in_sight(war, ana, ben, cy)
    for page, offence in ((ana, "0"), (ben, "1")):
        page.locator("#pane-home").get_by_role("slider").fill(offence)
        button(page, "Give orders").click()
    for page, successes in ((ana, "2"), (ben, "4")):
        page.locator("#pane-home").get_by_label("Real successes").fill(successes)
        button(page, "Enter this result").click()
    button(gm, "Next battle step: Reckon").click()
    expect(cy.locator(".spectacle .size .amount")).to_have_text(["5", "8"])
    all_is_in_sight(war, ana, ben, cy)
    assert violations(ana) == []


def test_a_scene_a_fight_and_a_battle_need_no_change_of_tab(screens, tmp_path):
    port = free_port()
    public = f"https://{HOST}:{port}/cooltable"
    with (
        Server(tmp_path / "cooltable.db", public_url=public, trusted_proxies="127.0.0.1") as server,
        nginx(tmp_path, port, documented_location(server)),
    ):
        war = War(server).start()
        pages = [sit_down(screens, war, public, name) for name in ("GM", "Ana", "Ben", "Cy")]
        for part in (play_a_scene, whisper, fight, battle):
            part(war, *pages)
