import pytest
from playwright.sync_api import expect

from tests.support import old_tv
from tests.support.group import Group
from tests.support.screens import caught_up, violations, within_taps

LONG_NAME = "Bartholomew Featherstonehaugh-Cholmondeley the Unforgivable"
# How many parts of the stage are outside their box, or cut short.
SPILLS = """(() => {
  const felt = document.querySelector('.stage .cups').getBoundingClientRect();
  const outside = [...document.querySelectorAll('.stage .cups :not(i)')].map((part) => part.getBoundingClientRect())
    .filter((box) => box.top < felt.top - 1 || box.bottom > felt.bottom + 1 || box.right > felt.right + 1);
  const cut = [...document.querySelectorAll('.liars h2, .liars > p, .cups li > b')]
    .filter((text) => text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight * 1.15);
  return outside.length + cut.length;
})()"""


def button(page, name):
    return page.get_by_role("button", name=name)


def test_liars_dice_is_played_to_a_winner(screens, group):
    group.act("GM", "set_extras", liars_dice=True)
    gm, tv = screens.open(group, "GM"), screens.open(group, "TV", (1280, 720))
    ana, ben = screens.open(group, "Ana"), screens.open(group, "Ben", "laptop")
    pages = {group.seat["Ana"]: ana, group.seat["Ben"]: ben}
    button(gm, "Liar’s Dice").click()
    for name in ("Cy", "Ben", "Ana", "Cy"):
        gm.locator(f"#tick-liars-{group.seat[name]}").click()
    gm.get_by_label("Dice each").fill("2")
    gm.get_by_label("Stake", exact=True).fill("2")
    button(gm, "Shake the cups").click()
    expect(tv.locator(".cups li > b")).to_have_text(["Ben", "Ana"])
    assert group.points("Ana", "Ben", "held") == [1, 1, 4]
    expect(ana.locator("#liars-strip .die-face:visible")).to_have_count(2)

    expect(button(ben, "Bid 2 fours")).to_be_in_viewport(ratio=1)
    button(ben, "Bid 2 fours").dblclick()
    expect(tv.locator(".liars h2")).to_have_text("Ben bids 2 fours")
    with within_taps(ana, 2):
        ana.locator("#nudge").get_by_role("button", name="Your bid").click()
        odds = f"{group.view('Ana')['liars_dice']['chance'] * 100:.1f}".removesuffix(".0")
        expect(ana.locator("#my-cup")).to_contain_text(f"{odds}% that it holds")
        expect(button(ana, "Bid 2 fours")).to_have_count(0)
        expect(button(ana, "Bid 4 sixes")).to_be_in_viewport(ratio=1)
        assert violations(ana) == []
        button(ana, "Call it a lie").click()
    for page in (tv, gm):
        expect(page.locator(".cups .lifted .die-face")).to_have_count(4)
        expect(page.locator(".cups .die-face.hit")).to_have_count(group.view()["liars_dice"]["showdown"]["found"])
    assert violations(tv) == []

    button(gm, "End game").click()
    expect(gm.locator("#end-session")).to_contain_text("Its stakes of 4 are refunded first")
    button(gm, "Play on").click()

    up = group.view()["liars_dice"]["up"]
    gm.locator(f"#bid-for-{up} summary").click()
    gm.get_by_label("How many").fill("1")
    gm.get_by_label("Showing").fill("3")
    gm.get_by_label("Showing").press("Enter")
    expect(tv.locator(".liars h2")).to_contain_text("bids 1 three")

    while (contest := group.view()["liars_dice"])["up"]:
        caught_up(group, ana, ben)
        page, revision = pages[contest["up"]], group.view()["revision"]
        # By the keyboard, since a second tap so soon on one spot is half of a double tap.
        button(page, "Call it a lie" if contest["bid"] else "Bid 2 sixes").press("Enter")
        expect(page.locator("body")).not_to_have_attribute("data-live", str(revision))
    expect(tv.locator(".liars h2")).to_contain_text("wins 4 points")
    assert sorted(group.points("Ana", "Ben", "held")) == [0, 1, 5]
    button(gm, "Put the cups away").click()
    expect(tv.locator(".liars")).to_have_count(0)


@pytest.mark.skipif(not old_tv.available(), reason=old_tv.MISSING)
def test_a_crowd_of_lifted_cups_fits_an_old_tv(server):
    names = [LONG_NAME, "Ana", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit"]
    group = Group(server, names).start()
    group.act("GM", "set_extras", liars_dice=True)
    with old_tv.OldTV() as tv:
        tv.watch(group)
        for count, least_px in ((2, 80), (5, 45), (12, 28)):
            contest = group.act("GM", "start_liars_dice", seats=[group.seat[name] for name in names[:count]])["created"]
            group.act(LONG_NAME, "bid", contest=contest, count=count, face=4)
            revision = group.act("Ana", "call_bid", contest=contest)["revision"]
            tv.wait_for(f"document.body.dataset.live == {revision} && {SPILLS} === 0")
            assert tv.evaluate("document.querySelector('.cups .die-face').offsetWidth") >= least_px
            group.act("GM", "end_liars_dice", contest=contest)
        assert tv.errors == []
