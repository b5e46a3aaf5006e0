"""Takes the README's pictures again: python -m tests.browser.screenshots"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.campaign import Campaign
from tests.support.screens import Screens, caught_up, launch
from tests.support.server import ROOT, Server


class Demo(Campaign):
    def _play_on(self):
        """Just as a newcomer finds it."""


def picture(page):
    page.wait_for_load_state("networkidle")
    return Image.open(io.BytesIO(page.screenshot()))


def save(name, *pictures, gap=24):
    width = sum(each.width + gap for each in pictures) - gap
    sheet, left = Image.new("RGBA", (width, pictures[0].height)), 0
    for each in pictures:
        sheet.paste(each, (left, 0))
        left += each.width + gap
    sheet.save(ROOT / f"docs/screenshots/{name}.webp", quality=88)


def fight(group):
    armies = [army["id"] for army in group.view()["armies"][:2]]
    factors = {"morale": 0, "leadership": 0, "discipline": 0, "earth": 1, "weapons": 1}
    commanders = [group.seat["Ana"], group.seat["GM"]]
    battle = group.act("GM", "start_battle", armies=armies, factors=factors, commanders=commanders)["created"]
    for side, (commander, offence) in enumerate((("Ana", 1), ("GM", 2))):
        group.act(commander, "give_orders", battle=battle, round=1, side=side, offence=offence)
    group.act("GM", "roll_chaos", battle=battle, round=1)
    group.act("GM", "reckon", battle=battle, round=1)


def take(group, screens):
    phones = [
        screens.open(group, name, theme=theme) for name, theme in (("Ana", "dark"), ("Ben", "light"), ("Cy", "dark"))
    ]
    screens.open(group, "Dee")
    phones[1].locator("#tab-dice").click()
    phones[2].locator("#tab-table").click()
    save("phones", *map(picture, phones))
    save("gm", picture(screens.open(group, "GM")))
    tv = screens.open(group, "TV")
    save("tv", picture(tv))
    fight(group)
    caught_up(group, tv)
    save("battle", picture(tv))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "a.db") as server, sync_playwright() as driver:
        take(Demo(server), Screens(launch(driver)))
