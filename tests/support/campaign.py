"""A table that has used every system, and all that its people can see of it."""

import re
from io import BytesIO

import httpx
from PIL import Image

from tests.support.group import Group
from tests.support.heroes import foe, hero
from tests.support.server import PLAIN_HTTP, ROOT


class Campaign(Group):
    """The demo, which every system adds to, and then some moves that leave awkward things behind."""

    def __init__(self, server):
        self.server = server
        with httpx.Client(base_url=server.url, timeout=60, **PLAIN_HTTP) as browser:
            browser.post("/demo")
            held = {tuple(name.split("_")[1:]): key for name, key in browser.cookies.items()}
        self.code = next(iter(held))[0]
        self.seat, self.key = {"TV": "tv"}, {"TV": held[self.code, "tv"]}
        for seat in self.view("TV")["seats"]:
            self.seat[seat["name"]], self.key[seat["name"]] = seat["id"], held[self.code, seat["id"]]
        self._play_on()

    def _play_on(self):
        self.act("GM", "choose_kit", kit="hack")
        self.join("Zoë 🎲")
        self.server.http.post(f"/t/{self.code}/knock", data={"seat": self.seat["Ben"]})
        self.server.http.cookies.clear()
        weir = self.act("GM", "add_location", name='The "Weir" <b>', notes="Line one\nline two")["created"]
        picture = BytesIO()
        Image.linear_gradient("L").save(picture, "PNG")
        self.request("GM", "PUT", f"/locations/{weir}/picture", content=picture.getvalue()).raise_for_status()
        notes = (ROOT / "tests/cases/notes.txt").read_bytes()
        self.request("GM", "POST", "/notes", content=notes).raise_for_status()
        self.act("GM", "enter_location", location=weir)
        self.act("GM", "safe_action")
        self.act("GM", "roll", formula="3d10>=8", secret=True)
        self.act("Ana", "roll", formula="4d6kh3")
        armies = [self.act("GM", "add_army", name=name, troops=900)["created"] for name in ("Reeves", "Eels")]
        battle = self.act("GM", "start_battle", armies=armies, factors={"earth": 0, "morale": 1})["created"]
        for side in (0, 1):
            self.act("GM", "give_orders", battle=battle, round=1, side=side, offence=1)
        self.act("GM", "roll_chaos", battle=battle, round=1)
        self.act("GM", "choose_kit", kit="hack")
        self.act("Zoë 🎲", "make_character", **hero("hack"))
        self.act("GM", "add_foe", **foe("hack"))
        self.act("Ben", "pause")
        self.act("GM", "resume")
        self.act("GM", "undo", entry=self.act("GM", "toss", to=self.seat["Ben"])["entry"])
        self.act("GM", "toss", to=self.seat["Cy"], reason="Held the sluice")


class Returned(Group):
    """An imported table, with a new key for everyone."""

    def __init__(self, server, file):
        response = server.http.post("/api/tables/import", content=file)
        assert response.status_code == 201, response.text
        self.server, self.made = server, response.json()
        self.code = self.made["code"]
        self.seat = {"GM": self.made["seat"], "TV": "tv"}
        self.key = {"GM": self.made["key"], "TV": self.made["screen_key"]}

    def let_everyone_in(self):
        for seat in self.view()["seats"]:
            key = self.request("GM", "POST", "/keys", json={"seat": seat["id"]}).raise_for_status().json()["key"]
            self.seat[seat["name"]], self.key[seat["name"]] = seat["id"], key
        return self


class Resumed(Group):
    """A table that is in the server's database already."""

    def __init__(self, server, code, seats, keys):
        self.server, self.code, self.seat, self.key = server, code, seats, keys


def whole_log(group, by):
    """Each line's id and type, and whether it was undone."""
    entries = page = group.log(by)
    while page := page and group.log(by, before=page[-1]["id"]):
        entries = entries + page
    return [f"{entry['id']} {entry['type']}{' undone' * entry['undone']}" for entry in entries]


def exported(group):
    return group.request("GM", "GET", "/export").raise_for_status().content


def open_every_page(group):
    for name in group.key:
        screen = group.page(name).raise_for_status().text
        for path in (
            *re.findall(rf'data-fetch="/t/{group.code}([^"?]+)', screen),
            "/history",
            "/log",
            "/recaps/1",
            "/xp.csv",
        ):
            group.page(name, path).raise_for_status()
        group.view(name)
        group.log(name)
