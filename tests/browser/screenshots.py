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


def fight_a_round(group):
    group.act("GM", "start_battle", prepared=group.view()["prepared_battles"][0]["id"])
    here = {"battle": group.view()["battle"]["id"], "round": 1}
    for side, offence in enumerate((2, 1)):
        group.act("GM", "give_orders", **here, side=side, offence=offence)
    group.act("GM", "roll_chaos", **here)
    group.act("GM", "reckon", **here)


def take(group, screens):
    phones = [
        screens.open(group, name, theme=theme) for name, theme in (("Ana", "dark"), ("Ben", "light"), ("Cy", "dark"))
    ]
    screens.open(group, "Dee")
    gm, tv = screens.open(group, "GM"), screens.open(group, "TV")
    group.act("GM", "close_ask", ask=group.view()["asks"][0]["id"])
    group.act("Dee", "take_hero", hero=group.view()["heroes"][0]["id"])
    group.act("Ana", "toss", to=group.seat["Ben"], reason="Drew their fire")
    caught_up(group, gm, tv, *phones)
    phones[1].get_by_role("button", name="Character", exact=True).click()
    phones[2].locator("#tab-table").click()
    save("phones", *map(picture, phones))
    save("gm", picture(gm))
    group.act("GM", "end_fight", fight=group.view()["fight"]["id"])
    group.act("Cy", "toss", to=group.seat["Dee"], reason="Talked the archers down")
    caught_up(group, tv)
    save("tv", picture(tv))
    fight_a_round(group)
    caught_up(group, tv)
    save("battle", picture(tv))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "a.db") as server, sync_playwright() as driver:
        take(Demo(server), Screens(launch(driver)))
