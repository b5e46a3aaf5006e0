"""The TV in a real Chromium 87."""

import json
import os
import re
import signal
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support import old_tv
from tests.support.group import Group
from tests.support.heroes import foe, hero
from tests.support.screens import address
from tests.support.server import Server
from tests.support.war import War

# Each is for another engine, or stands beside one that this engine knows.
FOR_OTHERS = re.compile(r"::-moz-|::file-selector-button|^print-color-adjust|^scrollbar-width|\ddvh")


@pytest.fixture(scope="module")
def window():
    if not old_tv.available():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(old_tv.MISSING)
    with old_tv.OldTV() as opened:
        yield opened


@pytest.fixture
def tv(window):
    before = len(window.errors)
    yield window
    window.open("about:blank")
    assert window.errors[before:] == []


def one(selector):
    return f"document.querySelector({json.dumps(selector)})"


def shows(tv, selector, words=""):
    """Waits until it is drawn, wholly on the screen, with these words in it."""
    tv.wait_for(f"""
      const part = {one(selector)}, box = part.getBoundingClientRect();
      box.width && box.height && box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight
        && part.textContent.includes({json.dumps(words)})""")


def hides(tv, selector):
    tv.wait_for(f"!{one(selector)}?.getClientRects().length")


def press(tv, words):
    button = f"[...document.querySelectorAll('button')].find((each) => each.textContent.includes('{words}'))"
    tv.wait_for(f"document.readyState === 'complete' && {button} && true")
    tv.evaluate(f"{button}.click()")


def test_it_joins_by_the_code_and_leaves_when_signed_out(server, screens, tv):
    group = Group(server)
    gm = screens.open(group, "GM")
    tv.open(address(server))
    hides(tv, "#too-old")
    tv.evaluate(f"{one('[name=code]')}.value = '{group.code}'")
    press(tv, "Join")
    press(tv, "Use as the TV")
    expect(gm.locator(".request .code")).to_have_text(tv.wait_for(f"{one('.digits')}.textContent"))
    gm.get_by_role("button", name="Let in").click()
    tv.wait_for("document.body.dataset.live")
    shows(tv, ".stage-join .qr svg")
    shows(tv, ".stage-join", "scan with the Camera app")
    group.act("GM", "sign_out", seat="tv")
    shows(tv, "button[value=tv]")

    gm.locator("#tab-seats").click()
    gm.locator('[hx-vals*=\'"seat":"tv"\']').first.click()
    tv.open(gm.locator("#sign-in").get_by_label("Link").input_value())
    press(tv, "Sit down")
    shows(tv, ".stage-join .qr svg")


def test_it_shows_every_part_of_an_evening(server, tv):
    war = War(server)
    tv.watch(war)
    war.start()
    hides(tv, ".stage-join")
    ben = f"#ring-{war.seat['Ben']}"
    shows(tv, f"{ben} .amount", "3")

    war.act("Ana", "roll", formula="4d6kh3")
    shows(tv, ".stage-roll .die-face.dropped")
    tv.evaluate(f"{one('.die-face')}.isOld = true")
    tosses = [war.act("GM", "toss", to=war.seat["Ben"], reason=f"Feat {count}") for count in range(2)]
    shows(tv, f"{ben} .amount", "5")
    shows(tv, "#log > li", "Feat 1")
    war.act("GM", "undo", entry=tosses[1]["entry"])
    shows(tv, f"{ben} .amount", "4")

    weir = war.act("GM", "add_location", name="The Weir")["created"]
    picture = BytesIO()
    Image.linear_gradient("L").save(picture, "PNG")
    war.request("GM", "PUT", f"/locations/{weir}/picture", content=picture.getvalue()).raise_for_status()
    war.act("GM", "enter_location", location=weir)
    shows(tv, ".stage-place", "The Weir")
    tv.wait_for(f"{one('.backdrop')}.naturalWidth")
    assert "0.86" in tv.evaluate(f"getComputedStyle({one('.stage-backdrop')}, '::after').backgroundImage")

    war.act("GM", "choose_kit", kit="hack")
    war.act("Ana", "make_character", **hero("hack"))
    war.act("GM", "add_foe", **foe("hack"))
    shows(tv, ".roster progress")
    assert tv.evaluate(f"{one('.die-face')}.isOld")

    war.begin()
    shows(tv, ".spectacle .tokens i")
    shows(tv, f"{ben} .amount", "4")
    tv.evaluate(f"{one('.tokens i')}.isOld = true")
    war.fight()
    shows(tv, ".reckoning.settled")
    assert tv.evaluate(f"{one('.tokens i')}.isOld")

    war.act("Cy", "pause")
    shows(tv, "#pause-cover", "Let’s pause")
    war.act("GM", "resume")
    hides(tv, "#pause-cover")

    pushed = tv.evaluate(f"{one('#log')}.textContent")
    tv.watch(war)
    assert tv.evaluate(f"{one('#log')}.textContent") == pushed


