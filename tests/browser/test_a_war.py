"""Two linked battles, from the set-up to the page of the war."""

from playwright.sync_api import expect

from tests.browser.test_battles import button, cut_off, sizes
from tests.support.screens import caught_up, violations, within_taps
from tests.support.war import War

PLAN = "Burn their siege towers by night"


def step(gm, name):
    button(gm, f"Next battle step: {name}").click()


def end_in_victory(gm, winner):
    gm.get_by_role("button", name="End", exact=True).click()
    gm.locator("#end-battle").get_by_role("button", name=winner).click()
    for side in (0, 1):
        gm.fill(f'[name="results.{side}"]', "1")
    step(gm, "Roll casualties")
    expect(gm.locator("#running-battle .sum").first).to_contain_text("still lost")
    step(gm, "Close the battle")
    expect(gm.locator("#last-battle")).to_contain_text(f"Victory for {winner}")


def test_a_group_fights_two_linked_battles_and_reads_about_them(server, screens):
    war = War(server).start()
    troops = {"Elves": 300, "Dwarves": 300, "Wolves": 200, "Riders": 480}
    army = {name: war.act("GM", "add_army", name=name, troops=troops[name], secret=True)["created"] for name in troops}
    plan = {"armies": [army["Riders"], war.armies[1]], "scale": 5, "factors": {"heaven": 0, "earth": 1}}
    war.act("GM", "prepare_battle", name="The Last Ford", **plan)
    gm, cy, tv = screens.open(war, "GM"), screens.open(war, "Cy"), screens.open(war, "TV", (1280, 720))

    form = gm.locator("#muster-form")
    with within_taps(gm, 10):
        gm.click("#tab-battle")
        form.locator("summary").click()
        for field, name in (("allies.0", "Elves"), ("allies.0", "Dwarves"), ("allies.1", "Wolves")):
            form.locator(f'[name="{field}"][value="{army[name]}"]').click()
        form.locator(f'[name="reserves.0"][value="{army["Riders"]}"]').click()
        for factor, side in (("morale", 0), ("earth", 1)):
            form.locator(f'[name="factors.{factor}"][value="{side}"]').click()
        button(gm, "Start the battle").click()
    expect(tv.locator(".coalition li")).to_have_count(5)
    assert "Riders" not in tv.content() + cy.content()

    button(cy, "Advise Soldiers").click()
    cy.locator("dialog[open]").get_by_role("slider").fill("0")
    button(cy, "Join them and advise").click()
    button(gm, "Cy advises 0 offence").click()
    with within_taps(gm, 3):
        step(gm, "Reveal orders")
        for side in (0, 1):
            gm.fill(f'[name="results.{side}"]', "3")
        step(gm, "Roll chaos")
        step(gm, "Reckon")
    expect(sizes(tv)).to_have_text(["7", "7"])

    button(gm, "Reserves (1)").click()
    expect(gm.locator("#bring-reserve")).to_contain_text("adds Size 4 to Soldiers")
    button(gm, "Bring on").click()
    expect(tv.locator(".herald")).to_contain_text("Riders")

    button(cy, "See the missions").click()
    button(cy, "Propose").click()
    cy.get_by_label("To win or guard").select_option("earth")
    cy.get_by_label("The plan").fill(PLAN)
    cy.locator("dialog[open]").get_by_role("button", name="Propose").click()
    expect(button(cy, "Leave")).to_be_in_viewport(ratio=1)
    war.act("GM", "add_foe", kit="own", name="Sentry", numbers={"health": 5}, revealed=True)
    caught_up(war, gm)
    assert len({round(each.bounding_box()["y"]) for each in gm.locator("#missions li > button").all()}) == 1
    button(gm, "Start its fight").click()
    expect(tv.locator(".mission-brief")).to_contain_text(PLAN)
    expect(tv.locator("#stage-order .melee-row")).to_have_count(2)
    war.act("GM", "roll", formula="d20", faces=[12])
    caught_up(war, gm)
    button(gm, "Ask for this mission’s roll").click()
    gm.get_by_label("Or against a roll of mine").select_option(index=1)
    gm.locator("#ask").get_by_role("button", name="Ask", exact=True).click()
    cy.locator(".my-ask").wait_for(state="attached")
    assert cy.locator("#tab-home").evaluate("tab => getComputedStyle(tab, '::after').content") != "none"
    cy.click("#tab-home")
    button(cy, "Real dice and other ways").click()
    cy.locator("#sheet-form [name=formula]").fill("d20")
    cy.fill("#sheet-faces", "15")
    cy.click("#box-done")
    expect(tv.locator(".mission-brief .lit")).to_contain_text("Won")
    caught_up(war, gm, cy)
    assert violations(gm) + violations(cy) + violations(tv) == []
    war.act("GM", "end_fight", fight=war.view()["fight"]["id"])
    gm.locator("#missions button.primary", has_text="Won").click()
    expect(tv.locator(".strengths")).to_have_text("2 Strength 0")
    end_in_victory(gm, "Soldiers")
    left = {each["name"]: each["troops"] for each in war.view()["armies"]}
    assert (left["Soldiers"], left["Farmers"], left["Riders"]) == (480, 800, 480)

    with within_taps(gm, 1):
        button(gm, "Start The Last Ford").click()
    expect(sizes(tv)).to_have_text(["30", "50"])
    assert war.sides("troops") == [480, 800]
    with within_taps(gm, 4):
        for name in ("Reveal orders", "Roll chaos", "Reckon", "Next round"):
            step(gm, name)
    with within_taps(gm, 2):
        button(gm, "Same again").click()
        step(gm, "Reckon")
    expect(button(gm, "Next battle step: Next round")).to_be_visible()
    war.move("GM", "correct_size", side=0, size=100)
    war.move("GM", "correct_size", side=1, size=1)
    for page in (tv, gm):
        expect(page.locator("#running-battle, .spectacle").first.locator(".size .amount")).to_have_text(["100", "1"])
    assert cut_off(tv) == []
    war.move("GM", "end_battle", winner=0)
    war.move("GM", "close_battle")

    cy.click("#tab-table")
    cy.get_by_role("link", name="The war", exact=True).click()
    expect(cy.locator(".campaign h2")).to_have_count(6)
    expect(cy.locator("main")).to_contain_text(PLAN)
    assert violations(cy) == []
    cy.get_by_role("link", name="Beat Farmers").first.click()
    expect(cy.locator("main")).to_contain_text("Cy rolled 15 against the GM’s 12")
    assert cy.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(cy) == []
