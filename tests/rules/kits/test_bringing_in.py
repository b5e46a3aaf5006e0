import pytest

from app.rules.kits.figures import Foe
from app.rules.kits.shelf import KITS
from app.rules.points.threats import Threat
from app.rules.scene.difficulties import difficulties_in
from app.rules.scene.locations import Location
from app.rules.scene.notes.singular import singular
from app.rules.scene.notes.stat_line import without_health
from app.rules.scene.scenario import Scenario
from app.views.kits.bringing_in import Bringing, bring_in_form, offers
from app.views.look import Look
from app.views.scene.lines import Marks
from app.views.scene.room import room
from app.views.scene.stage import revealed
from tests.rules.tabletop import Tabletop

NOTES = """# The Weir
: Rain
2 Archers, brigands [1]
+ Shooting from cover
3 Wolves [4]
30 Rats [1]
Ogre [37]
:= HP 37 (5d8+15), club (d10)
Clerk
:: Jetty
> A bell rings
:: Loft
"""


class Notes(Tabletop):
    def __init__(self, kit=None, playing=True):
        super().__init__()
        if playing:
            for seat in (self.ana, self.ben, self.cy, self.dee):
                self.act("GM", "edit_seat", seat=seat, starting_points=3)
            self.act("GM", "start_session")
        self.act("GM", "choose_kit", kit=kit)
        self.scenario = self.act("GM", "add_scenario", text=NOTES).created

    def look(self, by="GM"):
        return Look(self.state, self.viewers[by])

    def piece(self, words):
        pieces = self.reader.need(Scenario, self.scenario).script.pieces.values()
        return next(each for each in pieces if words in each.note_line.text)

    def on(self, words):
        return {"scenario": self.scenario, "line": self.piece(words).key}

    def do(self, type, words, **fields):
        return self.act("GM", type, **self.on(words), **fields)

    def error(self, type, words, **fields):
        return self.refused("GM", type, **self.on(words), **fields).error

    def line(self, words, by="GM"):
        return Marks(self.look(by), self.reader.need(Scenario, self.scenario)).line(self.piece(words))

    def tracks(self, words, by="GM"):
        return [(track.left, track.most) for track in self.line(words, by).resilience]

    def foes(self):
        return {foe.name: foe.standing(self.reader).left["health"] for foe in self.reader.all(Foe)}

    def offers(self):
        return [(each.name, each.one_more) for each in offers(self.look())]


@pytest.mark.parametrize("kit", [None, *KITS])
def test_every_kit_brings_in_every_character_and_the_line_has_their_health(kit):
    table = Notes(kit)
    for words in ("Archers", "Wolves", "Rats", "Ogre", "Clerk"):
        assert bring_in_form(table.look(), Bringing(**table.on(words))).boxes
        table.do("bring_in", words)
    foes = table.foes()
    assert [*foes] == ["Archer 1", "Archer 2", "Wolf 1", "Wolf 2", "Wolf 3", "Rats", "Ogre", "Clerk"]
    assert (foes["Rats"], foes["Ogre"]) == (30, 37)
    full = {"hack": 4, "excursion": 6, "fighting_fantasy": 5, "magic_world": 9}.get(kit, 1)
    table.do("tick_resilience", "Archers", member=1)
    assert table.tracks("Archers") == [(full, full), (full - 1, full)]
    assert table.foes()["Archer 2"] == full - 1


def test_hits_carry_over_in_proportion_and_only_once():
    table = Notes("hack")
    table.do("tick_resilience", "Wolves", member=0, hits=4)
    table.do("tick_resilience", "Wolves", member=1)
    table.do("bring_in", "Wolves")
    assert [*table.foes().values()] == [0, 12, 16]
    assert table.error("bring_in", "Wolves") == table.error("set_mob", "Wolves", mob=True) == "foes_stand"
    for member in (1, 2):
        table.do("tick_resilience", "Wolves", member=member, hits=99)
    assert table.do("tick_resilience", "Wolves", member=2) is None
    table.do("bring_in", "Wolves", count=1, numbers={"health": 5}, name="Alpha")
    assert (table.tracks("Wolves"), table.foes()["Alpha"]) == ([(5, 5)], 5)


def test_a_mob_is_one_foe_and_the_fallen_stay_behind_when_fewer_come():
    table = Notes()
    table.do("set_mob", "Wolves", mob=True)
    table.do("tick_resilience", "Wolves")
    table.do("tick_resilience", "Archers")
    table.do("bring_in", "Wolves")
    table.do("bring_in", "Archers", count=1)
    table.do("bring_in", "Rats", count=15)
    table.do("tick_resilience", "Rats", member=14)
    foes = table.foes()
    assert (foes["Wolves"], foes["Archer"], foes["Rat 14"], foes["Rat 15"]) == (3, 1, 1, 0)


def test_refusals():
    table = Notes()
    assert table.error("bring_in", "Rain") == "not_a_character"
    assert table.error("bring_in", "Archers", cost=999) == "not_enough_points"
    assert table.error("bring_in", "Archers", numbers={"health": 0}) == "illegal_choice"
    assert table.refused("GM", "bring_in", **table.on("Archers"), count=21).status == 422
    assert table.refused("Ana", "bring_in", **table.on("Archers")).status == 403
    assert table.foes() == {}
    table = Notes(playing=False)
    assert table.error("bring_in", "Archers", cost=0) == "no_session"
    table.do("bring_in", "Archers")
    assert table.error("tick_resilience", "Archers", member=2) == "no_resilience"


