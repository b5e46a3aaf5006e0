from playwright.sync_api import expect

from tests.browser.test_battles import button
from tests.support.screens import caught_up, violations, within_taps
from tests.support.war import War


def tiles(phone):
    return [tile.bounding_box() for tile in phone.locator('#pane-home [data-act^="type=toss"]').all()]


def test_a_player_advises_from_home_and_the_commander_takes_the_advice(server, screens):
    war = War(server, names=("The Grand Army of the Northern Marches", "Farmers")).start()
    ana, cy = screens.open(war, "Ana"), screens.open(war, "Cy")
    places = tiles(cy)
    war.begin(("Ana", "GM"))
    expect(button(cy, "Advise Farmers")).to_be_in_viewport(ratio=1)
    with within_taps(cy, 2):
        button(cy, "Advise The Grand Army").click()
        expect(cy.locator("dialog[open]").get_by_role("slider")).to_have_value("2")
        cy.locator("dialog[open]").get_by_role("slider").fill("4")
        button(cy, "Join them and advise").click()
    expect(button(cy, "Cy advises 4 offence, 0 defence")).to_be_visible()
    expect(cy.locator("dialog[open]")).to_have_count(0)
    assert places and tiles(cy) == places

    slider = ana.locator("#pane-home").get_by_role("slider")
    slider.fill("0")
    cy.locator("#pane-home").get_by_role("slider").fill("3")
    button(cy, "Change").click()
    for name, offence in (("Ben", 1), ("Dee", 3)):
        war.move(name, "advise_orders", round=1, side=0, offence=offence)
    advice = button(ana, "Cy and Dee advise 3 offence, 1 defence")
    expect(advice).to_be_in_viewport(ratio=1)
    expect(slider).to_have_value("0")
    advice.click()
    expect(slider).to_have_attribute("aria-valuetext", "3 offence, 1 defence")
    button(ana, "Give orders").click()
    expect(ana.locator("#pane-home")).to_contain_text("Sealed: 3 offence")
    assert violations(ana) == []


def test_the_gm_plays_rounds_in_few_taps_with_threats_points_and_a_fight_in_sight(server, screens):
    war = War(server).start()
    war.act("GM", "play_threat", name="The revolt", cost=6)
    allies = [[war.act("GM", "add_army", name=name, troops=200)["created"]] for name in ("Archers", "Millers")]
    war.act("GM", "add_army", name="Riders", troops=300)
    war.begin(scale=5, allies=allies)
    war.move("Cy", "advise_orders", round=1, side=0, offence=3)
    gm = screens.open(war, "GM")
    expect(button(gm, "Cy advises 3 offence")).to_be_visible()
    with within_taps(gm, 4):
        for step in ("Reveal orders", "Roll chaos", "Reckon", "Next round"):
            button(gm, f"Next battle step: {step}").click()
    for round in (2, 3):
        with within_taps(gm, 2):
            button(gm, "Same again").click()
            button(gm, "Next battle step: Reckon").click()
        expect(button(gm, "Next battle step: Next round")).to_be_visible()
        assert (war.battle()["round"], war.sides("offence")) == (round, [2, 1])

    def in_sight(*parts):
        caught_up(war, gm)
        for part in ("#threat-board .threat", ".gm-players", "#battle-step", *parts):
            expect(gm.locator(part)).to_be_in_viewport(ratio=0.99)

    in_sight("#open-reserves")
    war.act("GM", "add_foe", kit="own", name="Sentry", count=2, numbers={"health": 5}, revealed=True)
    war.act("GM", "start_fight")
    war.move("Ana", "add_mission", side=0, factor="earth", text="Take the hill")
    in_sight(".fight-card", '[data-act*="outcome=won"]')
    assert violations(gm) == []

    gm.locator("#log li", has_text="Round 1: Soldiers dealt").get_by_role("button", name="Undo").click()
    expect(gm.locator("#toast .refusal")).to_have_text("Later play depends on that. Undo them together, or leave it.")
    expect(gm.locator("#toast .in-the-way").last).to_have_text("and 3 more lines")
    assert gm.locator("#toast").bounding_box()["height"] < 220
    button(gm, "Undo all 7").click()
    expect(gm.locator("#running-battle .headline")).to_contain_text("Round 1")
