from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.support.screens import HOST, violations


def test_the_gm_confirms_an_address_sets_the_tv_and_streams(group, screens):
    gm, tv = screens.open(group, "GM"), screens.open(group, "TV", theme="light")
    expect(tv.locator("body")).to_have_css("background-color", "rgb(10, 28, 22)")
    expect(tv.locator(".stage-join")).to_contain_text("127.0.0.1")
    gm.locator("#tab-seats").click()
    offer = gm.get_by_role("button", name=f"Invite players to {HOST}")
    offer.click()
    expect(tv.locator(".stage-join")).to_contain_text(HOST)
    expect(offer).to_be_hidden()
    gm.get_by_role("button", name="Make the TV light").click()
    expect(tv.locator("body")).to_have_css("background-color", "rgb(235, 226, 204)")
    gm.get_by_role("button", name="Hide the join code").click()
    expect(tv.locator("body")).not_to_contain_text(group.code)

    gm.get_by_role("button", name="Link for a stream overlay").click()
    overlay = screens.device("tv")
    overlay.goto(gm.get_by_label("Overlay link").input_value())
    overlay.locator("body[data-live]").wait_for()
    group.act("Ana", "toss", to=group.seat["Ben"])
    expect(overlay.locator(f"#overlay-seat-{group.seat['Ben']} b")).to_have_text("4")
    group.act("GM", "roll", formula="1d6", secret=True)
    group.act("Ana", "toss", to=group.seat["Ben"])
    expect(overlay.locator(f"#overlay-seat-{group.seat['Ben']} b")).to_have_text("5")
    expect(overlay.locator(".overlay-roll")).to_have_count(0)
    group.act("Ana", "roll", formula="2d6")
    expect(overlay.locator(".overlay-roll")).to_contain_text("Ana")
    expect(overlay.locator("body")).not_to_contain_text(group.code)
    assert Image.open(BytesIO(overlay.screenshot(omit_background=True))).convert("RGBA").getpixel((600, 200))[3] == 0
    assert violations(overlay) == []
    group.act("GM", "sign_out", seat="tv")
    expect(overlay.get_by_text("link does not work")).to_be_visible()
