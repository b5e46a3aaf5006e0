from playwright.sync_api import expect

from tests.support.heroes import hero
from tests.support.screens import caught_up, violations, within_taps
from tests.support.war import War


def ask_everyone(gm, words, rating):
    with within_taps(gm, 2):
        gm.get_by_role("button", name="Ask a roll").click()
        gm.locator("#ask [name=text]").fill(words)
        # As a rated line of the notes fills it in.
        gm.locator("#ask [name=rating]").evaluate(f"box => box.value = '{rating}'")
        gm.locator("#ask").get_by_role("button", name="Ask", exact=True).click()


def test_an_ask_goes_round_the_table(screens, group):
    group.act("GM", "choose_kit", kit="hack")
    group.act("Ana", "make_character", **hero("hack"))
    gm, ana, tv = (screens.open(group, name) for name in ("GM", "Ana", "TV"))
    ask_everyone(gm, "Swim for it", "high")
    card = ana.locator(".my-ask")
    expect(card).to_contain_text("−3 to the stat")
    assert violations(ana) == []

    card.get_by_role("button", name="Real dice").click()
    ana.locator("#sheet-form").get_by_label("DEX", exact=True).check()
    ana.locator("#sheet-faces").fill("20")
    ana.locator("#box-done").click()
    expect(tv.locator(".stage-ask li.failed")).to_contain_text("Ana")
    expect(card.get_by_role("button", name="Boost target +2")).to_be_visible()

    gm.get_by_role("button", name="Roll for them: Ben").click()
    gm.locator("#sheet-form [name=formula]").fill("d20+1")
    gm.locator("#sheet-faces").fill("14")
    gm.locator("#box-done").click()
    expect(gm.locator(".ask-card")).to_contain_text("1 made it · 1 failed · 2 to roll")
    assert violations(gm) + violations(tv) == []
    gm.locator(".ask-card").get_by_role("button", name="Close").click()
    expect(tv.locator(".stage-ask")).to_have_count(0)

    ask_everyone(gm, "Swim for it", "low")
    with within_taps(ana, 1):
        card.locator(".usual").get_by_role("button", name="DEX").click()
    expect(card).to_contain_text("You rolled")
    caught_up(group, gm)
    assert group.view()["rolls"][0]["label"] == "Swim for it (DEX)"


def test_a_mission_asks_its_volunteers(server, screens):
    war = War(server).begin(scale=5).fight()
    mission = war.move("GM", "add_mission", side=0, factor="discipline", text="Cut the ropes")["created"]
    war.act("Ben", "join_mission", mission=mission)
    gm = screens.open(war, "GM")
    with within_taps(gm, 2):
        gm.get_by_role("button", name="Ask for this mission’s roll").click()
        gm.locator("#ask").get_by_role("button", name="Ask", exact=True).click()
    expect(gm.locator(".ask-card")).to_contain_text("Cut the ropes")
    assert [(ask["mission"], ask["seats"]) for ask in war.view()["asks"]] == [(mission, [war.seat["Ben"]])]
