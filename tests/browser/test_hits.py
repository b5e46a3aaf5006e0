import re

from playwright.sync_api import expect

from tests.support.heroes import foe, hero
from tests.support.screens import caught_up, violations


def test_a_foe_attacks_a_player_fights_back_and_the_gm_lands_a_roll_on_both(screens, group):
    kit = "fighting_fantasy"
    group.act("GM", "choose_kit", kit=kit)
    brann = group.act("Ana", "make_character", **hero(kit))["created"]
    troll = group.act("GM", "add_foe", **foe(kit) | {"texts": {}}, revealed=True)["created"]
    group.act("GM", "set_fight_rules", foe_health="words")
    gm, ana = screens.open(group, "GM"), screens.open(group, "Ana")

    group.act("GM", "kit_roll", sheet=troll, move="fight", against=brann, faces=[1, 1], waits=True)
    card = ana.locator("#kit-attacks")
    expect(card).to_contain_text("Troll rolled 8")
    card.get_by_role("button", name=re.compile("^Climb")).click()
    expect(ana.locator("#kit-my-roll")).to_contain_text("Beats Troll’s 8")

    group.act("Ana", "kit_roll", sheet=brann, move="skill", faces=[1, 1])
    ana.locator("#kit-my-hits").get_by_role("button", name=re.compile("^Roll damage")).wait_for()
    group.act("Ben", "roll", formula="2d6", faces=[4, 5])
    caught_up(group, gm, ana)
    gm.locator("#kit-hits").get_by_role("button", name="Land on…").click()
    dialog = gm.locator("#land-roll")
    dialog.get_by_role("group", name="Troll").get_by_label("Half").check()
    dialog.get_by_role("group", name="Brann").get_by_label("Full").check()
    assert violations(gm) == []
    dialog.get_by_role("button", name="Land it").click()
    expect(ana.locator("#kit-met")).to_contain_text("Bloodied")
    expect(ana.locator("#kit-vitals .gauge.health")).to_contain_text("7/16")
    assert violations(ana) == []

    ask = group.act("GM", "ask_roll", seats=[group.seat["Ana"]], text="Duck", rating="standard")["created"]
    group.act("Ana", "answer_ask", ask=ask, sheet=brann, move="skill", faces=[1, 1])
    group.act("GM", "roll", formula="d6", faces=[5])
    gm.get_by_role("button", name="Land a roll on them…").click()
    gm.locator(f"#land-ask-{ask}").get_by_role("button", name="Land it").click()
    expect(ana.locator("#kit-vitals .gauge.health")).to_contain_text("5/16")

    group.act("GM", "start_fight")
    gm.get_by_label("Amount for Troll").first.fill("3")
    gm.get_by_role("button", name="Heal Troll").first.click()
    expect(ana.locator("#kit-met")).to_contain_text("Hurt")
