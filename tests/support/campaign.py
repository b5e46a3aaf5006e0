"""A table that has used every system, and all that its people can see of it."""

import re
from io import BytesIO

import httpx
from PIL import Image

from tests.support.group import Group
from tests.support.heroes import ATTACKS, foe, hero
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
        self.act("Dee", "take_hero", hero=self.view()["heroes"][0]["id"])
        self.join("Zoë 🎲")
        self.server.http.post(f"/t/{self.code}/knock", data={"seat": self.seat["Ben"]})
        self.server.http.cookies.clear()
        weir = self._set_the_scene()
        self._go_to_war(weir)
        self.act("Zoë 🎲", "make_character", **hero("hack"))
        self.act("GM", "add_foe", **foe("hack"))
        self._fight_in_our_own_game()
        self._write_things_down(weir)
        self._use_the_extras()
        self.act("Ben", "pause")
        self.act("GM", "resume")
        self.act("GM", "undo", entry=self.act("GM", "toss", to=self.seat["Ben"])["entry"])
        self.act("GM", "toss", to=self.seat["Cy"], reason="Held the sluice")

    def _put_picture(self, path):
        picture = BytesIO()
        Image.linear_gradient("L").save(picture, "PNG")
        self.request("GM", "PUT", f"{path}/picture", content=picture.getvalue()).raise_for_status()

    def _set_the_scene(self):
        weir = self.act("GM", "add_location", name='The "Weir" <b>', notes="Line one\nline two")["created"]
        self._put_picture(f"/locations/{weir}")
        notes = (ROOT / "tests/cases/notes.txt").read_bytes()
        self.request("GM", "POST", "/notes", content=notes).raise_for_status()
        self.act("GM", "enter_location", location=weir)
        self.act("GM", "safe_action")
        self.act("GM", "roll", formula="3d10>=8", secret=True)
        self.act("Ana", "roll", formula="4d6kh3")
        return weir

    def _go_to_war(self, location):
        """Leaves a coalition in mid-round, one reserve on the field and one in secret, and the next battle prepared."""
        reeves, eels, millers, herons, pike = (
            self.act("GM", "add_army", name=name, troops=troops, secret=name in ("Herons", "Pike"))["created"]
            for name, troops in (("Reeves", 700), ("Eels", 900), ("Millers", 200), ("Herons", 150), ("Pike", 300))
        )
        sides = {"armies": [reeves, eels], "allies": [[millers], []], "factors": {"earth": 0, "morale": 1}}
        self.act("GM", "prepare_battle", name="Back to the weir", location=location, reserves=[[], [pike]], **sides)
        battle = self.act("GM", "start_battle", reserves=[[herons], [pike]], **sides)["created"]
        self._roll_a_round(battle, 1)
        self.act("GM", "reckon", battle=battle, round=1)
        self.act("GM", "bring_reserve", battle=battle, side=0, army=herons)
        self.act("GM", "next_round", battle=battle, round=1)
        self._roll_a_round(battle, 2)

    def _roll_a_round(self, battle, round):
        for side in (0, 1):
            self.act("GM", "give_orders", battle=battle, round=round, side=side, offence=1)
        self.act("GM", "roll_chaos", battle=battle, round=round, results={0: 2, 1: 3})

    def _fight_in_our_own_game(self):
        """Leaves conditions of each sort, a hit that has not landed, and an ask that is half answered."""
        if running := self.view()["fight"]:
            self.act("GM", "end_fight", fight=running["id"])
        ana, ben = self.seat["Ana"], self.seat["Ben"]
        self.act("GM", "choose_kit", kit="own")
        sheet = self.act("Ana", "make_character", **hero("own", name="Wren"))["created"]
        self.act("Ana", "count", sheet=sheet, counter="Arrows", gain=-3)
        otter = self.act("GM", "add_foe", **foe("own", "Dire otter"), revealed=True)["created"]
        fight = self.act("GM", "start_fight")["created"]
        self.act("Ana", "set_initiative", fight=fight, fighter=ana, initiative=14)
        self.act("GM", "add_condition", fighter=otter, condition="hunter's mark", rounds=2)
        self.act("GM", "add_condition", fighter=ben, condition="off balance", until=otter)
        self.act("Ana", "add_condition", fighter=ana, condition="soaked")
        self.act("Ana", "kit_roll", sheet=sheet, against=otter, **ATTACKS["own"])
        ask = self.act("GM", "ask_roll", seats=[ana, ben], text="Keep your footing", goal=12)["created"]
        self.act("Ben", "answer_ask", ask=ask, formula="d20+1", faces=[13])

    def _use_the_extras(self):
        """Leaves the clock running, and a contest won: a table with cups in play cannot be exported."""
        self.act("GM", "set_extras", liars_dice=True, merits=True, clock_minutes=10)
        self.act("GM", "start_liars_dice", seats=[self.seat["Ana"], self.seat["Dee"]], dice=1)
        contest = self.view()["liars_dice"]["id"]
        self.act("Ana", "bid", contest=contest, count=2, face=6)
        self.act("Dee", "call_bid", contest=contest)

    def _write_things_down(self, location):
        self.act("Cy", "say", text="Is the <sluice> still shut?")
        self.act("GM", "say", text="The otter wears a collar.", to=[self.seat["Ana"]])
        self.act("Dee", "take_back_message", message=self.act("Dee", "say", text="Wrong window")["created"])
        chart = self.act("GM", "add_handout", name="A chart of the weir", text="Ford here.\nNot here.")["created"]
        self._put_picture(f"/handouts/{chart}")
        self.act("GM", "give_handout", handout=chart, to=[self.seat["Ana"]])
        self.act("Cy", "add_journal_note", text="The third plank is rotten.", location=location)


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


def packed(group):
    return group.request("GM", "GET", "/pack").raise_for_status().content


def open_every_page(group):
    for name in group.key:
        screen = group.page(name).raise_for_status().text
        for path in (
            *re.findall(rf'data-fetch="/t/{group.code}([^"?]+)', screen),
            "/history",
            "/journal",
            "/log",
            "/recaps/1",
            "/xp.csv",
        ):
            group.page(name, path).raise_for_status()
        group.view(name)
        group.log(name)
