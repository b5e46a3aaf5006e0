"""From the home page to a starter's first scene, and Liar's Dice to a winner."""

import re

import pytest
from playwright.sync_api import expect

from app.rules.tonight.starters import STARTERS
from app.rules.tonight.starters.casts import CASTS
from tests.support.screens import address, caught_up, live, violations, within_taps


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).locator("visible=true").first.click()


@pytest.mark.parametrize(
    ("starter", "game"), [("drowned_tower", "Hack"), ("tomb_of_swords", "Excursion"), ("lantern_ford", "Dungeonpunk")]
)
def test_a_group_goes_from_the_home_page_through_every_room(server, screens, starter, game):
    gm, adventure = screens.device("laptop"), STARTERS[starter]
    gm.goto(address(server))
    if game == "Hack":
        assert violations(gm) == []
    with within_taps(gm, 4):
        gm.get_by_text(adventure.title, exact=True).click()
        gm.get_by_role("radio", name=game).click()
        tap(gm, "Play tonight")
        live(gm)
        for name, hero in zip(("Ana", "Ben", "Cy"), CASTS[starter], strict=False):
            phone = screens.device()
            phone.goto(gm.url.split("?")[0])
            with within_taps(phone, 2):
                phone.locator("[name=name]").fill(name)
                tap(phone, "Join")
                tap(live(phone), f"Play {hero}")
            expect(gm.locator("#log")).to_contain_text(f"{name} plays {hero}")
        tap(gm, "Start the game session")
    expect(gm.locator("#hint")).to_contain_text("toss them a point")
    tap(gm, "Next hint")
    expect(gm.locator("#hint")).to_contain_text("something risky")
    tap(gm, "No more hints")
    expect(gm.locator("#hint")).to_have_count(0)
    first, *rest = adventure.notes.moods
    expect(phone.locator("#stage-location")).to_contain_text(first)
    for room in rest:
        tap(gm, f"Go on to {room}")
        expect(phone.locator("#stage-location")).to_contain_text(room)


def test_liars_dice_is_played_to_a_winner(screens, group):
    group.act("GM", "set_extras", liars_dice=True)
    gm, tv = screens.open(group, "GM"), screens.open(group, "TV", (1280, 720))
    phones = {group.seat[name]: screens.open(group, name) for name in ("Ana", "Ben")}
    tap(gm, "Liar’s Dice")
    for seat in phones:
        gm.locator(f"#tick-liars-{seat}").click()
    gm.get_by_label("Dice each").fill("2")
    gm.get_by_label("Stake", exact=True).fill("2")
    tap(gm, "Shake the cups")
    expect(tv.locator(".cups li")).to_have_count(2)
    assert group.points("Ana", "Ben", "held") == [1, 1, 4]
    assert group.request("GM", "GET", "/export").status_code == 409
    assert [
        name for name in ("GM", "TV", "Cy") if re.search("die-face[^>]*data-shows=.\\d", group.page(name).text)
    ] == []
    for phone in phones.values():
        phone.locator("#tab-table").click()
        expect(phone.locator("#my-cup .die-face")).to_have_count(2)
    while (contest := group.view()["liars_dice"])["up"]:
        caught_up(group, *phones.values())
        phone, revision = phones[contest["up"]], group.view()["revision"]
        tap(phone, "Call it a lie" if contest["bid"] else "Bid")
        expect(phone.locator("body")).not_to_have_attribute("data-live", str(revision))
    expect(tv.locator(".liars h2")).to_contain_text("wins")
    expect(tv.locator(".cups .lifted")).to_have_count(2)
    assert sorted(group.points("Ana", "Ben", "held")) == [0, 1, 5]
    assert violations(tv) == []
