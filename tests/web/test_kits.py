import html
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.rules.kits.shelf import KITS
from app.views.look import Look
from app.web.layout import regions_on
from app.web.systems.kits import SYSTEM
from tests.rules.kits.party import Party
from tests.support.campaign import Returned, exported
from tests.support.group import Group
from tests.support.heroes import foe, hero
from tests.support.server import Server


def play(group, kit, **changes):
    group.act("GM", "choose_kit", kit=kit)
    made = group.act("Ana", "make_character", **hero(kit, **changes))["created"]
    return made, group.act("GM", "add_foe", **foe(kit, changes.get("name", "Troll")))["created"]


def sheets_of_every_kit(group):
    found = {}
    for kit in KITS:
        group.act("GM", "choose_kit", kit=kit)
        view = group.view()
        found[kit] = view["characters"], view["foes"]
    return found


def test_characters_survive_a_change_of_kit_a_restart_and_an_export(database):
    with Server(database) as server:
        group, made = Group(server), {}
        for kit in KITS:
            character, _ = play(group, kit)
            for counter in group.view()["characters"][0]["counters"]:
                group.act("Ana", "count", sheet=character, counter=counter, gain=-2)
            made[kit] = group.view()["characters"], group.view()["foes"]
        assert made["hack"][0][0]["counters"] == {"health": {"left": 9, "full": 11}, "magic": {"left": 6, "full": 8}}
        assert sheets_of_every_kit(group) == made
        server.stop()
        server.start()
        assert sheets_of_every_kit(group) == made
        assert sheets_of_every_kit(Returned(server, exported(group))) == made


def test_simultaneous_hits_on_one_character_all_count(group):
    character, troll = play(group, "hack", texts={"armour": ""})
    rolls = [group.act("GM", "kit_roll", sheet=troll, move="damage", faces=[face])["created"] for face in (2, 3)]
    hits = [("GM", "apply_roll", {"roll": roll, "to": character}) for roll in rolls]
    hits += [(by, "count", {"sheet": character, "gain": -1}) for by in ("Ana", "Ana", "GM", "GM")]
    with ThreadPoolExecutor(len(hits)) as pool:
        list(pool.map(lambda hit: group.act(hit[0], hit[1], **hit[2]), hits))
    assert group.view()["characters"][0]["counters"]["health"]["left"] == 2


def test_a_table_with_no_kit_shows_nothing_of_them(group):
    play(group, "hack")
    group.act("GM", "choose_kit", kit=None)
    for name in ("GM", "Ana", "TV"):
        view = group.view(name)
        assert (view["kit"], view["characters"], view["foes"]) == (None, [], [])
        but_the_log = re.sub(r'<ul id="log".*?</ul>', "", group.page(name).text, flags=re.DOTALL)
        assert not re.search("Brann|Troll|tab-character|tab-party", but_the_log)
        assert but_the_log.count("data-sheet") == (name == "GM"), "Add foes is all that is left"


def test_a_foe_is_on_no_page_but_the_gms_until_it_is_revealed(group):
    character, troll = play(group, "hack")
    pages = ["", "/log", f"/kit/move?sheet={character}&move=strike"]
    assert not any("Troll" in group.page(name, page).text for name in ("Ana", "TV") for page in pages)
    for page in ("print?", "form?", "sheet?", "move?move=damage&"):
        assert group.page("Ana", f"/kit/{page}sheet={troll}").status_code == 404
    assert group.page("Ben", f"/kit/form?sheet={character}").status_code == 403
    assert group.view("Ana")["foes"] == []
    group.act("GM", "reveal_sheet", sheet=troll)
    assert all("Troll" in group.page("Ana", page).text for page in pages)
    assert "Troll" in group.page("TV").text


@pytest.mark.parametrize("kit", KITS)
def test_every_form_opens_and_keeps_users_text_as_text(group, kit):
    name = '<i id="x">&é'
    typed = {"lists": {"skills": [{"name": name, "value": "2"}]}} if "skills" in str(hero(kit)) else {}
    _, troll = play(group, kit, name=name, **typed)
    group.act("GM", "reveal_sheet", sheet=troll)
    waiting, opened = [("GM", ""), ("Ana", ""), ("Ben", ""), ("TV", "")], set()
    while waiting:
        who, path = waiting.pop()
        page = group.page(who, path).raise_for_status().text
        assert '<i id="x"' not in page
        links = {(who, html.unescape(link)) for link in re.findall(rf'"{group.code}(/kit/[^"]+)"', page)} - opened
        opened |= links
        waiting += links
    assert {path.partition("?")[0] for _, path in opened} == {"/kit/form", "/kit/move", "/kit/sheet", "/kit/print"}


@pytest.mark.parametrize("query", ["form?sort=place", "form?numbers.str=x", "move", "move?sheet=%00", "print"])
def test_a_form_that_makes_no_sense_is_refused(group, query):
    play(group, "hack")
    assert group.page("GM", f"/kit/{query}").status_code in (404, 409, 422)


def test_the_rules_page_credits_every_kit(server):
    page = html.unescape(server.http.get("/rules").text)
    assert all(kit.credit in page and kit.leaves in page for kit in KITS.values())


@pytest.mark.parametrize("kit", KITS)
def test_a_toss_redraws_no_region_of_a_kit(kit):
    party = Party(kit)
    party.roll(next(iter(party.figure().layout.moves(party.figure().standing(party.reader)))).key)
    wrote = party.act("Ana", "toss", to=party.ben).trace.wrote | {"the log"}
    for screen, name in (("gm", "GM"), ("phone", "Ana"), ("tv", "TV")):
        for placed in (each for each in regions_on(screen).values() if each.region in SYSTEM.regions):
            look = Look(party.state, placed.seen_as(party.viewers[name]))
            placed.region.view(look)
            assert wrote.isdisjoint(look.read) and not placed.region.on_demand, placed.region.id


def test_the_printed_sheet_of_a_foe_whose_health_is_withheld_has_only_its_name(group):
    troll = group.act("GM", "add_foe", **foe("own"), revealed=True)["created"]
    assert "Club" in group.page("Ana", f"/kit/print?sheet={troll}").text
    group.act("GM", "set_fight_rules", foe_health="words")
    page = group.page("Ana", f"/kit/print?sheet={troll}").text
    assert "Troll" in page and "Club" not in page
