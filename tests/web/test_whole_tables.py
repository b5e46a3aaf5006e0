import asyncio
import json
import time
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from app.play.importing import ABANDONED_SECONDS, clear_abandoned_imports, import_table
from app.play.randomness import digest
from app.play.tables import Tables
from app.rules.refusal import Malformed
from app.store import table_list, unfinished
from app.store.migrate import open_database
from app.store.store import Store
from app.store.table_file.layout import checksum
from tests.support.campaign import Campaign, Returned, exported, open_every_page
from tests.support.group import Group
from tests.support.server import stored_rows


@pytest.fixture(scope="module")
def campaign(server):
    return Campaign(server)


@pytest.fixture(scope="module")
def file(campaign):
    return exported(campaign)


@pytest.mark.both_databases
def test_an_imported_table_exports_to_the_very_same_file(server, campaign, file):
    returned = Returned(server, file)
    assert returned.code != campaign.code
    assert exported(returned) == file
    assert returned.log() == campaign.log()
    assert returned.view("TV") == {**campaign.view("TV"), "code": returned.code}
    open_every_page(returned.let_everyone_in())


def test_a_table_moves_between_the_two_databases_unchanged(sqlite_server, postgres_server):
    file = exported(Campaign(sqlite_server))
    on_postgres = exported(Returned(postgres_server, file))
    assert on_postgres == file
    assert exported(Returned(sqlite_server, on_postgres)) == file


def test_an_export_holds_no_key_digest_code_or_action_id(campaign, file):
    secrets = [*campaign.key.values(), *map(digest, campaign.key.values()), campaign.code, "demo-1", "knocks"]
    assert [secret for secret in secrets if secret.encode() in file] == []


def test_old_keys_do_not_open_an_imported_table(server, campaign, file):
    returned = Returned(server, file)
    returned.key["GM"] = campaign.key["GM"]
    assert returned.request("GM", "GET").status_code == 401


@pytest.mark.both_databases
def test_undo_reaches_back_past_an_import(server, group):
    threat = group.act("GM", "play_threat", name="Ambush", cost=6)
    overcome = group.act("GM", "overcome_threat", threat=threat["created"])
    returned = Returned(server, exported(group))
    assert returned.send("GM", "undo", entry=threat["entry"]).json()["blocking"] == [overcome["entry"]]
    returned.act("GM", "undo", entry=threat["entry"], cascade=True)
    assert returned.points("GM", "held", "pot") == [20, 0, 0]


def test_spacing_and_the_order_of_fields_do_not_matter(server, file):
    Returned(server, "\ufeff".encode() + json.dumps(json.loads(file), indent=1, sort_keys=True).encode())


def test_only_the_gm_exports_or_deletes(group):
    for name in ("Ana", "TV"):
        assert group.request(name, "GET", "/export").status_code == 403
        assert group.request(name, "DELETE").status_code == 403


def test_no_export_while_a_players_orders_are_secret(group):
    armies = [group.act("GM", "add_army", name=name, troops=500)["created"] for name in "AB"]
    sides = {"commanders": [group.seat["Ana"], group.seat["GM"]], "factors": {"earth": 0, "morale": 1}}
    orders = {"battle": group.act("GM", "start_battle", armies=armies, **sides)["created"], "round": 1, "offence": 1}
    group.act("Ana", "give_orders", side=0, **orders)
    assert group.request("GM", "GET", "/export").status_code == 409
    group.act("GM", "give_orders", side=1, **orders)
    assert group.request("GM", "GET", "/export").status_code == 200


def test_any_table_name_makes_a_safe_file_name(server):
    saved_as = (
        Group(server, (), name='../"Öl";\u202e 龍').request("GM", "GET", "/export").headers["content-disposition"]
    )
    assert saved_as.startswith('attachment; filename="Ol-2')
    assert "filename*=UTF-8''%C3%96l-%E9%BE%8D-2" in saved_as


@pytest.mark.both_databases
def test_deleting_a_table_leaves_no_row_and_turns_its_screens_away(server, group):
    before = stored_rows(server.database)
    doomed = Campaign(server)
    with doomed.socket("Ana") as socket:
        assert doomed.request("GM", "DELETE").status_code == 204
        with pytest.raises(ConnectionClosed) as closed:
            while socket.recv(timeout=20):
                pass
    assert closed.value.rcvd.code == 4401
    assert doomed.request("GM", "GET").status_code == 401
    assert stored_rows(server.database) == before
    assert group.points("Ana") == [3]


# A file is refused before the database is reached.


def first(document, kind):
    return document["records"][kind][0]


def a_toss(document):
    return next(entry for entry in document["log"] if entry["line"]["logged_as"] == "toss")


def an_undone(document):
    return next(entry for entry in document["log"] if entry["undone_by"])


