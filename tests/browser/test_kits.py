"""A player makes a character in each kit, and plays it on a phone."""

import re

from playwright.sync_api import expect

from tests.support.heroes import foe
from tests.support.screens import caught_up, violations


class Sheet:
    """Ana's phone, on its Character tab."""

    def __init__(self, screens, group, kit):
        self.group, self.kit = group, kit
        self.page = screens.open(group, "Ana")
        expect(self.page.locator("#tab-character")).to_have_count(0)
        group.act("GM", "choose_kit", kit=kit)
        self.page.click("#tab-character")
        self.dialog = self.page.locator("#sheet-dialog")
        self.landed = self.page.locator("#kit-my-roll")

    def button(self, name):
        return self.page.locator("#pane-character").get_by_role("button", name=re.compile(f"^{name}")).first

    def begin(self):
        self.button("Make a character").click()
        self.fill({"Name": "Brann"})

    def choose(self, *names):
        for name in names:
            self.dialog.get_by_label(name).first.check()

    def fill(self, boxes):
        for label, text in boxes.items():
            self.dialog.get_by_label(label, exact=True).first.fill(str(text))

    def finish(self):
        assert violations(self.page) == []
        self.submit("Done")
        expect(self.page.locator("#kit-vitals h2")).to_have_text("Brann")
        self.id = self.group.view()["characters"][0]["id"]
        self.foe = self.group.act("GM", "add_foe", **foe(self.kit))["created"]
        self.group.act("GM", "reveal_sheet", sheet=self.foe)
        caught_up(self.group, self.page)

    def submit(self, name="Roll"):
        self.dialog.get_by_role("button", name=name, exact=True).click()
        expect(self.dialog).to_be_hidden()

    def tap(self, name, odds):
        """One tap rolls it, and its button had the odds."""
        expect(self.button(name)).to_contain_text(odds)
        self.button(name).click()
        expect(self.landed.locator(".die-face").first).to_be_visible()

    def throw(self, opener, faces):
        self.button(opener).click()
        self.fill({"Real dice": faces})
        self.submit()

    def boost_to_a_success(self):
        expect(self.landed).to_contain_text("Failed")
        self.landed.get_by_role("button", name=re.compile("^Boost")).first.click()
        expect(self.landed).to_contain_text("Made it")

    def counter(self, shows, key="health"):
        expect(self.page.locator(f"#kit-vitals .gauge.{key} > p")).to_contain_text(shows)

    def take_a_hit(self, move, faces):
        roll = self.group.act("GM", "kit_roll", sheet=self.foe, move=move, faces=faces)["created"]
        self.group.act("GM", "apply_roll", roll=roll, to=self.id)

    def looks_right(self):
        caught_up(self.group, self.page)
        pane = self.page.locator("#pane-character")
        assert pane.evaluate("pane => (pane.scrollTop = 0, pane.scrollWidth <= pane.clientWidth)")
        assert violations(self.page) == []


def test_hack(screens, group):
    sheet = Sheet(screens, group, "hack")
    sheet.begin()
    sheet.choose("Caster", "Heal", "Blast", "Curse", "Leather")
    expect(sheet.dialog.get_by_label("Enchant")).to_be_disabled()
    sheet.fill({"STR": 12, "END": 9, "POW": 8})
    sheet.finish()
    sheet.tap("STR", "60%")
    sheet.throw("Options: Strike", 11)
    sheet.boost_to_a_success()
    sheet.button("Roll damage").click()
    sheet.button("Deal").click()
    expect(sheet.page.locator("#kit-met")).not_to_contain_text("9/9")
    sheet.take_a_hit("damage", [6])
    sheet.counter("6/11")
    sheet.button("Heal").click()
    sheet.fill({"MP to burn": 9})
    expect(sheet.dialog).to_contain_text("That takes 9 MP, and Brann has 8")
    sheet.fill({"MP to burn": 2, "Real dice": "1 2"})
    expect(sheet.dialog).to_contain_text("4 on average")
    assert violations(sheet.page) == []
    sheet.submit()
    sheet.button("Heal 3").click()
    sheet.counter("9/11")
    sheet.counter("6/8", "magic")
    sheet.looks_right()


def test_excursion(screens, group):
    sheet = Sheet(screens, group, "excursion")
    sheet.begin()
    sheet.fill({"Type": "Smuggler", **{f"Strengths {number}": f"Knack {number}" for number in range(1, 7)}})
    sheet.finish()
    group.act("GM", "call_roll", sheet=sheet.id, move="weak")
    sheet.tap("Weak", "Called · 27.8%")
    sheet.throw("Options: Balanced", "2 4")
    sheet.boost_to_a_success()
    sheet.take_a_hit("solid", [5])
    sheet.throw("Options: First aid", 2)
    sheet.button("Heal 2").click()
    sheet.button("Short rest").click()
    sheet.counter("8/10")
    expect(sheet.page.locator("#kit-moves")).to_contain_text("Knack 6")
    sheet.looks_right()


