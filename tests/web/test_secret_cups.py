"""Two tables that differ only in Ana's cup look the same to everyone else, until a call."""

import json
import re
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from app.play import randomness
from tests.rules.tabletop import LoadedDice
from tests.support.events import events, up_to
from tests.support.group import Group, pushes_until
from tests.support.inside import ServerInside

VIEWERS = ("GM", "Ana", "Ben", "Cy", "TV", "overlay")
TIMES = r'<time.*?</time>|"[\d-]{10} [\d:]{8}"'
TIMES += r'|"(at|\w+_at|undo_until)": ?("[^"]+"|[\d.]+)|data-(at|now|until|gone-at)="[^"]*"'
SPELLINGS_OF_THE_CODE = r'<svg[^>]*class="segno".*?</svg>|pattern="[^"]*"'


def overlay_socket(group):
    address = f"ws://127.0.0.1:{group.server.port}/t/{group.code}/live?overlay=1"
    return connect(address, additional_headers=group.headers("TV"), proxy=None, max_size=None)


def read_by(group, name):
    if name == "overlay":
        cookie = {"Cookie": f"cooltable_{group.code}_tv={group.key['TV']}"}
        page = group.server.http.get(f"/t/{group.code}/overlay", headers=cookie).text
        assert "overlay-now" in page
        return [page]
    paths = {"TV": [""], "GM": ["", "/log", "/history", "/ledger.csv", "/regions/ending"]}.get(name, ["", "/log"])
    pages = [group.page(name, path).raise_for_status().text for path in paths]
    return [*pages, json.dumps(group.view(name)), json.dumps(group.log(name))]


def all_seen(server, dice, anas_cup):
    """What each viewer reads or is sent in a round with bids, undos and refusals, which is then called off."""
    group = Group(server, ("Ana", "Ben", "Cy")).start()
    group.act("GM", "set_extras", liars_dice=True)
    seen = {name: [] for name in VIEWERS}
    with ExitStack() as stack:
        sockets = {}
        for name in VIEWERS:
            sockets[name] = stack.enter_context(overlay_socket(group) if name == "overlay" else group.socket(name))
            sockets[name].recv(timeout=20)
        streams = {name: stack.enter_context(events(group, name)) for name in VIEWERS[:-1]}

        def move(by, type, **fields):
            reply = group.act(by, type, **fields)
            seen[by].append(json.dumps(reply))
            for name, socket in sockets.items():
                seen[name].append(pushes_until(socket, reply["revision"]))
            for name, stream in streams.items():
                seen[name].append(json.dumps(up_to(stream, reply["entry"])))
            return reply

        def look_round():
            for name in VIEWERS:
                seen[name] += read_by(group, name)

        # Once this is pushed, so has everyone's arrival been, in however many pushes.
        move("Cy", "toss", to=group.seat["Ben"])
        seen = {name: [] for name in VIEWERS}
        dice.next = [*anas_cup, 2, 4, 6, 3, 3, 4]
        seats = [group.seat[name] for name in ("Ana", "Ben", "GM")]
        contest = move("GM", "start_liars_dice", seats=seats, dice=3, stake=1)["created"]
        first = move("Ana", "bid", contest=contest, count=3, face=4)["entry"]
        move("Ben", "undo", entry=move("Ben", "bid", contest=contest, count=3, face=6)["entry"])
        move("Ben", "bid", contest=contest, count=4, face=4)
        look_round()
        for name in ("Ben", "Cy", "GM"):
            seen[name].append(group.send(name, "bid", contest=contest, count=1, face=2).text)
        move("GM", "undo", entry=first, cascade=True)
        move("GM", "bid", contest=contest, count=2, face=5, as_seat=group.seat["Ana"])
        assert group.request("GM", "GET", "/export").status_code == 409
        dice.next = [*anas_cup, 5, 5, 6]
        # Removing Ben rolls the round again, and cuts him off.
        del sockets["Ben"], streams["Ben"]
        move("GM", "undo", entry=move("GM", "remove_seat", seat=group.seat["Ben"])["entry"])
        move("GM", "end_liars_dice", contest=contest)
        look_round()
        export = group.request("GM", "GET", "/export").raise_for_status().text
    assert "faces" not in export
    own = f"{TIMES}|{SPELLINGS_OF_THE_CODE}|{group.code}|{contest[-4:]}"
    return {name: re.sub(own, "", "\n".join(texts), flags=re.S).splitlines() for name, texts in seen.items()}


@pytest.fixture
def dice(monkeypatch):
    loaded = LoadedDice()
    monkeypatch.setattr(randomness, "SystemDice", lambda: loaded)
    # A random tag could be part of a word, which would then be struck from only one table's pages.
    monkeypatch.setattr(randomness, "new_tag", iter(("qqqx", "qqqz")).__next__)
    return loaded


def test_nobody_else_can_tell_two_tables_apart_by_a_cup(dice, tmp_path):
    with ServerInside(tmp_path / "table.db") as server:
        one, twin = (all_seen(server, dice, cup) for cup in ((1, 4, 4), (2, 3, 5)))
    assert one.pop("Ana") != twin.pop("Ana")
    for name in one:
        assert one[name] == twin[name], name
    assert "Ana bids 3 fours" in "".join(one["TV"])


def test_the_gm_is_asked_before_seating_someone_with_no_phone(group):
    group.act("GM", "set_extras", liars_dice=True)
    eve = group.act("GM", "add_seat", name="Eve")["created"]
    form = {"id": "seating", "type": "start_liars_dice", "seats": [group.seat["Ana"], eve]}
    asked = group.server.http.post(f"/t/{group.code}/act", data=form, headers=group.headers("GM"))
    assert "bidding blind for Eve." in asked.text
    assert group.view()["liars_dice"] is None
