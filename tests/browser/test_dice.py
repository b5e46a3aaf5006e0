from playwright.sync_api import expect

from tests.support.group import Group
from tests.support.screens import caught_up, violations
from tests.support.server import until


def at_tray(screens, group, name):
    page = screens.open(group, name)
    page.locator("#tab-dice").click()
    return page


def build(page, *keys):
    for key in keys:
        name = f"Add a {key}" if key[1:].isdigit() and key[0] == "d" else f"{key}:"
        page.get_by_role("button", name=name).first.click()


def roll_button(page):
    return page.locator("#tray-roll").get_by_role("button", name="Roll", exact=True)


def options(page, beside):
    page.locator(beside).locator(".more").first.click()
    return page.locator("dialog[open]")


def enter_weir(group):
    weir = group.act("GM", "add_location", name="Weir", theme="Treacherous", rank=3)
    group.act("GM", "enter_location", location=weir["created"])


def test_in_a_rank_three_location_five_dice_are_eight_with_the_theme_and_two_against(screens, group):
    enter_weir(group)
    ana, tv = at_tray(screens, group, "Ana"), screens.open(group, "TV")
    build(ana, *["Pool"] * 5)
    for theme, dice in (("With +3", 8), ("Against −3", 2)):
        ana.locator("#tray-form").get_by_label(theme).check()
        expect(ana.locator("#tray-form .roll-preview")).to_contain_text(f"{dice} ten-sided dice")
        roll_button(ana).click()
        expect(ana.locator(".my-roll .die-face")).to_have_count(dice)
        expect(ana.locator("#tray-form").get_by_label("Neither")).to_be_checked()
        expect(tv.locator(".stage-roll .die-face")).to_have_text(list(map(str, group.view()["rolls"][0]["faces"])))
    expect(roll_button(ana)).to_be_in_viewport(ratio=1)
    assert violations(tv) == []


def test_a_failed_roll_is_boosted_keeps_its_dice_and_gains_one_and_the_point_lands(screens, group):
    ana = at_tray(screens, group, "Ana")
    ana.get_by_label("Formula", exact=True).fill("3d10>=8 vs 3 climb")
    where = roll_button(ana).bounding_box()
    dialog = options(ana, "#tray-roll")
    dialog.get_by_label("Real dice").fill("8.1.2")
    group.act("Ben", "toss", to=group.seat["Cy"])
    enter_weir(group)
    caught_up(group, ana)
    assert violations(ana) == []
    dialog.get_by_role("button", name="Roll").click()
    mine = ana.locator(".my-roll")
    expect(mine).to_contain_text("Failed")

    mine.get_by_role("button", name="Boost +1 die").click()
    expect(mine.locator(".die-face")).to_have_count(4)
    assert mine.locator(".die-face").all_text_contents()[:3] == ["8", "1", "2"]
    assert group.points("Ana", "GM") == [2, 21]

    dialog = options(ana, ".my-roll")
    dialog.get_by_label("Against").select_option(label="Ben")
    dialog.get_by_label("Real extra die").fill("10")
    assert violations(ana) == []
    dialog.get_by_role("button", name="Boost").click()
    expect(mine.locator(".die-face").nth(4)).to_have_text("10")
    assert group.points("Ana", "Ben", "GM") == [1, 3, 21]
    assert roll_button(ana).bounding_box() == where
    assert violations(ana) == []


def test_three_safe_actions_make_the_next_attack_five_dice_instead_of_two(screens, group):
    group.act("Ana", "roll", formula="4d10>=8 research")
    gm, tv = at_tray(screens, group, "GM"), screens.open(group, "TV")
    gm.locator("#rolls").get_by_role("button", name="Safe").click()
    expect(gm.locator("#rolls").get_by_role("button", name="Was safe")).to_be_visible()
    gm.keyboard.press("x")
    gm.get_by_role("button", name="Safe action", exact=True).click()
    expect(tv.locator(".stage-tension b")).to_have_text("3")
    gm.get_by_role("button", name="On an attack").click()
    expect(gm.locator("dialog[open] .roll-preview")).to_contain_text("5 ten-sided dice")
    assert violations(gm) == []
    gm.get_by_role("button", name="Roll the attack", exact=True).click()
    expect(tv.locator(".stage-roll .die-face")).to_have_count(5)
    expect(tv.locator(".stage-tension b")).to_have_text("0")
    expect(gm.locator("#rolls > li").first).to_be_visible()
    assert violations(gm) == []


