import asyncio
import csv
import html
import io
import json
import re
from collections import Counter
from urllib.parse import unquote

import pytest
from fastapi import Request

from app.rules.refusal import Malformed
from app.web.hanging_up import unless_hung_up
from tests.support.campaign import Returned, exported
from tests.support.group import Group
from tests.support.long_tables import many_tosses


@pytest.fixture
def played(group):
    seat = group.seat
    group.act("Ana", "toss", to=seat["Ben"], reason="=1+1")
    toss = group.act("Cy", "toss", to=seat["Ben"])["entry"]
    group.act("Cy", "set_reason", entry=toss, reason="The *best* | [pie](x)")
    group.act("GM", "undo", entry=group.act("Dee", "toss", to=seat["Ana"], reason="A slip")["entry"])
    group.act("GM", "overcome_threat", threat=group.act("GM", "play_threat", name="Wolves", cost=6)["created"])
    for text, price in (("A chute", 1), ("A dragon", 7)):
        twist = group.act("Dee", "propose_twist", text=text, price=price)["created"]
        group.act("Dee", "pledge", twist=twist, points=1)
        group.send("GM", "approve_twist", twist=twist)
    compel = group.act("GM", "offer_compel", to=[seat["Ana"]], points=2, text="Betray them", private=True)["created"]
    group.act("Ana", "answer_compel", compel=compel, accept=True)
    armies = [group.act("GM", "add_army", name=name, troops=100)["created"] for name in ("Reds", "Blues")]
    battle = group.act("GM", "start_battle", armies=armies, factors={})["created"]
    group.act("GM", "end_battle", battle=battle, winner=0)
    group.act("GM", "close_battle", battle=battle)
    group.act("GM", "end_session")
    return group


def rows(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def test_the_recap_tells_the_evening_without_slips_or_secrets(played):
    page = played.page("GM", "/recaps/1").text
    markdown = html.unescape(re.search(r'<textarea id="markdown".*?>(.*?)</textarea>', page, re.DOTALL)[1])
    assert "- Cy tossed 1 to Ben: “The \\*best\\* \\| \\[pie\\](x)”\n" in markdown
    assert "| Ana | 3 | 0 | -1 | 1 | 0 | 2 | 5 | 5 |\n" in markdown
    assert "| Dee | 3 | 0 | 0 | 1 | -1 | 0 | 3 | 3 |\n" in markdown
    assert all(told in markdown for told in ("A chute", "overcame Wolves", "## Battles", "Reds"))
    assert all(untold not in page for untold in ("A slip", "Betray", "A dragon"))
    assert played.page("GM", "/recaps/2").status_code == 404


@pytest.mark.both_databases
def test_the_ledger_adds_up_keeps_formulas_as_text_and_hides_secrets(played):
    played.act("GM", "start_session")
    ledger = rows(played.page("Ben", "/ledger.csv"))
    held = Counter()
    for row in ledger:
        held.update({row["To"]: int(row["Points"])})
        held.subtract({row["From"]: int(row["Points"])})
    assert +held == {"Budget": 20, "Ana": 3, "Ben": 3, "Cy": 3, "Dee": 3}
    assert {row["Reason"] for row in ledger} >= {"'=1+1", "The *best* | [pie](x)"}
    assert "Threat: Wolves" in held
    assert "Betray" not in str(ledger)


def test_the_xp_sheet_keeps_running_totals(played):
    played.act("GM", "adjust_xp", seat=played.seat["Ben"], xp=-2, reason="A feat")
    sheet = rows(played.page("Ana", "/xp.csv"))
    assert [(row["XP"], row["Total XP"]) for row in sheet if row["Player"] == "Ben"] == [("6", "6"), ("-2", "4")]


@pytest.mark.parametrize(
    ("name", "plain", "full"),
    [
        ("Café / night", "Cafe-night", "Café-night"),
        ("火曜日の卓", "cooltable", "火曜日の卓"),
        ('"../;', "cooltable", "cooltable"),
    ],
)
def test_a_download_is_named_after_its_table_in_any_script(server, name, plain, full):
    disposition = Group(server, players=[], name=name).page("GM", "/xp.csv").headers["content-disposition"]
    assert unquote(disposition) == f"attachment; filename=\"{plain}-xp.csv\"; filename*=UTF-8''{full}-xp.csv"


@pytest.mark.both_databases
def test_a_log_of_many_pages_is_told_whole_and_its_recap_stays_short(server, group):
    file = many_tosses(group, 600)
    long = Returned(server, file)
    assert json.loads(exported(long)) == json.loads(file)
    assert Counter(row["Reason"] for row in rows(long.page("GM", "/ledger.csv")))["Held the bridge"] == 301
    assert "And 102 more, which are in the log." in long.page("GM", "/recaps/1").text


def test_work_stops_when_the_client_hangs_up():
    async def story():
        gone = asyncio.Queue()
        gone.put_nowait({"type": "http.disconnect"})
        work = asyncio.Future()
        with pytest.raises(Malformed, match="cut off"):
            await unless_hung_up(Request({"type": "http"}, gone.get), work)
        assert work.cancelled()

    asyncio.run(story())
