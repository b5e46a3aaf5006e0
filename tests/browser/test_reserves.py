from playwright.sync_api import expect

from tests.support.screens import violations
from tests.support.war import War


def test_the_gm_brings_on_a_waiting_reserve_and_then_any_army(server, screens):
    war = War(server)
    names = ("The Free Riders of the Eastern Marches", "Elves", "Orcs")
    riders, elves, _ = (war.act("GM", "add_army", name=name, troops=400, secret=True)["created"] for name in names)
    war.begin(reserves=[[riders], []]).fight()
    gm, tv = screens.open(war, "GM"), screens.open(war, "TV")
    sizes, dialog = tv.locator(".spectacle .size .amount"), gm.locator("#bring-reserve")
    gm.get_by_role("button", name="Reserves (1)").click()
    expect(dialog).to_contain_text("adds Size 4 to Soldiers")
    assert violations(gm) == []
    dialog.get_by_role("button", name="Bring on").click()
    expect(sizes).to_have_text(["9", "8"])
    expect(dialog).to_be_hidden()
    gm.get_by_role("button", name="Reserves", exact=True).click()
    dialog.get_by_label("Army").select_option(elves)
    dialog.get_by_role("button", name="Join Farmers").click()
    expect(sizes).to_have_text(["9", "12"])
    assert war.sides("armies") == [[war.armies[0], riders], [war.armies[1], elves]]
