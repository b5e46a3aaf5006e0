from playwright.sync_api import expect


def test_a_prepared_threat_is_played_and_undone_with_all_that_followed(group, screens):
    gm = screens.open(group, "GM")
    gm.locator("#tab-prep").click()
    form = gm.locator('form[data-act="type=prepare_threat"]')
    form.get_by_label("Threat").fill("Wolves")
    form.get_by_label("Cost").fill("7")
    form.get_by_role("button", name="Prepare").click()
    gm.locator("#tab-play").click()
    gm.get_by_role("button", name="Play for 7").click()
    gm.get_by_role("button", name="More for Wolves").click()
    gm.locator("dialog[open]").get_by_role("checkbox", name="Ana").uncheck()
    gm.locator("dialog[open]").get_by_role("button", name="Overcome").click()
    expect(gm.locator("#players .amount")).to_have_text(["3", "5", "5", "5"])
    gm.locator("#log > li", has_text="A threat appears").get_by_role("button", name="Undo").click()
    gm.get_by_role("button", name="Undo all 2").click()
    expect(gm.get_by_role("button", name="Play for 7")).to_be_visible()
    assert group.points("GM", "Ben", "pot") == [20, 3, 0]


def test_frequent_moves_have_keys(group, screens):
    gm = screens.open(group, "GM")
    gm.keyboard.press("2")
    expect(gm.locator("#log > li").first).to_contain_text("GM tossed 1 to Ben")
    gm.keyboard.press("u")
    expect(gm.locator("#log > li").first).to_contain_text("GM undid")
    gm.keyboard.press("?")
    expect(gm.locator("#key-list")).to_contain_text("tNew threat")
    keys = gm.locator("[data-key]").evaluate_all("all => all.map(control => control.dataset.key)")
    assert len(set(keys)) == len(keys)


def test_the_gm_acts_for_a_player_approves_a_self_compel_and_changes_the_rules(group, screens):
    gm, ana = screens.open(group, "GM"), screens.open(group, "Ana")
    gm.get_by_role("button", name="Act for").click()
    gm.locator("#acting-for select").select_option(label="Cy")
    gm.locator("#stand-in").get_by_role("button", name="Ask").click()
    gm.get_by_role("button", name="Give 1").click()
    expect(gm.locator("#players .amount")).to_have_text(["3", "3", "4", "3"])
    gm.locator("#tab-rules").click()
    gm.get_by_label("What you call them").fill("Bennies")
    gm.get_by_label("What you call them").press("Enter")
    expect(ana.locator(".stash")).to_contain_text("Bennies")
    expect(gm.get_by_label("What you call them")).to_have_value("Bennies")


def test_a_player_takes_a_toss_back_from_the_toast(group, screens):
    ana = screens.open(group, "Ana")
    ana.get_by_role("button", name="Toss to Ben").click()
    ana.locator("#toast").get_by_role("button", name="Undo").click()
    expect(ana.locator("#toast")).to_contain_text("Ana undid")
    assert group.points("Ana", "Ben") == [3, 3]