def test_it_says_when_it_is_cut_off_and_catches_up(tmp_path, tv):
    with Server(tmp_path / "cooltable.db") as server:
        group = Group(server).start()
        tv.watch(group)
        server.stop()
        shows(tv, "#cut-off", "Cut off")
        server.start()
        group.act("GM", "toss", to=group.seat["Ben"])
        shows(tv, f"#ring-{group.seat['Ben']} .amount", "4")
        hides(tv, "#cut-off")

        tv.evaluate("document.body.dataset.version = 'older'")
        server.process.send_signal(signal.SIGSTOP)
        try:
            shows(tv, "#cut-off", "Cut off")
        finally:
            server.process.send_signal(signal.SIGCONT)
        tv.wait_for("document.body.dataset.live && document.body.dataset.version !== 'older'")


def test_it_understands_every_rule_of_its_stylesheet(server, tv):
    tv.open(address(server))
    sheet = server.http.get(tv.evaluate(f"{one('[rel=stylesheet]')}.getAttribute('href')")).text
    sheet = re.sub(r"/\*.*?\*/|@font-face \{.*?\}", "", sheet, flags=re.DOTALL)
    rules = re.findall(r"([^{}]+)\{([^{}]*)\}", sheet)
    selectors = [head.strip() for head, _ in rules if not re.fullmatch(r"\s*(from|to|[\d.]+%|,| )+", head)]
    declarations = [each.strip() for _, block in rules for each in block.split(";") if each.strip()]
    unknown = tv.evaluate(f"""[
      ...{json.dumps(selectors)}.filter((each) => {{ try {{ document.body.matches(each); }} catch {{ return 1; }} }}),
      ...{json.dumps(declarations)}.filter((each) => !CSS.supports(each)),
    ]""")
    assert "height: 100dvh" in unknown
    assert [each for each in unknown if not FOR_OTHERS.search(each)] == []


def test_it_is_told_that_it_is_too_old_to_be_a_phone(server, window):
    group = Group(server)
    window.open(address(server))
    window.evaluate(f"document.cookie = 'cooltable_{group.code}_{group.seat['Ana']}={group.key['Ana']}; path=/'")
    window.open(address(server, f"/t/{group.code}"))
    shows(window, "#too-old", "too old to play on")
    hides(window, "main")
    window.open("about:blank")


def test_a_browser_older_still_is_told_to_use_a_cable(server, screens):
    page = screens.device("tv")
    page.add_init_script("CSS.supports = (feature) => !feature.includes('inset')")
    page.goto(address(server))
    expect(page.get_by_text("with a cable, or cast a tab")).to_be_visible()
    expect(page.get_by_label("Table code")).to_be_hidden()


def test_it_shows_a_coalition_a_reserve_and_a_mission_as_a_scene(server, tv):
    war = War(server)
    names = ("The Free Companies of the Western March", "Rangers", "Knights of the Dawn", "Hill Clans", "Riders")
    *allies, reserve = (war.act("GM", "add_army", name=name, troops=100)["created"] for name in names)
    war.act("GM", "start_session")
    war.act("GM", "play_threat", name="Siege towers", cost=1)
    war.begin(allies=[allies, []]).fight()
    tv.watch(war)
    war.move("GM", "bring_reserve", side=0, army=reserve)
    shows(tv, ".herald", "Riders")
    shows(tv, ".stage-threat", "Siege towers")
    mission = war.move("Ana", "add_mission", side=0, factor="earth", text="Burn the towers")["created"]
    war.act("GM", "spotlight_mission", mission=mission)
    shows(tv, ".mission-card", "Burn the towers")
    war.act("GM", "start_mission_fight", mission=mission)
    shows(tv, ".mission-brief", "Burn the towers")
    shows(tv, "#stage-order .melee-row", "Ana")


def test_it_shows_a_handout_and_the_end_of_the_evening(server, tv):
    group = Group(server).start()
    tv.watch(group)
    group.act("Ana", "toss", to=group.seat["Ben"], reason="That accent")
    group.act("GM", "end_session")
    shows(tv, ".finale-moments", "That accent")
    shows(tv, ".finale-xp", "Dee")
    letter = group.act("GM", "add_handout", name="A letter", text="Come at midnight")["created"]
    group.act("GM", "give_handout", handout=letter)
    shows(tv, ".held-up", "Come at midnight")


def test_a_caption_that_slides_in_is_not_shrunk_for_it(server, screens, tv):
    group = Group(server).start()
    group.act("GM", "add_starter", starter="drowned_tower")
    tv.watch(group)
    new_tv = screens.open(group, "TV", reduced_motion="no-preference")
    group.act("GM", "enter_location", location=group.view()["locations"][1]["id"])
    shows(tv, ".caption", "five stone arches")
    expect(new_tv.locator(".caption")).to_be_visible()
    shrunk_to = f"{one('.stage-scene')}.style.fontSize"
    assert (tv.evaluate(shrunk_to), new_tv.evaluate(shrunk_to)) == ("", "")
