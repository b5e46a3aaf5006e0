from playwright.sync_api import expect

from tests.support.war import War


def test_the_gm_raises_a_secret_army_recruits_and_reveals_it_and_a_phone_reads_the_war(server, screens):
    war = War(server).begin().fight()
    war.move("GM", "end_battle", winner=0)
    war.move("GM", "close_battle")
    gm, ana = screens.open(war, "GM"), screens.open(war, "Ana")
    gm.locator("#tab-battle").click()
    form = gm.locator("#barracks form").first
    form.get_by_label("New army").fill("Wolves")
    form.get_by_label("Troops").fill("2,000")
    form.get_by_text("Its qualities").click()
    form.get_by_label("The Way (morale)").fill("3")
    form.get_by_role("button", name="Add").click()
    gm.get_by_role("button", name="Recruit for Wolves").click()
    expect(gm.locator("#recruit")).to_contain_text("Wolves has 2,000 troops.")
    gm.get_by_role("textbox", name="Troops to add").fill("-1,500")
    gm.keyboard.press("Enter")
    expect(gm.locator("#barracks li").last).to_contain_text("500 troops Secret The Way 3")
    assert "Wolves" not in war.page("Ana").text
    gm.get_by_role("button", name="Reveal Wolves").click()
    expect(ana.locator("#armies")).to_contain_text("Wolves")

    ana.locator("#tab-table").click()
    ana.get_by_role("link", name="The war").click()
    expect(ana.locator(".campaign-list")).to_contain_text("Wolves")
    assert ana.evaluate("document.documentElement.scrollWidth <= innerWidth")
