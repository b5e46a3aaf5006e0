import asyncio
import html
import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from app.play.battle.odds import work_out_odds
from app.rules.battle.pool import Pool
from tests.support.campaign import Returned, exported
from tests.support.group import pushes_until
from tests.support.server import Server
from tests.support.war import War

CASES = json.loads((Path(__file__).parents[1] / "cases" / "battle-odds.json").read_text())


@pytest.mark.parametrize(("dice", "results"), [("pool", (2, 4)), ("d20", (15, 16))])
def test_the_authors_examples_end_at_five_and_eight(server, dice, results):
    war = War(server, dice).begin().fight(results=results)
    assert war.sides("size", "TV") == [5, 8]
    assert war.sides("offence", "TV") == [0, 1]
    assert [roll["total"] for roll in war.sides("roll", "TV")] == list(results)
    assert war.battle()["phase"] == "missions"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_the_odds_are_exact_before_and_during_a_battle(server, case):
    war = War(server, case["dice"], case["troops"])
    settings = {name: case[name] for name in ("factors", "scale", "die", "target") if name in case}
    planned = war.request("GM", "POST", "/battle/odds", json={"armies": war.armies, **settings}).json()
    odds = war.begin(**settings).request("GM", "GET", "/battle/odds").json()
    assert odds == planned
    for plan, right in zip(odds["plans"], case["plans"], strict=True):
        assert plan == {name: pytest.approx(value, abs=1e-9, rel=0) for name, value in right.items()}


def test_the_odds_are_the_gms_and_need_a_fight(server):
    war = War(server)
    assert war.request("GM", "GET", "/battle/odds").json()["error"] == "no_battle"
    war.begin(("Ana", "Ben"))
    for name in ("Ana", "TV"):
        assert war.request(name, "GET", "/battle/odds").status_code == 403
        assert war.request(name, "POST", "/battle/odds", json={"armies": war.armies}).status_code == 403
        assert war.page(name, "/battle/odds").status_code == 403


def test_the_event_loop_keeps_turning_while_odds_are_worked_out():
    async def turns_taken():
        factors = {"earth": 0, "heaven": 1, "morale": 1}
        odds = asyncio.create_task(work_out_odds("ABCDEF", Pool(11, 7), (50, 50), factors))
        turns = 0
        while not odds.done():
            await asyncio.sleep(0.0001)
            turns += 1
        return turns

    assert asyncio.run(turns_taken()) > 5


def everything_seen(war, name):
    with war.socket(name) as socket:
        seen = [pushes_until(socket, 1), war.page(name).text, war.page(name, "/log").text]
    seen += [war.request(name, "GET", path).text for path in ("", "/log", "/battle/odds", "/export")]
    return "".join([*seen, war.page(name, "/battle/odds").text, war.page(name, "/history").text])


def unstamped(war, text):
    """Without what differs between any two tables: the code, the ids and the time."""
    tag = war.seat["GM"].removeprefix("s1")
    text = text.replace(war.code, "").replace(tag, "")
    return re.sub(
        r'<div class="qr".*?</div>|<time.*?</time>|\d{10}(\.\d+)?|(data-version|pattern)=".*?"', "", text, flags=re.S
    )


def test_nothing_that_others_see_depends_on_secret_orders(server):
    def seen_with(offence):
        war = War(server).begin(("Ana", "Ben"))
        seen = {}
        for name in ("GM", "Ben", "Cy", "TV", "Ana"):
            with war.socket(name) as socket:
                pushes_until(socket, 1)
                war.move("Ana", "give_orders", side=0, offence=4 - offence)
                reply = war.move("Ana", "give_orders", side=0, offence=offence)
                # Pushes may be merged, so what is compared is the last that was said of each part.
                parts = re.split(
                    r'(?=<div id="[\w-]+" class="region")|<ul id="log"|<i id', pushes_until(socket, reply["revision"])
                )
                pushed = {part[:30]: part for part in parts if 'class="region"' in part[:60]}
            seen[name] = unstamped(war, "".join(pushed.values()) + everything_seen(war, name))
        assert war.sides("offence", "Ana") == [offence, None]
        return seen

    cautious, bold = seen_with(0), seen_with(3)
    assert cautious.pop("Ana") != bold.pop("Ana")
    for name, seen in cautious.items():
        assert seen.splitlines() == bold[name].splitlines()


def test_a_double_tap_on_reckon_resolves_one_round(server):
    war = War(server).begin(factors={})
    war.move("GM", "roll_chaos", results={0: 2, 1: 1})
    here = war.here("reckon")
    with ThreadPoolExecutor(4) as taps:
        statuses = sorted(taps.map(lambda _: war.send("GM", "reckon", **here).status_code, range(4)))
    assert (statuses, war.sides("size")) == ([200, 409, 409, 409], [5, 8])


def test_a_killed_server_resumes_in_every_phase_with_the_same_orders_and_dice(database):
    steps = [
        ("Ana", "give_orders", {"side": 0, "offence": 1}),
        ("GM", "give_orders", {"side": 1, "offence": 1}),
        ("GM", "roll_chaos", {}),
        ("GM", "reckon", {}),
        ("Ben", "add_mission", {"side": 0, "factor": "earth", "text": "Take the hill"}),
        ("GM", "correct_size", {"side": 1, "size": 0}),
        ("GM", "roll_casualties", {}),
        ("GM", "close_battle", {}),
    ]
    with Server(database) as server:
        wars = [War(server).begin(("Ana", "GM")) for _ in steps]
        for last, war in enumerate(wars):
            for by, type, fields in steps[: last + 1]:
                war.move(by, type, **fields)
        before = [(war.view("Ana"), war.view("GM")) for war in wars]
        server.kill()
        server.start()
        assert [(war.view("Ana"), war.view("GM")) for war in wars] == before
        assert {war.battle()["phase"] for war in wars} == {"orders", "chaos", "missions", "casualties", "over"}
        wars[0].move("GM", "give_orders", side=1, offence=0)
        assert wars[0].sides("offence", "TV") == [1, 0]


