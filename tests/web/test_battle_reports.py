import html
import random
import re
from pathlib import Path

import pytest

from tests.support.campaign import Returned, exported, whole_log
from tests.support.war import War


class Report:
    """A report as a player reads it. `rows` are the Markdown's, which must be the page's too."""

    def __init__(self, group, battle=None):
        self.page = group.page("Ana", f"/battles/{battle or group.battle()['id']}").raise_for_status().text
        self.markdown = html.unescape(re.search(r'id="report-markdown".*?>(.*)</textarea>', self.page, re.S)[1])
        self.rows = self.table("The course of the battle")
        shown = re.search(r'class="card course">.*?</thead>(.*?)</table>', self.page, re.S)[1]
        shown, at = html.unescape(re.sub(r"<.*?>", "", shown)), 0
        for _, name, text, how, size in self.rows:
            for cell in (name, text, size, how):
                at = shown.index(cell, at)

    def table(self, title):
        lines = self.markdown.split(f"## {title}\n\n")[1].split("\n\n")[0].splitlines()[2:]
        return [[re.sub(r"\\(.)", r"\1", cell.strip()) for cell in line.split("|")[1:-1]] for line in lines]

    def sizes(self, side):
        """As the Markdown's bars give them. The chart must have drawn the same."""
        sizes = [int(row[1 + side].split()[-1]) for row in self.table("Size by round")]
        top = int(re.findall(r'class="up".*?>(\d+)<', self.page)[-1])
        points = re.findall(r'<polyline points="(.*?)"', self.page)[side].split()
        assert [round(top * (1 - float(point.split(",")[1]) / 100)) for point in points] == sizes
        return sizes

    def titles(self):
        return re.findall(r'<th scope="rowgroup".*?>(.*?)</th>', self.page)


def close(war, **results):
    war.move("GM", "end_battle", winner=0)
    war.move("GM", "close_battle", **results)
    return Report(war)


def chaos(war, *results):
    war.move("GM", "roll_chaos", results=dict(enumerate(results)))
    war.move("GM", "reckon")


def test_corrections_are_shown_and_a_recovery_is_drawn_as_one(server):
    war = War(server, troops=(1000, 1000)).begin(factors={}, scale=2)
    chaos(war, 0, 2)
    war.move("GM", "correct_size", side=0, size=12)
    war.move("GM", "next_round")
    chaos(war, 0, 3)
    war.move("GM", "correct_size", side=0, size=4)
    report = close(war, results={0: 3})
    assert report.titles() == ["Start", "Round 1", "Correction", "Round 2", "Correction", "Casualties"]
    assert report.sizes(0) == [20, 18, 12, 9, 4, 7]
    assert ["Correction", "Soldiers", "the GM took away 6", "", "18 → 12"] in report.rows
    assert "scale 2" in report.markdown


def test_a_correction_upward_leaves_the_opening_size_alone(server):
    war = War(server, troops=(1000, 1000)).begin(factors={})
    chaos(war, 0, 2)
    war.move("GM", "correct_size", side=0, size=14)
    report = close(war)
    assert "<dt>Began with</dt><dd>Size 10;" in report.page
    assert report.sizes(0) == [10, 8, 14, 14]
    assert report.table("Armies")[0] == ["Soldiers", "Soldiers", "1,000", "1,000"]


def test_a_round_that_was_broken_off_keeps_its_orders_dice_and_boost(server):
    war = War(server, "d20")
    war.start()
    war.begin().fight(results=(15, 16)).move("GM", "next_round")
    war.move("GM", "give_both_orders", offence=[3, 1])
    war.move("GM", "roll_chaos", side=0, result=9)
    war.act("Ana", "boost", roll=war.sides("roll")[0]["id"])
    report = close(war)
    assert report.titles() == ["Start", "Round 1", "Round 2, broken off", "Casualties"]
    assert [row[3] for row in report.rows if "broken off" in row[0]] == [
        "3 offence, 1 defence. Rolled 11 (9 +2) on real dice, with 1 boost",
        "1 offence, 0 defence. No roll",
    ]
    assert report.sizes(0) == [6, 5, 5]


