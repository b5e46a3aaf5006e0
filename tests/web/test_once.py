"""Nothing is counted twice, and nothing acknowledged is lost."""

import itertools
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.support.group import PLAYERS, Group
from tests.support.server import PLAIN_HTTP, Server, until


@pytest.mark.both_databases
def test_twenty_hands_on_the_pots_last_point_give_it_away_once(group):
    group.act("GM", "boost")
    with ThreadPoolExecutor(20) as hands:
        tosses = hands.map(lambda n: group.send(PLAYERS[n % 3], "toss", to=group.seat["Dee"], source="pot"), range(20))
    assert Counter(toss.status_code for toss in tosses) == {200: 1, 409: 19}
    assert group.points("Dee", "pot") == [4, 0]


@pytest.mark.both_databases
def test_one_request_sent_many_times_at_once_counts_once(group):
    with ThreadPoolExecutor(10) as hands:
        replies = list(hands.map(lambda _: group.act("Ana", "toss", id="tap", to=group.seat["Ben"]), range(10)))
    assert replies == [replies[0]] * 10
    assert group.points("Ana", "Ben") == [2, 4]


@pytest.mark.both_databases
def test_an_id_belongs_to_its_seat_and_to_one_body(group):
    first = group.act("Ana", "toss", id="tap", to=group.seat["Ben"])
    assert group.act("Ana", "toss", id="tap", to=group.seat["Ben"], points=1) == first
    assert group.send("Ana", "toss", id="tap", to=group.seat["Cy"]).json()["error"] == "id_reused"
    group.act("Cy", "toss", id="tap", to=group.seat["Ben"])
    group.act("Ana", "toss", id="another tap", to=group.seat["Ben"])
    assert group.points("Ana", "Ben", "Cy") == [1, 6, 2]


def test_a_refusal_is_not_remembered(group):
    assert group.send("Ana", "toss", id="tap", to=group.seat["Ben"], source="pot").status_code == 409
    group.act("GM", "boost")
    group.act("Ana", "toss", id="tap", to=group.seat["Ben"], source="pot")
    assert group.points("Ben") == [4]


def test_a_repeat_gets_its_first_reply_after_a_restart_though_the_rules_would_now_refuse(database):
    with Server(database) as server:
        group = Group(server).start()
        first = group.act("Ana", "toss", id="tap", to=group.seat["Ben"], points=3)
        server.kill()
        server.start()
        assert group.act("Ana", "toss", id="tap", to=group.seat["Ben"], points=3) == first
        assert group.points("Ana", "Ben") == [0, 6]


def whole_log(group):
    entries = group.log()
    while earlier := group.log(before=entries[-1]["id"]):
        entries += earlier
    return entries


def test_a_killed_server_keeps_every_acknowledged_action_and_half_applies_none(database):
    with Server(database) as server:
        groups = [Group(server).start(points=500) for _ in range(3)]
        acknowledged = []

        def toss_until_cut_off(group, giver):
            url = f"{server.url}/api/tables/{group.code}/actions"
            with httpx.Client(headers=group.headers(giver), timeout=30, **PLAIN_HTTP) as http:
                for number in range(500):
                    try:
                        reply = http.post(url, json={"id": str(number), "type": "toss", "to": group.seat["GM"]})
                    except httpx.TransportError:
                        return "cut off"
                    acknowledged.append((group, reply.json()["entry"]))
            return "finished"

        with ThreadPoolExecutor(12) as hands:
            tossing = [hands.submit(toss_until_cut_off, *each) for each in itertools.product(groups, PLAYERS)]
            until(lambda: len(acknowledged) > 300, 60)
            server.kill()
        assert {each.result() for each in tossing} == {"cut off"}
        server.start()
        for group in groups:
            tosses = {entry["id"]: entry["text"].split()[0] for entry in whole_log(group) if entry["type"] == "toss"}
            assert {entry for at, entry in acknowledged if at is group} <= tosses.keys()
            given = Counter(tosses.values())
            assert group.points("GM", *PLAYERS) == [20 + len(tosses), *(500 - given[name] for name in PLAYERS)]