@pytest.mark.both_databases
def test_undo_reaches_back_to_dice_that_had_passed_into_history(server):
    war = War(server).begin(factors={}, scale=5)
    war.move("GM", "roll_chaos")
    before, reckoning = war.battle(), war.move("GM", "reckon")["entry"]
    for _ in range(4):
        for type in ("next_round", "roll_chaos", "reckon"):
            war.move("GM", type)
    war.act("GM", "undo", entry=reckoning, cascade=True)
    assert war.battle() == before


def test_a_report_outlives_its_armies_and_shows_names_as_typed(server):
    war = War(server, names=("<b>Reds</b> | co", "Farmers")).begin().fight()
    report = f"/battles/{war.battle()['id']}"
    mission = war.move("Ben", "add_mission", side=0, factor="earth", text="Take *the* hill")["created"]
    war.act("GM", "resolve_mission", mission=mission, outcome="won")
    assert war.page("Ana", report).status_code == 409
    war.move("GM", "end_battle", winner=0)
    war.move("GM", "roll_casualties", side=1, result=1)
    war.move("GM", "close_battle")
    war.act("GM", "remove_army", army=war.armies[0])
    page = war.page("Ana", report).text
    markdown = html.unescape(re.search(r"<textarea id=\"report-markdown\".*?>(.*)</textarea>", page, re.S)[1])
    assert "<b>Reds" not in page
    assert r"# \<b\>Reds\</b\> \| co against Farmers" in markdown
    how = "1 offence, 0 defence. Rolled 4 successes on real dice. 4 rolled + 1 offence − 4 defence = 1"
    assert f"| Round 1 | Farmers | deals 1 | {how} | 10 → 8 |" in markdown
    assert r"| “Take \*the\* hill” |" in markdown
    assert "| Casualties | █████ 5 | █████████ 9 |" in markdown
    assert report in war.page("Ana", "/history").text
    assert war.page("Ana", "/battles/none").status_code == 404


def test_an_armys_notes_are_the_gms(server):
    war = War(server)
    war.act("GM", "edit_army", army=war.armies[0], notes="They will turn at dusk")
    assert "turn at dusk" in everything_seen(war, "GM")
    assert "turn at dusk" not in everything_seen(war, "Ana") + everything_seen(war, "TV")


@pytest.mark.parametrize("type", ["set_commander", "correct_factor", "end_battle", "remove_seat"])
def test_orders_cleared_unseen_are_not_in_an_export(server, type):
    war = War(server).begin(("Ana", "Ben"))
    war.move("Ana", "give_orders", side=0, offence=3)
    fields = {
        "set_commander": {**war.here(type), "side": 0, "seat": war.seat["Cy"]},
        "correct_factor": {**war.here(type), "factor": "heaven", "side": 0},
        "end_battle": war.here(type),
        "remove_seat": {"seat": war.seat["Ana"]},
    }
    clearing = war.act("GM", type, **fields[type])["entry"]
    file = exported(war)
    kept = [record for line in json.loads(file)["log"] for kind, _, record in line["before"] if kind == "battle_orders"]
    assert kept == [None, None]
    returned = Returned(server, file)
    assert exported(returned) == file
    if type != "remove_seat":
        returned.act("GM", "undo", entry=clearing)
        assert [side["awaited"] for side in returned.view()["battle"]["sides"]] == [True, True]
        war.act("GM", "undo", entry=clearing)
        assert war.sides("offence", "Ana") == [3, None]


def test_revealed_orders_survive_an_import_and_can_be_undone_there(server):
    war = War(server).begin(("Ana", "Ben"))
    war.move("Ana", "give_orders", side=0, offence=3)
    reveal = war.move("Ben", "give_orders", side=1, offence=1)["entry"]
    ending = war.move("GM", "end_battle")["entry"]
    returned = Returned(server, exported(war))
    for entry, phase, offence in ((ending, "chaos", [3, 1]), (reveal, "orders", [None, None])):
        returned.act("GM", "undo", entry=entry)
        battle = returned.view()["battle"]
        assert (battle["phase"], [side["offence"] for side in battle["sides"]]) == (phase, offence)


def test_the_api_gives_a_battles_facts_and_none_of_the_screens_wording(server):
    war = War(server).begin().fight()
    mission = war.move("Ben", "add_mission", side=0, factor="earth", text="Take the hill")["created"]
    battle = war.battle("TV")
    raid = {"id": mission, "side": 0, "factor": "earth", "text": "Take the hill", "volunteers": [war.seat["Ben"]]}
    assert battle["missions"] == [{**raid, "spotlight": False, "verdict": None}]
    side = battle["sides"][0]
    assert set(side.pop("roll")) == {"id", "faces", "total", "real", "boosts"}
    who = {"side": 0, "army": war.armies[0], "name": "Soldiers", "troops": 600, "commander": war.seat["GM"]}
    orders = {"strength": 4, "awaited": False, "offence": 0, "defence": 4, "dice": 6}
    company = {"armies": war.armies[:1], "advice": []}
    assert side == {**who, **orders, **company, "size": 5, "starting_size": 6, "survivors": 500}
