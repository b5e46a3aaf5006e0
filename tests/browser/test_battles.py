import pytest
from playwright.sync_api import expect

from tests.rules.battle.field import AUTHORS_FACTORS
from tests.support.screens import caught_up, violations
from tests.support.war import War


def button(page, name):
    return page.get_by_role("button", name=name).filter(visible=True)


def sizes(page):
    return page.locator(".spectacle .size .amount")


def cut_off(tv):
    """The parts of the battle that do not fit their place on the TV."""
    return tv.evaluate("""[...document.querySelectorAll('.spectacle, .spectacle .force, .spectacle .factors')]
        .filter(part => part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2)
        .map(part => part.className)""")


@pytest.mark.parametrize(
    ("dice", "results", "working"),
    [
        ("pool", "2 4", "4 rolled + 1 offence − 4 defence = 1"),
        ("d20", "15 16", "16 rolled + 2 offence − 8 defence = 10"),
    ],
)
def test_the_authors_examples_play_on_the_screens(server, screens, dice, results, working):
    war = War(server, dice)
    gm, tv = screens.open(war, "GM"), screens.open(war, "TV")
    gm.locator("#tab-battle").click()
    for factor, side in AUTHORS_FACTORS.items():
        gm.locator(f'[name="factors.{factor}"][value="{side}"]').click()
    expect(gm.locator("#muster-odds .plans tbody td")).to_have_count(10)
    button(gm, "Start the battle").click()
    expect(sizes(tv)).to_have_text(["6", "10"])
    gm.get_by_role("slider", name="Offence for Soldiers").fill("0")
    button(gm, "Next battle step: Reveal orders").click()
    for side, result in enumerate(results.split()):
        gm.fill(f'[name="results.{side}"]', result)
    button(gm, "Next battle step: Roll chaos").click()
    expect(gm.locator("#running-battle")).not_to_contain_text("type the result first")
    button(gm, "Next battle step: Reckon").click()
    expect(tv.locator(".effect").last).to_contain_text("deals 1", ignore_case=True)
    expect(sizes(tv)).to_have_text(["5", "8"])
    expect(tv.locator(".sum").last).to_have_text(working)
    button(gm, "Next battle step: Next round").click()
    expect(tv.locator(".headline")).to_contain_text("Round 2")