def test_three_tension_makes_plus_four_plus_ten_and_a_secret_roll_stays_off_the_tv(screens, server):
    group = Group(server, dice="d20")
    for _ in range(3):
        group.act("GM", "safe_action")
    gm, tv = at_tray(screens, group, "GM"), screens.open(group, "TV")
    build(gm, "d20", *["+1"] * 4)
    gm.locator("#tray-form").get_by_label("Spend 3 tension").check()
    gm.locator("#tray-form").get_by_label("In secret").check()
    dialog = options(gm, "#tray-roll")
    dialog.get_by_label("Real dice").fill("1")
    dialog.get_by_role("button", name="Roll").click()
    expect(gm.locator("#rolls .roll-score")).to_have_text("11")
    gm.get_by_role("button", name="Again", exact=True).click()
    expect(gm.locator("#rolls .tag", has_text="Secret")).to_have_count(2)
    caught_up(group, tv)
    expect(tv.locator(".stage-roll")).to_have_count(0)


def test_tension_buys_a_threat_that_rolls_its_own_dice(screens, group):
    for _ in range(3):
        group.act("GM", "safe_action")
    gm = screens.open(group, "GM")
    gm.get_by_role("button", name="On a threat").click()
    gm.keyboard.type("Gas leak\n")
    gm.get_by_role("button", name="Gas leak 3d10>=8").click()
    expect(gm.locator("#log")).to_contain_text("Gas leak rolled 3d10>=8")
    gm.locator("#tab-rules").click()
    gm.get_by_label("Turn it off").check()
    gm.locator("#tension-rules").get_by_role("button", name="Save").click()
    expect(gm.locator(".tension-board")).to_have_count(0)


def test_the_buttons_build_the_common_rolls_and_a_saved_one_takes_one_tap(screens, group):
    ana = at_tray(screens, group, "Ana")
    formula, preview = ana.get_by_label("Formula", exact=True), ana.locator("#tray-form .roll-preview")
    for keys, written in (
        (["d6", "d6", "d4", "+1", "+1", "−1"], "2d6+d4+1"),
        (["d20", "Best", "−1"], "2d20kh1-1"),
        (["d6", "d6", "d6", "Best", "Worst"], "4d6kl3"),
        (["d10", "d%", "dF", "dF"], "d10+d100+2dF"),
        (["Pool", "+1", "d10", "Explode"], "3d10>=8!"),
    ):
        build(ana, *keys)
        expect(formula).to_have_value(written)
        build(ana, "Clear")
    formula.fill("2d6>=7")
    expect(preview).to_contain_text("2d6 vs 7")
    formula.fill("2d6 vs 7")
    expect(ana.get_by_label("Goal", exact=True)).to_have_value("7")
    with ana.expect_response("**/keys?*"):
        formula.fill("2d6 +")
    expect(preview).not_to_contain_text("to succeed")
    assert ana.get_by_label("Goal", exact=True).input_value() == "7"
    formula.fill("1d6 sneak")
    ana.get_by_label("Goal", exact=True).fill("7")
    build(ana, "d6")
    expect(formula).to_have_value("2d6 vs 7 sneak")
    expect(preview).to_contain_text("58.3% to succeed")
    ana.get_by_role("button", name="Save this roll").click()
    ana.get_by_role("button", name="sneak 2d6 vs 7 · 58.3%").click()
    expect(ana.locator(".my-roll")).to_contain_text("sneak")

    dialog = options(ana, ".saved-rolls")
    dialog.get_by_label("Boosts").fill("1")
    expect(dialog).to_contain_text("72.2% to succeed")
    dialog.get_by_role("button", name="Roll").click()
    expect(ana.locator(".my-roll")).to_contain_text("+1 from 1 boost")
    assert group.points("Ana") == [2]


def test_each_roll_lands_afresh_on_the_tv_and_a_boost_lands_only_its_own_die(screens, group):
    tv = screens.open(group, "TV", reduced_motion="no-preference")
    tv.evaluate("landed = 0; addEventListener('animationend', (event) => landed += event.animationName == 'die-lands')")
    for landed in (3, 6):
        roll = group.act("Ana", "roll", formula="3d10>=8", faces=[1, 2, 3])["created"]
        until(lambda landed=landed: tv.evaluate("landed") == landed)
    group.act("Ana", "boost", roll=roll)
    until(lambda: tv.evaluate("landed") > 6 and not tv.evaluate("document.getAnimations().length"))
    assert tv.evaluate("landed") == 7


