"""A map is pasted, given to one player, passed to the table and taken back."""

from playwright.sync_api import expect

from tests.support.group import Group
from tests.support.screens import violations, within_taps

PASTE = """async () => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 5000, height: 2500 });
  Object.assign(canvas.getContext("2d"), { fillStyle: "tan" }).fillRect(40, 40, 4920, 2420);
  const clipboardData = new DataTransfer();
  const picture = await new Promise((done) => canvas.toBlob(done));
  clipboardData.items.add(new File([picture], "Old_map.png", { type: "image/png" }));
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def test_a_pasted_map_goes_round_the_table(server, screens):
    group = Group(server).start()
    gm, ana, tv = (screens.open(group, name) for name in ("GM", "Ana", "TV"))
    gm.evaluate(PASTE)
    giving = gm.locator("#give-handout")
    giving.get_by_role("button", name="Give to these players").click()
    expect(gm.get_by_text("Choose at least one")).to_be_visible()
    giving.get_by_label("Ana").check()
    giving.get_by_role("button", name="Give to these players").click()

    ana.get_by_role("button", name="A handout").click()
    picture = ana.locator("dialog[open] img")
    expect(picture).to_have_js_property("naturalWidth", 4096)
    expect(ana.locator(".in-hand[data-unread]")).to_have_count(0)
    picture.click()
    assert picture.bounding_box()["width"] > 600
    assert violations(ana) == []

    id = group.view()["handouts"][0]["id"]

    def statuses():
        return [group.request(by, "GET", f"/handouts/{id}/picture").status_code for by in ("Ana", "Ben", "TV")]

    assert statuses() == [200, 404, 404]
    assert group.page("Ana", f"/handouts/{id}/picture").headers["cache-control"] == "no-store"
    assert group.send("Ben", "give_handout", handout=id).status_code == 404
    group.act("Ana", "give_handout", handout=id)
    expect(tv.locator(".held-up img")).to_be_in_viewport(ratio=1)
    assert tv.locator(".held-up").bounding_box() == {"x": 0, "y": 0, **tv.viewport_size}

    taken = group.act("GM", "take_back_handout", handout=id)
    expect(ana.locator("dialog[open]")).to_have_count(0)
    assert statuses() == [404] * 3
    assert "Old map" not in str(group.log("Ana")) + group.page("Ana").text
    group.act("GM", "undo", entry=taken["entry"])
    assert statuses() == [200] * 3

    gm.get_by_role("button", name="Put down Old map").click()
    expect(tv.locator(".held-up")).to_have_count(0)
    with within_taps(gm, 2):
        gm.get_by_role("button", name="Handouts").click()
        gm.get_by_role("button", name="Show everyone Old map").click()
    expect(tv.locator(".held-up")).to_be_visible()
