"""From the home page to a starter's ending, with nothing typed but the players' names."""

import re

import pytest
from playwright.sync_api import expect

from app.rules.tonight.starters import STARTERS
from app.rules.tonight.starters.casts import CASTS
from tests.support.screens import address, live, violations, within_taps

PLAYERS = ("Ana", "Ben", "Cy")


def buttons(within, name):
    return within.get_by_role("button", name=name, exact=True).locator("visible=true")


def starting(words):
    return re.compile(f"^{words}")


def tap(within, name):
    buttons(within, name).first.click()


class Evening:
    """The app rolls the dice, and nothing here depends on how they fall."""

    def __init__(self, gm):
        self.gm, self.phones = gm, []

    def move(self, page, button):
        """Tap it, and wait until every screen has what came of it."""
        before = page.locator("body").get_attribute("data-live")
        button.first.click()
        expect(page.locator("body")).not_to_have_attribute("data-live", before)
        now = int(page.locator("body").get_attribute("data-live"))
        for each in (self.gm, *self.phones):
            each.wait_for_function("now => document.body.dataset.live >= now", arg=now)

    def gm_moves(self, name, within=None):
        self.move(self.gm, buttons(within or self.gm, name))

    def read_aloud(self):
        line = self.gm.locator("#room-card [data-jot=event]").first
        expect(line).to_be_in_viewport()
        self.gm_moves(starting("Reveal"), line)
        expect(self.phones[0].locator("#pane-table")).to_contain_text(line.locator("p").inner_text())

    def answer(self, phones):
        for phone in phones:
            phone.click("#tab-home")
            self.move(phone, phone.locator(".my-ask.urgent").locator("form .primary, .ask-ways button"))

    def ask(self):
        tap(self.gm, starting("Ask for a roll: "))
        self.gm_moves("Ask", self.gm.locator("#ask"))
        self.answer(self.phones)
        self.gm_moves("Done", self.gm.locator(".ask-card"))

    def give_handout(self, name):
        tap(self.gm, "Handouts")
        self.gm_moves(f"Show everyone {name}")
        expect(self.phones[0].locator("#pane-table")).to_contain_text(name)
        expect(buttons(self.gm, f"Put down {name}")).to_be_in_viewport(ratio=1)
        self.gm_moves(f"Put down {name}")

    def fight(self, foes, attack):
        gm = self.gm
        tap(gm, f"Bring in {foes}")
        self.gm_moves("Bring in")
        self.gm_moves("Start fight")
        expect(gm.locator("#hint")).to_contain_text("how each turn goes. At the end, Overcome")
        ana = self.phones[0]
        ana.locator(".strip-text").click()
        tap(ana.locator(".fight-mine"), starting(attack))
        self.move(ana, ana.locator("#box-done"))
        for phone in self.phones:
            self.move(phone, buttons(phone, "End turn"))
        standing = gm.locator(".fight-order .fight-row:not(.down)", has=gm.get_by_title("Sheet and rolls"))
        while standing.count():
            self.gm_moves(starting("Damage"), standing.first)
        self.gm_moves(starting("Overcome"), gm.locator(".fight-card"))
        self.gm_moves("End fight")
        expect(gm.locator("#hint")).to_have_count(0)

    def battle(self):
        gm, ana = self.gm, self.phones[0]
        self.gm_moves("Start The Battle of Lantern Ford")
        for step in ("Reveal orders", "Roll chaos", "Reckon"):
            self.gm_moves(f"Next battle step: {step}")
        expect(gm.locator("#hint")).to_contain_text("join a mission")
        tap(gm, "Reserves (1)")
        self.gm_moves("Bring on The Fen Folk")
        ana.click("#tab-table")
        self.move(ana, buttons(ana, "Join"))
        tap(gm, "Ask for this mission’s roll")
        self.gm_moves("Ask", gm.locator("#ask"))
        self.answer([ana])
        expect(gm.locator(".ask-card")).to_contain_text("Standard")
        expect(gm.locator("#room-card [data-jot=event]").first).to_be_in_viewport()
        self.gm_moves("Won", gm.locator("#missions"))
        # The last Reckoning asks first, as the missions that are still open will lapse.
        gm.on("dialog", lambda question: question.accept())
        while not buttons(gm, "Winner").count():
            self.gm_moves("Same again")
            # It waits before the Reckoning only if a player could boost.
            if buttons(gm, "Next battle step: Reckon").count():
                self.gm_moves("Next battle step: Reckon")
        if buttons(gm, "Next battle step: Roll casualties").count():
            self.gm_moves("Next battle step: Roll casualties")
        self.gm_moves("Next battle step: Close the battle")
        expect(buttons(gm, "Go on to The Morning After")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("starter", "game", "foes", "attack"),
    [
        ("drowned_tower", "Hack", "Archers", "Strike"),
        ("tomb_of_swords", "Dead Running", "Rust Hounds", "Attack"),
        ("lantern_ford", "Dungeonpunk", "Scouts", "Attack"),
    ],
)
def test_a_group_plays_from_the_home_page_to_the_ending(server, screens, starter, game, foes, attack):
    gm, adventure = screens.device("laptop"), STARTERS[starter]
    evening = Evening(gm)
    gm.goto(address(server))
    for way_in in ("Play tonight", "Make the table", "Join"):
        expect(buttons(gm, way_in)).to_be_in_viewport(ratio=1)
    if game == "Hack":
        assert violations(gm) == []
    with within_taps(gm, 4):
        gm.get_by_role("radio", name=starting(adventure.title)).click()
        gm.get_by_role("radio", name=starting(game)).click()
        tap(gm, "Play tonight")
        live(gm)
        for name, hero in zip(PLAYERS, CASTS[starter], strict=False):
            phone = screens.device()
            phone.goto(gm.url.split("?")[0])
            with within_taps(phone, 2):
                phone.locator("[name=name]").fill(name)
                tap(phone, "Join")
                tap(live(phone), starting(f"Play {hero}"))
            expect(gm.locator("#log")).to_contain_text(f"{name} plays {hero}")
            evening.phones.append(phone)
        evening.gm_moves("Start the game session")

    expect(gm.locator("#hint")).to_contain_text("toss them a point")
    expect(gm.locator("#room-card").get_by_text("The plot, for you alone")).to_be_in_viewport()
    evening.gm_moves(starting("Toss to .*Ana"))
    evening.give_handout(adventure.handout.name)
    for number, room in enumerate(adventure.notes.moods):
        if number:
            evening.gm_moves(f"Go on to {room}")
        expect(phone.locator("#stage-location")).to_contain_text(room)
        evening.read_aloud()
        if number == 1:
            expect(gm.locator("#hint")).to_contain_text("something risky")
            evening.ask()
        if buttons(gm, f"Bring in {foes}").count():
            evening.fight(foes, attack)
        if room == "The Ford" and adventure.battles:
            evening.battle()
    expect(gm.locator("#hint")).to_contain_text("End game")
    evening.gm_moves(starting("Reveal"), gm.locator("#room-card [data-jot=event]").last)
    tap(gm, "End game")
    evening.gm_moves("End game session 1")
    expect(gm.locator("#hint")).to_have_count(0)
    recap = gm.get_by_role("link", name="Read the recap").first
    expect(recap).to_be_in_viewport(ratio=1)
    recap.click()
    for told in (*adventure.notes.moods, foes):
        expect(gm.locator("main")).to_contain_text(told)