FAULTS = {
    "newer version of Cooltable": lambda d: d.update(version=3),
    "which version": lambda d: d.update(version="1"),
    "not a Cooltable export": lambda d: d.update(format="other"),
    "“keys” is not a known field": lambda d: d.update(keys=[]),
    "keys is not one that": lambda d: d["records"].update(keys=[{"id": "k", "holder": "tv"}]),
    "balances do not add up": lambda d: d["balances"].update(pot=900),
    "far too large": lambda d: first(d, "game_sessions").update(number=10**30),
    "impossible time": lambda d: first(d, "game_sessions").update(started_at="1e300"),
    "“at” must be at most": lambda d: a_toss(d).update(at=float("inf")),
    "cannot be stored": lambda d: a_toss(d)["line"].update(reason="a\0b"),
    "holds a character": lambda d: a_toss(d)["read"].append("\ud800"),
    "line 3 of the log is missing": lambda d: d["log"].pop(2),
    "not a known kind of log line": lambda d: a_toss(d)["line"].update(logged_as="cheat"),
    "were not there": lambda d: a_toss(d)["transfers"].insert(0, ["pot", "bank", 999]),
    "out of nothing": lambda d: a_toss(d)["transfers"].append(["#", "pot", 1]),
    "pays nobody": lambda d: a_toss(d)["transfers"].append(["bank", "sock", 1]),
    "no later line undid it": lambda d: a_toss(d).update(undone_by=1),
    "not marked undone": lambda d: an_undone(d).update(undone_by=None),
    "a pledge without a twist": lambda d: first(d, "pledges").update(twist="w1none"),
    "nothing to hold them": lambda d: d["records"].pop("threats"),
    "two seats of one name": lambda d: first(d, "seats").update(name="ana"),
    "no GM": lambda d: first(d, "seats").update(role="player"),
    "same id twice": lambda d: d["records"]["seats"].append(first(d, "seats")),
    "never makes": lambda d: first(d, "armies").update(id='"><img>'),
    "newer than the last line": lambda d: first(d, "armies").update(id=f"a99999{d['tag']}"),
    "outside its log": lambda d: first(d, "game_sessions").update(started=0),
    "picture in it is missing": lambda d: d["records"].update(picture_labels=[{"id": "p", "size": 3}]),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_an_inconsistent_file_is_refused_with_its_cause_even_if_its_checksum_holds(server, file, cause):
    document = json.loads(file)
    FAULTS[cause](document)
    assert cause in refusal(server, json.dumps({**document, "checksum": checksum(document)}))


def test_an_edit_that_leaves_the_table_consistent_is_still_refused(server, file):
    assert "has been edited" in refusal(server, file.replace(b"Held the sluice", b"Fled the sluice"))


@pytest.mark.parametrize("share", [0.01, 0.5, 0.9999])
def test_a_cut_off_file_is_refused(server, file, share):
    assert "cut off" in refusal(server, file[: int(len(file) * share) - 2])


@pytest.mark.parametrize("junk", [b"", b"[]", b"\xff\xfe\x00", b"[" * 100_000, b"9" * 5000], ids=range(5))
def test_another_kind_of_file_is_refused(server, junk):
    assert "not a Cooltable export" in refusal(server, junk)


def test_a_table_that_cannot_be_shown_is_not_stored(file, tmp_path):
    async def broken_page(table, entries):
        raise IndexError

    async def attempt():
        with closing(Store(open_database(str(tmp_path / "cooltable.db")))) as store:
            await import_table(Tables(store), arriving(file), broken_page)

    with pytest.raises(Malformed, match="cannot be shown"):
        asyncio.run(attempt())
    assert set(stored_rows(tmp_path / "cooltable.db").values()) == {0}


async def arriving(file):
    yield file


@pytest.mark.parametrize("opening", ['"log":[', '"records":{"seats":[', '"log":[{"read":[', '"balances":['])
def test_junk_at_any_depth_is_refused_before_its_end(server, opening):
    junk = '{"format":"cooltable","version":2,' + opening + '"ab",' * 1_000_000
    message = server.http.post("/api/tables/import", content=junk).json()["message"]
    assert "does not belong" in message or "too many parts" in message


def test_an_import_that_dies_is_never_seen_and_is_cleared_away(file, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))  # Or it would clear away other tests' imports.

    class Dying(Store):
        async def write(self, query, *args):
            if query is unfinished.finish:
                raise asyncio.CancelledError
            return await super().write(query, *args)

    async def any_page(table, entries):
        pass

    async def story(store):
        with pytest.raises(asyncio.CancelledError):
            await import_table(Tables(store), arriving(file), any_page)
        await clear_abandoned_imports(Tables(store))
        [code] = await store.read(unfinished.begun_before, time.time() + 1)
        assert await Tables(store).find(code) is None
        assert await store.read(table_list.listing) == []
        await clear_abandoned_imports(Tables(store, clock=lambda: time.time() + ABANDONED_SECONDS + 1))

    async def attempt():
        with closing(Dying(open_database(str(tmp_path / "cooltable.db")))) as store:
            await story(store)

    asyncio.run(attempt())
    assert set(stored_rows(tmp_path / "cooltable.db").values()) == {0}


def refusal(server, file):
    before = stored_rows(server.database, "tables")
    response = server.http.post("/api/tables/import", content=file)
    assert response.status_code == 422, response.text
    assert stored_rows(server.database, "tables") == before
    return response.json()["message"]