def test_dead_running(screens, group):
    sheet = Sheet(screens, group, "dead_running")

    def die(trait, size):
        return sheet.dialog.get_by_role("group", name=trait).get_by_label(size)

    sheet.begin()
    expect(die("Insight", "d12")).to_be_disabled()
    die("Intelligence", "d10").check()
    die("Insight", "d10").check()
    expect(die("Strength", "d8")).to_be_disabled()
    sheet.choose("A Null")
    expect(sheet.dialog).to_contain_text("3 raises left")
    expect(sheet.dialog).to_contain_text("“d10” does not go with your other choices")
    expect(sheet.dialog).not_to_contain_text("Talent")
    die("Strength", "d12").check()
    die("Charisma", "d8").check()
    sheet.finish()
    sheet.tap("Strength", "d12")
    sheet.button("Boost").click()
    expect(sheet.landed).to_contain_text("+1 boosted by Ana")
    sheet.looks_right()


def test_fighting_fantasy(screens, group):
    sheet = Sheet(screens, group, "fighting_fantasy")
    sheet.begin()
    sheet.fill({"SKILL": 7, "STAMINA": 16, "LUCK": 9, "Weapons 1": "Sword", "Weapons 1: Row": "1 [2] [4] 4"})
    expect(sheet.dialog.locator(".reading", has_text="1,2,2,3,3,3,4")).to_be_visible()
    sheet.finish()
    sheet.tap("LUCK", "83.3%")
    sheet.button("Options: Fight").click()
    sheet.fill({"Real dice": "3 3", "Their real dice": "3 4"})
    sheet.submit()
    expect(sheet.landed).to_contain_text("Ties with Troll")
    sheet.button("Boost").click()
    sheet.button("Roll damage").click()
    sheet.button(r"\d to Troll, less armour").click()
    expect(sheet.page.locator("#toast")).to_contain_text("for Armour")
    sheet.take_a_hit("weapon:Club", [6])
    sheet.button("Regain 1 STAMINA").click()
    sheet.counter("13/16")
    sheet.looks_right()


def test_magic_world(screens, group):
    sheet = Sheet(screens, group, "magic_world")
    sheet.begin()
    sheet.fill({"STR": 12, "CON": 13, "DEX": 14, "Hit points": 13})
    sheet.choose("Warrior")
    sheet.fill({"Weapons 1": "Axe", "Weapons 2": "Bow", "Weapons 3": "Spear"})
    sheet.finish()
    sheet.tap("Axe", "65%")
    sheet.throw("Options: Bow", 75)
    sheet.boost_to_a_success()
    sheet.take_a_hit("damage", [4])
    sheet.button("Regain 1 HP").click()
    sheet.counter("10/13")
    sheet.looks_right()


def test_tiny_dungeon(screens, group):
    sheet = Sheet(screens, group, "tiny_dungeon")
    sheet.begin()
    sheet.fill({"Hit points": 6, "Traits 1": "Sneaky"})
    sheet.finish()
    sheet.tap("Advantage", "70.4%")
    sheet.button("Boost").click()
    expect(sheet.landed.locator(".die-face")).to_have_count(4)
    sheet.take_a_hit("attack", [6, 6])
    sheet.counter("5/6")
    sheet.button("Regain 1 HP").click()
    sheet.counter("6/6")
    sheet.looks_right()


def test_dungeonpunk(screens, group):
    sheet = Sheet(screens, group, "dungeonpunk")
    sheet.begin()
    sheet.fill({"Class": "Thief", "Description": "Owes everyone"})
    sheet.finish()
    sheet.tap("Contest", "47.5%")
    expect(sheet.button("Boost")).to_have_count(0)
    sheet.button("Lose 1 Destiny").click()
    sheet.counter("4/5", "destiny")
    sheet.looks_right()


def test_dynamic_d6(screens, group):
    sheet = Sheet(screens, group, "dynamic_d6")
    sheet.begin()
    sheet.fill({"Fire": 1, "Water": 2, "Air": 4, "Earth": 1, "Skills 1": "Melee", "Skills 1: Rating": 2})
    sheet.fill({"Chains 1": "Rush", "Chains 1: Moves": "Dash, Leap, Strike"})
    sheet.finish()
    sheet.tap("Water", "75%")
    sheet.button("Boost").click()
    expect(sheet.landed.locator(".die-face")).to_have_count(3)
    sheet.button("Options: Fire").click()
    sheet.choose("Melee", "Rush")
    sheet.fill({"From Air (4)": 2, "Real dice": "4 1 6"})
    expect(sheet.dialog).to_contain_text("87.5%")
    sheet.submit()
    expect(sheet.button("Apply")).to_contain_text("Dash and Leap, but not Strike")
    expect(sheet.button("Air")).to_contain_text("Air 2")
    sheet.looks_right()
    sheet.button("End turn").click()
    expect(sheet.button("Air")).to_contain_text("Air 4")


def test_a_half_made_character_outlasts_a_reconnection_and_can_be_edited_and_printed(screens, group):
    sheet = Sheet(screens, group, "tiny_dungeon")
    sheet.begin()
    sheet.fill({"Hit points": 6, "Traits 1": "Sneaky"})
    group.server.stop()
    group.server.start()
    group.act("GM", "toss", to=group.seat["Ana"])
    caught_up(group, sheet.page)
    sheet.finish()
    sheet.button("Edit Brann").click()
    sheet.fill({"Hit points": 8})
    sheet.submit("Save")
    sheet.counter("8/8")
    sheet.page.get_by_role("link", name="Print Brann").click()
    expect(sheet.page.locator(".paper")).to_contain_text("Sneaky")
    expect(sheet.page.locator(".paper-counter i")).to_have_count(8)
    assert violations(sheet.page) == []
