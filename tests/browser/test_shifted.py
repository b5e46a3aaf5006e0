from playwright.sync_api import expect

from tests.support.screens import caught_up


def test_a_thumb_does_not_press_what_slid_into_the_place_of_its_button(group, screens):
    group.act("Ben", "propose_twist", text="The ferryman is my brother", price=4)
    compel = group.act("GM", "offer_compel", to=[group.seat["Ana"]], points=2, text="Run!")["created"]
    ana = screens.open(group, "Ana")
    ana.locator("#tab-home").tap()
    # The page's clock stands still, so the tap below is always within a person's reaction time.
    ana.evaluate("performance.now = () => 1e6; 0")
    box = ana.get_by_role("button", name="Accept").bounding_box()
    group.act("GM", "withdraw_compel", compel=compel)
    caught_up(group, ana)
    ana.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(ana.locator("#toast")).to_contain_text("changed just as you tapped")
    assert group.points("Ana") == [3]
