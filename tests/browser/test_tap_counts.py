"""How many taps each frequent task takes. The page counts them, from a screen as it stands when it is opened."""

from playwright.sync_api import expect

from tests.support.screens import address, caught_up, live, within_taps
from tests.support.server import until
from tests.support.war import War


def tap(within, name):
    within.get_by_role("button", name=name).first.click()


def reopened(page):
    page.goto(page.url.partition("#")[0])
    return live(page)


def happens(group, type):
    until(lambda: group.log()[0]["type"] == type)


def test_making_a_table_and_joining_it(server, screens):
    gm, ana = screens.device("laptop"), screens.device("phone")
    gm.goto(address(server))
    with within_taps(gm, 2):
        gm.get_by_label("Table name").fill("Tuesday")
        gm.get_by_label("d20", exact=True).click()
        tap(gm, "Make the table")
        live(gm)
    ana.goto(gm.url.partition("?")[0])
    with within_taps(ana, 1):
        ana.get_by_label("Your name").fill("Ana")
        tap(ana, "Join")
        live(ana)


def test_a_players_moves(group, screens):
    group.act("GM", "adjust", source="bank", to="pot", points=1, reason="A start")
    group.act("GM", "offer_compel", to=[group.seat["Ana"]], points=2, text="Run!")
    ana = screens.open(group, "Ana")
    with within_taps(ana, 1):
        tap(ana, "Accept")
        happens(group, "answer_compel")
    with within_taps(reopened(ana), 1):
        tap(ana, "Toss to Ben")
        expect(ana.locator("#toast").get_by_role("button", name="Undo")).to_be_visible()
    with within_taps(reopened(ana), 2):
        ana.locator(".pot input").click()
        tap(ana, "Toss to Cy")
        until(lambda: group.points("pot") == [0])
    with within_taps(reopened(ana), 2):
        tap(ana.locator(".moves"), "Boost")
        tap(ana.locator("dialog[open]"), "An NPC")
        happens(group, "boost")
    with within_taps(reopened(ana), 2):
        ana.locator("#tab-log").click()
        tap(ana.locator("#log"), "Undo")
        happens(group, "undo")


def test_the_gms_moves(group, screens):
    group.act("GM", "prepare_threat", name="Wolves", cost=4)
    group.join("Eve")
    gm = screens.open(group, "GM")
    for most, button, line in (
        (1, "Deal in Eve", "deal_in"),
        (1, "Safe action", "safe_action"),
        (2, "Play for 4", "play_threat"),
        (1, "Overcome", "overcome_threat"),
    ):
        with within_taps(reopened(gm), most):
            tap(gm, button)
            happens(group, line)
    with within_taps(reopened(gm), 2):
        tap(gm.locator("#log > li", has_text="A threat appears"), "Undo")
        tap(gm, "Undo all 2")
        happens(group, "undo")
    group.act("GM", "end_session")
    with within_taps(reopened(gm), 2):
        gm.get_by_role("checkbox", name="Eve").click()
        tap(gm, "Start the game session")
        happens(group, "start_session")


def test_setting_up_a_battle_and_running_a_round(server, screens):
    war = War(server, "pool")
    gm = screens.open(war, "GM")
    with within_taps(gm, 10):
        gm.locator("#tab-battle").click()
        for place, factor in enumerate(("morale", "heaven", "earth", "leadership", "discipline", "weapons")):
            gm.locator(f'[name="factors.{factor}"][value="{place % 2}"]').click()
        tap(gm, "Start the battle")
        happens(war, "start_battle")
    with within_taps(reopened(gm), 4):
        tap(gm, "Next battle step: Reveal orders")
        for side in (0, 1):
            gm.fill(f'[name="results.{side}"]', "3")
        for step in ("Roll chaos", "Reckon", "Next round"):
            tap(gm, f"Next battle step: {step}")
        happens(war, "next_round")
    caught_up(war, gm)
    assert war.view()["battle"]["round"] == 2
