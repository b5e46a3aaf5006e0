"""The stage goes to what the table is doing, and the other screens keep a fight in sight."""

from playwright.sync_api import expect

from tests.browser.test_long_words import cut
from tests.support.group import Group
from tests.support.screens import caught_up, violations

PLAYERS = ("Ana", "Ben", "Christopher", "Dee", "Wilhelmina Featherstonehaugh")
SIZE = "(part) => parseFloat(getComputedStyle(part).fontSize)"


def add_foes(group, name, count):
    group.act("GM", "add_foe", kit="own", name=name, count=count, revealed=True, numbers={"health": 7})


def test_a_scene_then_a_fight_then_an_ask_have_the_stage(server, screens):
    group = Group(server, players=PLAYERS).start()
    tv, phone = screens.open(group, "TV", (1280, 720)), screens.open(group, "Ana")
    felt, tiles = tv.locator(".stage-felt"), phone.locator(".tile-tray").bounding_box()
    assert felt.bounding_box()["height"] > 400

    group.act("GM", "enter_location", location=group.act("GM", "add_location", name="The Weir")["created"])
    expect(tv.locator(".title-card")).to_contain_text("The Weir")
    assert felt.bounding_box()["height"] < 70

    add_foes(group, "Goblin", 8)
    add_foes(group, "Skeleton Archer", 4)
    group.act("GM", "start_fight")
    group.act("GM", "add_condition", fighter=group.seat["Ben"], condition="poisoned", rounds=2)
    group.act("Ana", "roll", formula="d20+4")
    caught_up(group, tv, phone)
    expect(tv.locator(".title-card")).to_be_hidden()
    expect(tv.locator(".melee-row.up")).to_contain_text("Ana")
    expect(tv.locator(".stage-roll")).to_be_in_viewport(ratio=1)
    assert tv.locator("#stage-order").evaluate(SIZE) >= 20
    assert cut(tv) + violations(tv) == []

    assert phone.locator(".tile-tray").bounding_box() == tiles
    for tab in phone.locator(".tabs button").all():
        tab.click()
        expect(phone.locator(".bar .strip")).to_be_in_viewport(ratio=1)

    group.act("GM", "ask_roll", seats=[group.seat["Ben"]], text="Keep your footing", rating="high")
    expect(tv.locator(".stage-takeover").get_by_text("Keep your footing")).to_be_visible()
    expect(tv.locator("#stage-order")).to_be_hidden()
    expect(tv.locator(".melee-turn")).to_contain_text("Ana is up")
    for part in (".melee-turn", ".stage-pot"):
        expect(tv.locator(part)).to_be_in_viewport(ratio=1)
    group.act("GM", "close_ask", ask=group.view()["asks"][0]["id"])
    expect(tv.locator("#stage-order")).to_be_visible()


def test_the_fullest_fight_fits_the_tv(server, screens):
    group = Group(server, players=PLAYERS).start()
    for name, count in (("Goblin", 20), ("Skeleton Archer", 20), ("Knight of the Drowned Lamps", 15)):
        add_foes(group, name, count)
    group.act("GM", "start_fight")
    tv = screens.open(group, "TV", (1280, 720))
    expect(tv.locator(".melee-row:visible")).to_have_count(60)
    assert cut(tv) == []


def test_a_phone_has_five_tabs_with_a_kit_and_an_empty_box_of_requests_takes_no_room(server, screens):
    group = Group(server).start()
    group.act("GM", "choose_kit", kit="hack")
    gm, phone = screens.open(group, "GM"), screens.open(group, "Ana")
    expect(phone.locator(".tabs button")).to_contain_text(["Home", "Table", "Dice", "Character", "Log"])
    expect(phone.locator(".tabs button")).to_have_count(5)
    requests = gm.get_by_role("group", name="Requests")
    expect(requests).to_be_hidden()
    group.act("Ana", "self_compel", text="I pick the lock anyway")
    expect(requests).to_contain_text("I pick the lock anyway")
    expect(requests).to_be_visible()
