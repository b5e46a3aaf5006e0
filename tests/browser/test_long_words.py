"""Text shrinks or wraps before it is cut, on every screen."""

from playwright.sync_api import expect

from tests.support.group import Group
from tests.support.heroes import hero
from tests.support.screens import caught_up
from tests.support.war import War

PLAYERS = (
    "Ana",
    "Christopher B",
    "Christopher M",
    "Wolfeschlegelsteinhausen",
    "Alexandria the Great of Macedon, Queen of Kings and of Cats",
)
NAME = "The Most Honourable Company of the Drowned Lamps at Eastgate"
STORY = ("The miller’s daughter has been signalling to the smugglers from the top of the wheel each night. " * 4)[:300]

# Lines of the log only echo what is shown elsewhere, and a plea on a phone opens in full with More.
CUT = """() => {
  const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode, holder = text.parentElement;
    if (!text.data.trim() || !holder.checkVisibility()) continue;
    if (holder.closest('.unseen, .stage-log, .latest, .toast, .phone .plea')) continue;
    range.selectNode(text);
    const words = range.getBoundingClientRect(), slack = parseFloat(getComputedStyle(holder).fontSize) / 3;
    for (let box = holder; box; box = box.parentElement) {
      const overflow = getComputedStyle(box).overflow, edge = box.getBoundingClientRect();
      if (/auto|scroll/.test(overflow)) break;
      if (overflow === 'visible') continue;
      const beside = words.left < edge.left - 1 || words.right > edge.right + 1;
      if (beside || words.top < edge.top - slack || words.bottom > edge.bottom + slack) found.push(text.data);
    }
  }
  return found;
}"""


def cut(page):
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    return page.evaluate(CUT)


def cut_on_either_tv(tv):
    found = []
    for width, height in ((1920, 1080), (1280, 720)):
        tv.set_viewport_size({"width": width, "height": height})
        found += cut(tv)
        assert tv.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [width, height]
    return found


def test_long_names_and_stories_are_read_whole(server, screens):
    war = War(server, names=(NAME, NAME.replace("East", "West")))
    for name in PLAYERS[1:]:
        war.join(name)
    war.start(12)
    pages = tv, gm, phone = [screens.open(war, name) for name in ("TV", "GM", "Ana")]
    notes = war.request("GM", "POST", "/notes", content=f"# Mill\n\n:: {NAME}\n: {STORY}\n".encode()).json()
    war.act("GM", "enter_location", location=notes["locations"][0]["id"])
    gm.get_by_role("button", name="Scenario", exact=True).click()
    gm.get_by_role("button", name="Reveal The miller").click()
    expect(tv.locator(".stage-line")).to_contain_text(STORY)
    gm.get_by_role("button", name="Play", exact=True).first.click()
    war.act("GM", "play_threat", name=NAME, cost=1)
    war.act("Ana", "propose_twist", text=STORY, price=5)
    caught_up(war, *pages)
    assert cut_on_either_tv(tv) + cut(gm) + cut(phone) == []

    war.begin(commanders=("Christopher B", "Christopher M"))
    for side, name in enumerate(PLAYERS[1:3]):
        war.move(name, "give_orders", side=side, offence=side)
    for side in (0, 1):
        war.move("GM", "roll_chaos", side=side, result=2)
    war.move("GM", "reckon")
    phone.get_by_role("button", name="Table", exact=True).click()
    for factor in ("discipline", "earth", "morale"):
        war.move("GM", "add_mission", side=0, factor=factor, text=STORY)
        caught_up(war, *pages)
        assert cut_on_either_tv(tv) + cut(gm) + cut(phone) == []


def test_a_roster_keeps_names_apart(server, screens):
    group = Group(server, PLAYERS).start()
    group.act("GM", "choose_kit", kit="hack")
    for name in PLAYERS:
        group.act(name, "make_character", **hero("hack", name=NAME if name == "Ana" else name))
    tv, gm = screens.open(group, "TV"), screens.open(group, "GM")
    gm.locator("#tab-party").click()
    expect(tv.locator(".roster")).to_contain_text(NAME)
    assert cut_on_either_tv(tv) + cut(gm) == []


def test_home_says_when_tiles_are_below_and_moves_none(server, screens):
    group = Group(server, [*PLAYERS, "Flo"]).start()
    phone = screens.open(group, "Ana")
    tiles, sign = phone.locator(".tiles .tile"), phone.locator(".tiles-below")
    places = [tile.bounding_box() for tile in tiles.all()]
    expect(sign).to_be_hidden()
    group.join("Gus")
    expect(sign).to_have_text("1 more below")
    expect(sign).to_be_in_viewport()
    assert [tile.bounding_box() for tile in tiles.all()[:-1]] == places
    tiles.last.scroll_into_view_if_needed()
    expect(sign).to_be_hidden()