def test_orders_never_revealed_and_lines_undone_are_left_out(server):
    war = War(server).begin(("Ana", "Ben"))
    war.act("GM", "undo", entry=war.move("GM", "correct_size", side=0, size=2)["entry"])
    war.move("Ana", "give_orders", side=0, offence=3)
    report = close(war)
    assert report.titles() == ["Start", "Round 1, broken off", "Casualties"]
    assert "offence" not in report.page


def test_missions_and_factors_come_in_their_place(server):
    war = War(server)
    war.begin(factors={"heaven": 0, "morale": 1}, suppliers={"heaven": war.seat["Ben"]}).fight(offence=(0, 0))
    mission = war.move("Ben", "add_mission", side=0, factor="earth", text="Take the hill")["created"]
    war.act("GM", "resolve_mission", mission=mission, outcome="lost")
    war.move("GM", "correct_factor", factor="heaven", side=1)
    war.move("Ben", "add_mission", side=0, factor="earth", text="Try again")
    assert [(row[0], *row[2:4]) for row in close(war).rows[4:-2]] == [
        ("Given up for a mission", "Heaven becomes neutral", ""),
        ("Mission lost", "“Take the hill”", "To win Earth for Soldiers, by Ben. Earth goes to Farmers"),
        ("Correction", "Heaven goes to Farmers", ""),
        ("Mission lapsed", "“Try again”", "To win Earth for Soldiers, by Ben"),
    ]


def test_a_battle_stored_by_the_first_release_is_told_in_full(server):
    table = Returned(server, (Path(__file__).parents[1] / "fixtures" / "0.1.0.export.json").read_bytes())
    report = Report(table.let_everyone_in(), "b51ghsd")
    assert report.titles() == ["Start", "Round 1", "Mission won", "Round 2", "Round 3", "Casualties"]
    assert sizes_worked_out(report) == [5, 4]


def test_a_reserve_arrives_in_its_place_and_one_left_waiting_is_never_named(server):
    war = War(server)
    riders, unused = (
        war.act("GM", "add_army", name=name, troops=400, secret=True)["created"] for name in ("Riders", "Wyverns")
    )
    war.start()
    war.begin(factors={}, reserves=[[riders], [unused]])
    chaos(war, 0, 2)
    war.move("GM", "bring_reserve", side=0, army=riders)
    war.move("GM", "next_round")
    chaos(war, 0, 4)
    report = close(war, results={0: 3})
    assert report.titles() == ["Start", "Round 1", "Reserve", "Round 2", "Casualties"]
    assert report.sizes(0) == [6, 4, 8, 4, 7]
    assert report.rows[0][2] == "600 strong"
    armies = [(name, troops, survivors) for name, _, troops, survivors in report.table("Armies")]
    assert armies == [("Soldiers", "600", "400"), ("Riders (reserve)", "400", "300"), ("Farmers", "1,000", "1,000")]
    recap = war.page("Ana", "/recaps/1").text
    assert "Riders (400 strong) joined Soldiers" in recap
    assert "400 of 600 remain of Soldiers, 300 of 400 remain of Riders" in recap
    assert "Wyverns" not in report.page + recap


def figure(pattern, text):
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def sizes_worked_out(report):
    """Does the report's sums from its words alone, and checks each Size that it shows."""
    names = [row[1] for row in report.rows[:2]]
    sizes = [int(row[4]) for row in report.rows[:2]]
    for title, name, text, _, shown in report.rows[2:]:
        if not shown:
            continue
        side = names.index(name)
        change = figure(r"add(?:s|ed) (\d+)", text) + figure(r"(\d+) recovered", text)
        change -= figure(r"took away (\d+)", text) + figure(r"(\d+) more lost", text) + figure(r"Size −(\d+)", text)
        if title.startswith("Round"):
            (enemy,) = (row[2] for row in report.rows if row[:2] == [title, names[1 - side]])
            change -= figure(r"deals (\d+)", enemy)
        size = max(0, sizes[side] + change)
        assert shown == f"{sizes[side]} → {size}", report.markdown
        sizes[side] = size
    assert [report.sizes(side)[-1] for side in (0, 1)] == sizes
    return sizes


