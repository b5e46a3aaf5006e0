"""Every form that the demo's screens have keeps what was entered while the table changes, or says why not.

The forms are found on the page, so a new screen is held to this without being listed here.
"""

from collections import Counter
from itertools import count
from pathlib import Path

import httpx
import pytest

from tests.support.group import Group
from tests.support.heroes import foe
from tests.support.screens import caught_up
from tests.support.server import PLAIN_HTTP

WALKER = Path(__file__).with_name("every_form.js").read_text(encoding="utf-8")


class RestlessDemo(Group):
    """The demo table, where the GM's other laptop keeps adding, removing and saving things."""

    def __init__(self, server, at_war):
        self.server = server
        with httpx.Client(base_url=server.url, timeout=60, **PLAIN_HTTP) as browser:
            browser.post("/demo")
            held = {tuple(name.split("_")[1:]): key for name, key in browser.cookies.items()}
        self.code = next(iter(held))[0]
        self.seat, self.key = {"TV": "tv"}, {"TV": held[self.code, "tv"]}
        for seat in self.view("TV")["seats"]:
            self.seat[seat["name"]], self.key[seat["name"]] = seat["id"], held[self.code, seat["id"]]
        self.at_war, self.turns = at_war, count(1)
        self.armies = [self.make("add_army", name=name, troops=900) for name in ("North", "South")]
        if at_war:
            commanders = [self.seat["Ana"], self.seat["GM"]]
            factors = {"earth": 0, "morale": 0, "weapons": 1}
            self.battle = self.make("start_battle", armies=self.armies, commanders=commanders, factors=factors)
        else:
            self.gm("choose_kit", kit=None)
            self.gm("add_foe", **foe("own", "Archer"), revealed=True)
        self.spares = [self.add_spares(), self.add_spares()]

    def gm(self, type, /, **fields):
        return self.act("GM", type, **fields)

    def make(self, type, /, **fields):
        return self.gm(type, **fields)["created"]

    def add_spares(self):
        """Gives the moves that remove them again."""
        name = f"Spare {next(self.turns)}"
        removals = [
            ("remove_seat", {"seat": self.make("add_seat", name=name)}),
            ("remove_army", {"army": self.make("add_army", name=name, troops=100)}),
            ("withdraw_threat", {"threat": self.make("play_threat", name=name, cost=0)}),
        ]
        if self.at_war:
            sheet = self.make("add_foe", **foe("hack", name))
            self.gm("reveal_sheet", sheet=sheet)
            removals.append(("remove_sheet", {"sheet": sheet}))
        return removals

    def change_lists(self):
        """The older spares go, which moves the newer ones up each list, and more come."""
        for type, fields in self.spares.pop(0):
            self.gm(type, **fields)
        self.spares.append(self.add_spares())

    def save_boxes(self):
        turn, view = next(self.turns), self.view()
        self.gm("edit_table", name=f"Table {turn}")
        self.gm("set_house_rules", xp_per_point=turn)
        self.gm("edit_seat", seat=self.seat["Ana"], name=f"Ana {turn}", starting_points=turn)
        self.gm("edit_army", army=self.armies[0], name=f"North {turn}")
        self.gm("edit_location", location=view["locations"][0]["id"], concept=f"Concept {turn}")
        if self.at_war:
            self.gm("correct_size", battle=self.battle, side=0, size=5 + turn % 40)
            wren, smuggler = view["characters"][0], view["foes"][0]
            self.gm("edit_sheet", sheet=wren["id"], numbers={"str": 3 + turn % 90}, texts={"notes": f"Note {turn}"})
            self.gm("edit_sheet", sheet=smuggler["id"], numbers={"health": turn})


def disturb(table, page, *, save=True):
    """Gives what became of each field that is in use."""
    page.evaluate("walker.remember()")
    table.change_lists()
    if save:
        table.save_boxes()
    caught_up(table, page)
    return page.evaluate("walker.outcomes()")


@pytest.mark.parametrize("at_war", [False, True], ids=["with no kit", "with a kit and a battle"])
@pytest.mark.parametrize("name", ["GM", "Ana"])
def test_what_was_entered_stays_or_the_person_is_told(server, screens, name, at_war):
    table = RestlessDemo(server, at_war)
    page = screens.open(table, name)
    page.evaluate(WALKER + ";0")
    page.evaluate("walker.showEverything()")
    outcomes = disturb(table, page, save=False)
    page.evaluate("walker.fill()")
    outcomes += disturb(table, page)
    page.evaluate("walker.closeDialogs()")
    while page.evaluate("walker.openNextFilledDialog()"):
        page.evaluate("walker.fill()")
        outcomes += disturb(table, page)
        page.evaluate("walker.closeDialogs()")

    faults = [f"{field}: {outcome}" for field, outcome in outcomes if outcome.startswith("FAULT")]
    assert not faults, "\n".join(faults)
    met = Counter(outcome for _, outcome in outcomes)
    assert met["stayed"] >= 10
    assert met["told of a save"]
    assert met["told to choose"] or name != "GM"
