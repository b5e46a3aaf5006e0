"""Every database, export and pack in tests/fixtures opens, shows what it showed, and can be played on."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.fixtures.make import FOLDER
from tests.support.campaign import Resumed, Returned, open_every_page, packed, whole_log
from tests.support.group import Group
from tests.support.server import Server

VERSIONS = sorted(path.name.removesuffix(".expected.json") for path in FOLDER.glob("*.expected.json"))
assert VERSIONS, "the fixtures are missing"
PACKS = sorted(path.name for path in FOLDER.glob("*.pack.json"))
FOR_GOOD = ("undo", "join", "keys", "pause", "resume", "no_change", "say", "take_back_message")
FOR_GOOD += ("set_extras", "start_liars_dice", "bid", "call_bid")
"""The types of line that cannot be undone, and those that a contest whose cups have been lifted rests on."""


def expected_of(version):
    return json.loads((FOLDER / f"{version}.expected.json").read_text(encoding="utf-8"))


@contextmanager
def resumed(version, folder):
    """Its table began as a demo, which a server would delete a day after the fixture was made."""
    expected, copy = expected_of(version), shutil.copy(FOLDER / f"{version}.db", folder)
    with closing(sqlite3.connect(copy)) as database, database:
        database.execute("UPDATE tables SET demo = 0")
    with Server(copy) as server:
        yield Resumed(server, expected["code"], expected["seats"], expected["keys"])


def cut_to(now, then):
    """A later version may add fields to a view and moves to a sheet, but not change those that were there."""
    if isinstance(now, dict) and isinstance(then, dict):
        if "moves" in now.keys() & then.keys():
            known = {move["key"] for move in then["moves"]}
            now = now | {"moves": [move for move in now["moves"] if move["key"] in known]}
        return {name: cut_to(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(cut_to, now, then))
    return now


def shows_what_it_showed(group, expected, name):
    view, then = group.view(name), {**expected["views"][name], "code": group.code}
    assert set(then.pop("actions")) <= set(view["actions"])
    assert cut_to(view, then) == then
    # Wording may improve, but the same lines are there, and secret from the same people.
    assert whole_log(group, name) == expected["logs"][name]


def plays_on(group):
    open_every_page(group)
    gm, cy = group.points("GM", "Cy")
    last_toss = next(entry for entry in group.log() if entry["type"] == "toss")
    group.act("GM", "undo", entry=last_toss["id"])
    assert group.points("GM", "Cy") == [gm + 1, cy - 1]
    group.act("GM", "end_session")


@pytest.mark.parametrize("version", VERSIONS)
def test_an_earlier_database_opens_with_its_keys(version, tmp_path):
    expected = expected_of(version)
    with resumed(version, tmp_path) as group:
        for name in expected["views"]:
            shows_what_it_showed(group, expected, name)
        plays_on(group)


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.both_databases
def test_an_earlier_export_imports(server, version):
    group = Returned(server, (FOLDER / f"{version}.export.json").read_bytes())
    expected = expected_of(version)
    shows_what_it_showed(group, expected, "TV")
    assert whole_log(group, "GM") == expected["logs"]["GM"]
    plays_on(group.let_everyone_in())


@pytest.mark.parametrize("name", PACKS)
@pytest.mark.both_databases
def test_an_earlier_pack_is_added_whole(server, name):
    file = (FOLDER / name).read_bytes()
    then = json.loads(file)
    group = Group(server, name=then["name"]).start()
    group.request("GM", "POST", "/pack", content=file).raise_for_status()
    now = json.loads(packed(group))
    # A later release may write a later format, and compress a picture in another way.
    assert len(now["pictures"]) == len(then["pictures"])
    prep = {part: then[part] for part in then.keys() - {"version", "checksum", "pictures"}}
    assert cut_to(now, prep) == prep
    open_every_page(group)


@pytest.mark.parametrize("version", VERSIONS)
def test_an_earlier_database_can_be_undone_back_to_the_start_of_its_game_session(version, tmp_path):
    with resumed(version, tmp_path) as group:
        log = [line.split() for line in whole_log(group, "GM")]
        start = [type for _, type, *_ in log].index("start_session")
        for entry, type, *undone in log[:start]:
            if not undone and type not in FOR_GOOD:
                group.act("GM", "undo", entry=entry)
        assert group.points("GM", "Ana", "Ben", "Cy", "Dee", "pot", "held") == [20, 3, 2, 2, 3, 0, 0]
        assert [group.view()[name] for name in ("battle", "kit", "location", "scenarios")] == [None, None, None, []]