def test_the_trays_odds_follow_a_change_of_rank(screens, group):
    enter_weir(group)
    ana = at_tray(screens, group, "Ana")
    build(ana, "Pool")
    ana.locator("#tray-form").get_by_label("With +3").check()
    expect(ana.locator("#tray-form .roll-preview")).to_contain_text("4 ten-sided dice")
    group.act("GM", "edit_location", location=group.view()["location"]["id"], rank=1)
    expect(ana.locator("#tray-form .roll-preview")).to_contain_text("2 ten-sided dice")


def test_the_tv_says_what_a_roll_needed_with_its_boosts_counted(group, screens):
    tv = screens.open(group, "TV")
    group.act("Ana", "roll", formula="3d10>=8 vs 2", faces=[8, 1, 2])
    expect(tv.locator(".stage-roll")).to_contain_text("Failed needed 2")
    group.act("Ana", "roll", formula="d20 under 12", faces=[13], boosts=1)
    expect(tv.locator(".stage-roll")).to_contain_text("Made it needed 14 or less")


def test_a_boost_asks_whom_it_is_against_only_if_the_roll_does_not_say(group, screens):
    ana = screens.open(group, "Ana")
    ana.click("#tab-dice")
    for target, asked in ((None, True), (group.seat["Ben"], False)):
        group.act("Ana", "roll", formula="3d10>=8", target=target)
        caught_up(group, ana)
        ana.locator('.my-roll [data-open="boost-options"]').click()
        expect(ana.locator('#boost-options [name="face"]')).to_be_visible()
        expect(ana.locator('#boost-options [name="target"]')).to_be_visible(visible=asked)
        ana.keyboard.press("Escape")


def test_the_tv_shows_what_takes_the_dice_to_their_total(group, screens):
    tv = screens.open(group, "TV")
    for formula, shown in (("2d6+9", ["+9"]), ("2d6kh1-1", ["−1"]), ("2d6*3", ["2d6*3"]), ("2d6>=5", [])):
        group.act("Ana", "roll", formula=f"{formula} attack", faces=[6, 2])
        caught_up(group, tv)
        expect(tv.locator(".stage-roll .roll-modifier")).to_have_text(shown)


def test_the_tray_loses_no_key_on_a_slow_line_and_offers_spellings_and_takes_dice_as_printed(group, screens):
    ana = at_tray(screens, group, "Ana")
    formula, preview = ana.get_by_label("Formula", exact=True), ana.locator("#tray-form .roll-preview")
    mine, slow = ana.locator(".my-roll"), []
    ana.route("**/keys?*", lambda route: slow.append(route))
    build(ana, "d8", "Wild", "+1", "+1")
    ana.get_by_label("Goal", exact=True).fill("4")
    roll_button(ana).click()
    assert group.view()["rolls"] == []
    slow.pop().abort()
    ana.unroute("**/keys?*")
    expect(mine).to_contain_text("{d8!,d6!}kh1+2 vs 4")

    formula.fill("d20+7 longsword +1")
    expect(preview.locator(".roll-warning")).to_contain_text("+1")
    assert preview.evaluate("(box) => box.scrollHeight <= box.clientHeight")
    assert violations(ana) == []
    preview.get_by_role("button").click()
    expect(preview).to_contain_text("18.5 on average")

    formula.fill("2d6>=7")
    expect(preview.get_by_role("button")).to_have_text("Use 2d6 vs 7")
    roll_button(ana).click()
    offer = ana.locator("#toast").get_by_role("button", name="Use 2d6 vs 7")
    expect(offer).to_be_visible()
    assert violations(ana) == []
    offer.click()
    expect(mine).to_contain_text("2d6 vs 7")
    expect(ana.get_by_label("Goal", exact=True)).to_have_value("7")

    formula.fill("d10+d%+4dF")
    dialog = options(ana, "#tray-roll")
    expect(dialog).to_contain_text("Enter 1d10; then 1d100; then 4dF.")
    dialog.get_by_label("Real dice").fill("0.00")
    for name in ("Plus", "Minus", "Blank", "Plus"):
        dialog.get_by_role("button", name=name).click()
    assert violations(ana) == []
    dialog.get_by_role("button", name="Roll").click()
    expect(mine.locator(".roll-score")).to_have_text("111")
