"""Every screen passes axe-core in both themes, and fits its size."""

import pytest

from tests.support.group import Group
from tests.support.screens import address, caught_up, live, violations

SIDEWAYS = "[document.documentElement, ...document.querySelectorAll('.pane')].some(e => e.scrollWidth > e.clientWidth)"


def demo(server, page):
    """Gives the addresses of the GM screen, a phone and the TV."""
    page.goto(address(server))
    page.get_by_role("button", name="Try a demo table").click()
    page.wait_for_url("**/demo")
    doors = [address(server, door.get_attribute("href")) for door in page.locator(".doors a").all()]
    return {"gm": doors[0], "phone": doors[1], "tv": doors[-1]}


@pytest.mark.parametrize(
    ("screen", "size"), [("gm", "laptop"), ("gm", "phone"), ("phone", "phone"), ("phone", "laptop"), ("tv", "tv")]
)
def test_each_pane_of_the_demo_table(server, screens, screen, size):
    page = screens.device(size)
    page.goto(demo(server, page)[screen])
    found = violations(live(page))
    for tab in page.locator(".tabs button:visible").all()[1:]:
        tab.click()
        page.wait_for_function("() => [...document.querySelectorAll('[data-fetch]')].every(part => !part.fetching)")
        found += violations(page)
        assert not page.evaluate(SIDEWAYS), tab.inner_text()
    assert found == []


@pytest.mark.parametrize(("screen", "size"), [("gm", "laptop"), ("phone", "phone")])
def test_each_dialog_of_the_points_game_and_the_pause(server, screens, screen, size):
    page = screens.device(size)
    page.goto(demo(server, page)[screen])
    found = []
    for opener in live(page).locator(".moves [data-open], .bar [data-open]:visible").all():
        opener.click()
        page.locator("dialog[open] :is(button, a):not([data-close])").first.wait_for()
        found += violations(page)
        page.keyboard.press("Escape")
    page.get_by_role("button", name="Pause").click()
    page.locator("#pause-cover[open]").wait_for()
    assert found + violations(page) == []


def test_the_pages_to_read(server, screens):
    page = screens.device("phone")
    table = demo(server, page)["gm"].partition("?")[0]
    found = violations(page)
    paths = [address(server, path) for path in ("/", "/rules", "/docs", "/nowhere")]
    for path in (*paths, f"{table}/history", f"{table}/log", f"{table}/recaps/1"):
        page.goto(path)
        found += violations(page)
        assert not page.evaluate(SIDEWAYS), path
    assert found == []


def test_the_lobby(server, screens):
    group = Group(server)
    pages = [screens.open(group, name) for name in ("GM", "TV", "Ana")]
    assert pages[1].locator(".stage-join .qr").is_visible()
    assert [found for page in pages for found in violations(page)] == []


def test_home_fits_six_players_and_the_tv_a_full_table_without_scrolling(server, screens):
    group = Group(server, players=[f"{letter}lexandria the Great" for letter in "ABCDEF"]).start(points=120)
    group.act("GM", "offer_compel", to=[group.seat["Alexandria the Great"]], points=2, text="Run! " * 400)
    phone, tv = screens.open(group, "Alexandria the Great"), screens.open(group, "TV")
    assert not phone.evaluate(
        "[...document.querySelectorAll('#pane-home, .tile-tray')].some(e => e.scrollHeight > e.clientHeight)"
    )
    boxes = [control.bounding_box() for control in phone.locator("#pane-home button:visible, .tabs button").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    for number in range(13):
        group.join(f"Player {number}")
        group.act("GM", "play_threat", name=f"Threat {number}", cost=1)
    caught_up(group, tv)
    assert tv.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [1920, 1080]