def play_untidily(war, chance, reserves):
    """Until the battle is closed. Moves that the rules refuse are part of the untidiness."""
    entries, real = [], (1, 20) if war.battle()["dice"] == "d20" else (0, 4)
    for step in range(200):
        battle = war.battle()
        if battle["phase"] == "over":
            return
        here, side = {"battle": battle["id"]}, chance.randrange(2)
        now = {**here, "round": battle["round"]}
        results = {each: chance.randint(*real) for each in (0, 1)}
        offence = [chance.randint(0, each["strength"]) for each in battle["sides"]]
        onward = {
            "orders": ("give_both_orders", {**now, "offence": offence}),
            "chaos": ("reckon", now) if battle["sides"][0]["roll"] else ("roll_chaos", {**now, "results": results}),
            "missions": ("next_round", now),
            "casualties": ("close_battle", {**here, "results": {side: results[side]} if step % 4 else {}}),
        }
        moves = [
            onward[battle["phase"]],
            ("correct_size", {**here, "side": side, "size": chance.randrange(26)}),
            ("undo", {"entry": chance.choice(entries[-3:] or ["none"]), "cascade": True}),
            ("bring_reserve", {**here, "side": side, "army": chance.choice(reserves)}),
            ("end_battle", {**here, "winner": side}),
        ]
        weights = [12, 2, 2, 12 * (battle["phase"] == "missions"), 6 * (step > 25)]
        type, fields = chance.choices(moves, weights)[0]
        reply = war.send("GM", type, **fields)
        assert reply.status_code < 500
        if reply.is_success and type != "undo":
            entries.append(reply.json()["entry"])
    raise AssertionError("The battle never closed")


@pytest.mark.parametrize(("seed", "dice"), [(1, "pool"), (2, "d20"), (3, "pool"), (4, "d20")])
def test_each_reports_sizes_follow_from_its_own_rows(server, seed, dice):
    chance, war, reports = random.Random(seed), War(server, dice), {}
    for _ in range(2):
        armies = [
            war.act("GM", "add_army", name=f"Army {len(reports)}{letter}", troops=chance.randint(300, 1000))["created"]
            for letter in "ABCDE"
        ]
        war.begin(armies=armies[:2], allies=[[armies[2]], []], scale=2)
        opening = war.sides("size")
        play_untidily(war, chance, armies[3:])
        report = reports[war.battle()["id"]] = Report(war)
        assert [report.sizes(side)[0] for side in (0, 1)] == opening
        sizes_worked_out(report)
        left = {army["name"]: army["troops"] for army in war.view()["armies"]}
        for name, _, _, survivors in report.table("Armies"):
            assert survivors == f"{left[name.removesuffix(' (reserve)')]:,}"
    standing = [line.split()[1] for line in whole_log(war, "GM") if not line.endswith("undone")]
    titles = [title for report in reports.values() for title in report.titles()]
    assert titles.count("Reserve") == standing.count("bring_reserve") > 0
    assert sum(bool(re.fullmatch(r"Round \d+", title)) for title in titles) == standing.count("reckon")
    assert "Correction" in titles
    assert "undo" in standing
    returned = Returned(server, exported(war)).let_everyone_in()
    assert [Report(returned, id).markdown for id in reports] == [report.markdown for report in reports.values()]


def test_a_missions_rolls_are_told_unless_they_were_private(server):
    war = War(server, "d20")
    war.start()
    war.begin().fight()
    mission = war.move("Ben", "add_mission", side=0, factor="earth", text="Take the hill")["created"]
    for private, face in ((True, 3), (False, 14)):
        asked = {"seats": [war.seat["Ben"]], "text": "Climb", "against_formula": "d20", "against_faces": [12]}
        ask = war.act("GM", "ask_roll", **asked, mission=mission, private=private)["created"]
        war.act("Ben", "answer_ask", ask=ask, formula="d20", faces=[face])
    war.act("GM", "resolve_mission", mission=mission, outcome="won")
    (told,) = (row[3] for row in close(war).rows if row[0] == "Mission won")
    assert re.findall(r"Ben rolled[^.]*", told) == ["Ben rolled 14 against the GM’s 12"]


def test_rounds_played_in_one_move_are_rounds_like_any_other(server):
    war = War(server).begin(scale=5).fight()
    for round in (2, 3):
        war.act("GM", "same_again", battle=war.battle()["id"], round=round)
    sizes = war.sides("size")
    report = close(war)
    assert report.titles() == ["Start", "Round 1", "Round 2", "Round 3", "Casualties"]
    assert sizes_worked_out(report) == sizes
