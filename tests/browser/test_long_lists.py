"""The rest of a long list opens in place, can be acted on, and stays up to date."""

from playwright.sync_api import expect

from tests.support.group import Group


def test_the_gm_edits_an_army_on_a_further_page(server, screens):
    group = Group(server).start()
    armies = [group.act("GM", "add_army", name=f"Army {at}", troops=9)["created"] for at in range(26)]
    gm = screens.open(group, "GM")
    gm.locator("#tab-battle").click()
    gm.get_by_role("button", name="Show 14 more").click()
    expect(gm.locator(f"#army-{armies[2]}")).to_be_in_viewport()
    gm.get_by_role("button", name="Last", exact=True).click()
    gm.get_by_role("button", name="Edit Army 0", exact=True).click()
    gm.locator("dialog[open] [name=name]").fill("Old guard")
    group.act("GM", "edit_army", army=armies[-1], troops=8)
    group.act("GM", "edit_army", army=armies[1], name="Veterans")
    expect(gm.locator(f"#army-{armies[1]}")).to_contain_text("Veterans")
    gm.locator("dialog[open]").get_by_role("button", name="Save").click()
    expect(gm.locator(f"#army-{armies[0]} b")).to_have_text("Old guard")
    gm.get_by_role("button", name="Hide", exact=True).click()
    expect(gm.locator("#barracks li")).to_have_count(12)