def test_players_command_boost_and_volunteer_from_their_phones(server, screens):
    war = War(server).start()
    threat = war.act("GM", "play_threat", name="The revolt", cost=6)["created"]
    war.begin(("Ana", "GM"), suppliers={"leadership": war.seat["Ana"]}, threat=threat)
    gm, tv, ana = pages = [screens.open(war, name) for name in ("GM", "TV", "Ana")]

    def all_is_accessible(*these):
        caught_up(war, *pages)
        assert [found for page in these for found in violations(page)] == []

    ana.locator("#pane-home").get_by_role("slider").fill("3")
    war.move("GM", "give_orders", side=1, offence=1)
    all_is_accessible(*pages)
    expect(ana.locator("#pane-home").get_by_role("slider")).to_have_attribute("aria-valuetext", "3 offence, 1 defence")
    button(ana, "Give orders").click()
    expect(tv.locator(".stance").first).to_have_text("3 offence1 defence")

    expect(button(ana, "Roll 6 dice")).to_be_visible()
    ana.locator("#pane-home").get_by_label("Real successes").fill("1")
    button(ana, "Enter this result").click()
    gm.fill('[name="results.1"]', "2")
    button(gm, "Enter for Farmers only").click()
    ana.click("#tab-table")
    button(ana, "More ways to boost Soldiers").click()
    ana.locator("dialog[open]").get_by_label("Real extra die").fill("9")
    ana.keyboard.press("Enter")
    expect(tv.locator(".sum").first).to_have_text("2 rolled + 3 offence − 0 defence = 5")
    assert war.points("Ana", "GM") == [2, 15]
    all_is_accessible(*pages)

    button(gm, "Next battle step: Reckon").dblclick(delay=150)
    button(ana, "Propose").click()
    expect(ana.locator("dialog[open]")).to_contain_text("By volunteering you give up Leadership")
    ana.get_by_label("To win or guard").select_option("earth")
    ana.get_by_label("The plan").fill("Take the <hill>")
    ana.locator("dialog[open]").get_by_role("button", name="Propose").click()
    expect(tv.locator(".sorties")).to_contain_text("Take the <hill>")
    all_is_accessible(*pages)
    button(gm, "Won").click()
    expect(tv.locator(".strengths")).to_have_text("4 Strength 0")

    button(gm, "Odds").click()
    expect(gm.locator("#running-odds")).to_contain_text("Soldiers, Size 4 and Strength 4")
    all_is_accessible(gm)
    gm.keyboard.press("Escape")
    button(gm, "Correct").first.click()
    all_is_accessible(gm)
    gm.get_by_label("Size of Farmers").fill("0")
    gm.once("dialog", lambda asked: asked.accept() if "ends the fighting" in asked.message else asked.dismiss())
    gm.keyboard.press("Enter")
    expect(tv.locator(".headline")).to_contain_text("Victory for Soldiers")
    gm.keyboard.press("Escape")
    gm.fill('[name="results.0"]', "1")
    gm.fill('[name="results.1"]', "3")
    button(gm, "Next battle step: Roll casualties").click()
    expect(sizes(tv)).to_have_text(["5", "3"])
    all_is_accessible(tv)

    button(gm, "Close the battle").click()
    button(gm, "Overcome The revolt: 1 each, 2 to the pot").click()
    expect(ana.locator("#last-battle")).to_contain_text("Farmers: 300 of 1,000 left")
    expect(gm.locator("#muster-odds .plans")).to_be_visible()
    all_is_accessible(gm, ana)
    assert war.points("pot") == [2]
    ana.get_by_role("link", name="Battle report").click()
    expect(ana.locator(".size-chart")).to_be_visible()
    assert violations(ana) == []
    assert ana.evaluate("document.documentElement.scrollWidth") == 360


def test_new_armies_are_typed_into_the_set_up_and_survive_other_news(server, screens):
    war = War(server)
    gm = screens.open(war, "GM")
    gm.keyboard.press("m")
    gm.get_by_label("Second army").select_option("new")
    gm.fill('[name="new_names.1"]', "Orcs")
    gm.fill('[name="new_troops.1"]', "1.5")
    gm.check('[name="factors.earth"][value="1"]')
    button(gm, "Start the battle").click()
    expect(gm.locator("#toast")).to_contain_text("must be a whole number, such as 600 or 1,000")
    gm.fill('[name="new_troops.1"]', "2 000")
    war.join("Eve")
    war.act("GM", "add_army", name="Elves", troops=5)
    caught_up(war, gm)
    expect(gm.locator("#muster-odds")).to_contain_text("Soldiers, Size 3 and Strength 0")
    expect(gm.locator("#muster-odds")).to_contain_text("Orcs, Size 10 and Strength 1")
    button(gm, "Start the battle").click()
    expect(gm.locator("#running-battle")).to_be_visible()
    assert (war.sides("name"), war.sides("troops"), war.sides("strength")) == (
        ["Soldiers", "Orcs"],
        [600, 2000],
        [0, 1],
    )


def test_the_gm_is_offered_an_end_after_three_quiet_rounds(server, screens):
    war = War(server).begin()
    for _ in range(3):
        war.fight((0, 0), (0, 0)).move("GM", "next_round")
    gm = screens.open(war, "GM")
    button(gm, "End the battle").click()
    button(gm, "No winner").click()
    expect(button(gm, "Next battle step: Close the battle")).to_be_visible()