def test_a_threat_is_paid_reinforced_and_offered_but_never_overcome_by_itself():
    table = Notes()
    [before] = table.points("GM")
    assert bring_in_form(table.look(), Bringing(**table.on("Archers"))).cost == 1
    table.do("bring_in", "Archers", cost=2)
    threat = table.reader.newest(Threat).id
    assert (table.points("GM"), table.offers()) == ([before - 2], [])
    assert table.refused("GM", "bring_one_more", threat=threat).error == "not_reinforced"
    for wanted in (False, True):
        table.act("GM", "reinforce_threat", threat=threat)
        assert table.offers() == [("Archers", "Archer")]
        table.act("GM", "bring_one_more", threat=threat, wanted=wanted)
    assert [*table.foes()] == ["Archer 1", "Archer 2", "Archer 3"]
    for member in range(3):
        assert table.offers() == []
        table.do("tick_resilience", "Archers", member=member)
    assert (table.offers(), table.points("Ana"), offers(table.look("Ana"))) == ([("Archers", "")], [3], ())
    table.act("GM", "overcome_threat", threat=threat)
    assert (table.offers(), table.points("Ana")) == ([], [4])


def test_the_link_outlasts_an_edit_a_removal_and_a_change_of_kit_and_is_undone_whole():
    table = Notes("hack")
    first = table.do("bring_in", "Archers", cost=1).created
    brought = table.entry
    table.act("GM", "count", sheet=first, gain=-1)
    table.act("GM", "edit_scenario", scenario=table.scenario, text=NOTES.replace("2 Archers,", "3 Old Archers,"))
    assert table.tracks("Archers") == [(3, 4), (4, 4)]
    table.act("GM", "remove_sheet", sheet=first)
    assert table.tracks("Archers") == [(0, 4), (4, 4)]
    assert table.error("tick_resilience", "Archers", hits=-1) == "foe_removed"
    table.act("GM", "choose_kit", kit=None)
    assert table.tracks("Archers") == [(1, 1)] * 3
    table.act("GM", "undo", entry=brought, cascade=True)
    assert (table.foes(), table.reader.all(Threat), table.tracks("Archers")) == ({}, [], [(1, 1)] * 2)


def test_one_hit_is_undone_without_the_next():
    table = Notes("hack")
    table.do("bring_in", "Archers")
    table.do("tick_resilience", "Archers")
    first = table.entry
    table.do("tick_resilience", "Archers", hits=2)
    table.act("GM", "undo", entry=first)
    assert table.tracks("Archers")[0] == (2, 4)


@pytest.mark.parametrize(("setting", "word"), [("words", "hurt"), ("hidden", "standing")])
def test_no_revealed_line_gives_health_that_is_withheld(setting, word):
    table = Notes()
    table.act("GM", "set_fight_rules", foe_health=setting)
    for words in ("Ogre", "HP"):
        table.do("reveal_line", words)
    table.do("tick_resilience", "Ogre", hits=4)
    table.do("bring_in", "Ogre")
    table.do("tick_resilience", "Ogre", hits=2)
    for formula in ("d10", "5d8+15"):
        table.do("roll_line", "HP", formula=formula, faces=[1] * (1 if formula == "d10" else 5))
    [card] = revealed(table.look("Ana"))
    assert (card.line.resilience, card.line.foes) == ((), (("Ogre", None, word),))
    assert card.details[0].text == "HP ? (?), club (d10)"
    assert [each for each in table.log("Ana") if any(figure in each for figure in ("37", "33", "31", "5d8"))] == []
    assert table.tracks("Ogre") == [(31, 37)]


def test_hidden_foes_change_nothing_that_players_see_but_a_nameless_threat():
    table = Notes("hack")
    table.do("reveal_line", "Archers")
    seen, said = revealed(table.look("Ana")), table.log("Ana")
    table.do("bring_in", "Archers", revealed=False, cost=2)
    table.do("tick_resilience", "Archers")
    assert revealed(table.look("Ana")) == seen
    assert table.log("Ana") == [*said, "A threat appears: Trouble, for 2"]


def test_play_has_the_room_that_the_party_is_in_and_leads_to_the_next():
    table = Notes()
    assert room(table.look("Ana")) is None
    for name, last in (("Jetty", "Clerk"), ("Loft", "A bell rings")):
        here = room(table.look())
        assert (here.next[1], here.lines[-1].line.text) == (name, last)
        table.act("GM", "enter_location", location=here.next[0])
    assert room(table.look()).next is None
    assert all(place.entered for place in table.reader.all(Location))


def test_one_of_a_group():
    ones = "Archer,Goose,Harpy,Zombie,Thief,Witch,Man-at-arms,Guard of the Keys,Axe,Lizardman,Sheep,Boss,ORC"
    many = "Archers,Geese,Harpies,Zombies,Thieves,Witches,Men-at-arms,Guards of the Keys,Axes,Lizardmen,Sheep,Boss,ORCS"
    assert [singular(each) for each in many.split(",")] == ones.split(",")


def test_health_is_struck_from_a_stat_line_however_it_is_written():
    written = ["6 HP, 1 Armor", "AC 12 HP 7", "hp: 9/9", "Hit Points 7 (2d6)", "SKILL 7 STAMINA 8", "HP 2d8, bite (d6)"]
    struck = ["? HP, 1 Armor", "AC ? HP ?", "hp: ?/?", "Hit Points ? (?)", "SKILL ? STAMINA ?", "HP ?, bite (d6)"]
    assert [without_health(each) for each in written] == struck


def test_a_difficulty_takes_the_name_of_its_test_and_no_more_of_the_line():
    line = "A DC 12 Wisdom (Perception) check finds the key. Dexterity save, DC15. DC 9 to see the ghost. ADC 4"
    found = [(each.goal, each.test) for each in difficulties_in(line)]
    assert found == [(12, "Wisdom (Perception) check"), (15, "Dexterity save"), (9, "")]