def test_the_tv_shows_a_missions_rolls_until_the_armies_roll_again(server, screens):
    war = War(server)
    war.act("Cy", "roll", formula="d4")
    war.begin(factors={}, scale=5).move("GM", "roll_chaos")
    war.move("GM", "reckon")
    tv = screens.open(war, "TV")
    expect(tv.locator(".thrown .die-face.d10")).to_have_count(12)
    war.act("GM", "roll", formula="d12", secret=True)
    war.act("Ana", "roll", formula="3d8>=7 vs 2 sneak", faces=[8, 1, 2])
    expect(tv.locator(".tray-rolls .die-face.d8")).to_have_text(["8", "1", "2"])
    expect(tv.locator(".tray-rolls li")).to_contain_text(["1 success Failed needed 2"])
    expect(tv.locator(".tray-rolls li")).to_have_count(1)
    war.move("GM", "next_round")
    war.move("GM", "roll_chaos")
    expect(tv.locator(".tray-rolls")).to_have_count(0)


def test_the_slider_gives_more_of_what_it_is_moved_towards(server, screens):
    split = screens.open(War(server).begin(("Ana", "GM")), "Ana").locator("#pane-home .split")
    slider = split.get_by_role("slider")
    track = slider.bounding_box()
    for name in ("offence", "defence"):
        label = split.locator(f"[data-{name}]")
        slider.click(position={"x": 2 if label.bounding_box()["x"] < track["x"] else track["width"] - 2, "y": 20})
        expect(label).to_have_text("4")


def test_closing_a_battle_brings_its_result_into_view(server, screens):
    war = War(server)
    gm = screens.open(war, "GM")
    gm.keyboard.press("m")
    expect(gm.locator("#muster-odds .plans")).to_be_visible()
    gm.locator("#muster-odds .stakes").scroll_into_view_if_needed()
    gm.click("#tab-play")
    war.begin().move("GM", "end_battle", winner=0)
    button(gm, "Next battle step: Close the battle").click()
    expect(gm.locator("#muster-odds .plans")).to_be_visible()
    expect(gm.locator("#last-battle")).to_be_in_viewport(ratio=0.9)


def test_the_gm_can_take_back_a_named_winner(server, screens):
    war = War(server).begin()
    war.move("GM", "end_battle", winner=1)
    gm = screens.open(war, "GM")
    button(gm, "Winner").click()
    button(gm, "No winner").click()
    expect(gm.locator("#running-battle .headline")).to_contain_text("No winner")


@pytest.mark.parametrize("dice", ["pool", "d20"])
def test_the_largest_battle_fits_the_tv(server, screens, dice):
    war = War(server, dice, (10**9, 10**9), ("W" * 60, "Farmers")).start(9).begin(scale=5).fight()
    tv = screens.open(war, "TV")
    for _ in range(5):
        war.move("GM", "add_mission", side=0, factor="discipline", text="On and on " * 50)
    war.move("GM", "next_round")
    war.move("GM", "give_both_orders", offence=[4, 1])
    roll = war.move("GM", "roll_chaos")["created"]
    for _ in range(2):
        war.act("Ana", "boost", roll=roll)
    caught_up(war, tv)
    assert cut_off(tv) == []
    for name in ("Ana", "Ben"):
        war.act(name, "roll", formula="30d10>=8 vs 9 " + "on and on " * 5)
    caught_up(war, tv)
    assert cut_off(tv) == []
    for side, size in enumerate((1, 0)):
        war.move("GM", "correct_size", side=side, size=size)
    war.act("Ana", "boost", roll=war.move("GM", "roll_casualties", modifier=3 if dice == "d20" else 0)["created"])
    caught_up(war, tv)
    assert cut_off(tv) == []


def test_every_recovery_fits_the_tv_with_its_longest_sum(server, screens):
    war = War(server, "d20").start().begin(scale=5)
    for side, size in enumerate((1, 0)):
        war.move("GM", "correct_size", side=side, size=size)
    tv = screens.open(war, "TV")
    for face in range(1, 21):
        rolled = war.move("GM", "roll_casualties", side=0, result=face, modifier=-3)
        war.act("Ana", "boost", roll=rolled["created"])
        caught_up(war, tv)
        expect(tv.locator(".spectacle .sum b").first).to_have_text(str(face))
        assert cut_off(tv) == [], face
        war.act("GM", "undo", entry=rolled["entry"], cascade=True)
