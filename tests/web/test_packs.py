"""Prep that travels between tables."""

import base64
import codecs
import json
import socket
from io import BytesIO

import pytest
from PIL import Image

from app.rules.kits.answering import foe_sheet
from app.rules.kits.boxes import with_defaults
from app.rules.kits.ratings import Creature
from app.rules.kits.sheet import BLANK
from app.rules.kits.shelf import KITS
from app.rules.packs.lists import LISTS
from tests.support.group import Group
from tests.support.heroes import hero
from tests.support.war import War

NOTES = "The Qqmill\n:: The Qqweir (cold)\n2 Qqgeese [2]\n:: The Qqloft\nQqrope\n"
PREP = ("scenarios", "locations", "armies", "prepared_battles", "handouts", "threats")


def picture(format="JPEG", size=(64, 48), **options):
    file = BytesIO()
    Image.effect_mandelbrot(size, (-2, -1, 1, 1), 30).convert("RGB").save(file, format, **options)
    return file.getvalue()


def prepared(server):
    war = War(server, names=("Qqsoldiers", "Qqfarmers"))
    war.act("GM", "choose_kit", kit="own")
    war.act("GM", "add_scenario", text=NOTES)
    war.weir = war.view()["locations"][0]["id"]
    war.act("GM", "edit_location", location=war.weir, theme="Qqdamp", rank=3, virtue="Qqpatient", vice="Qqgreedy")
    war.act("GM", "add_location", name="Qqinn", notes="Qqcellar")
    war.handout = war.act("GM", "add_handout", name="Qqletter", text="Qq Zoë’s 手紙")["created"]
    for path in (f"/locations/{war.weir}/picture", f"/handouts/{war.handout}/picture"):
        war.request("GM", "PUT", path, content=picture("PNG")).raise_for_status()
    war.foe = war.act("GM", "add_foe", kit="own", name="Qqeel", count=2, numbers={"health": 6})["created"]
    war.act("GM", "save_template", sheet=war.foe)
    war.act("GM", "prepare_threat", name="Qqflood", cost=2)
    reserve = war.act("GM", "add_army", name="Qqogres", troops=200, secret=True)["created"]
    missions = [{"side": 0, "factor": "earth", "text": "Qqsluices"}]
    plan = {"armies": war.armies, "reserves": [[], [reserve]], "factors": {"earth": 1}, "missions": missions}
    war.act("GM", "prepare_battle", name="Qqford", location=war.weir, **plan)
    return war


def pack_of(group):
    return group.request("GM", "GET", "/pack").raise_for_status().content


def add(group, file, by="GM"):
    return group.request(by, "POST", "/pack", content=file)


def by_hand(**lists):
    return json.dumps({"format": "cooltable-pack", "version": 1, "name": "Mine", **lists}).encode()


def pictured(data):
    return by_hand(handouts=[{"name": "Map", "picture": "map"}], pictures={"map": base64.b64encode(data).decode()})


@pytest.fixture(scope="module")
def made(sqlite_server):
    return pack_of(prepared(sqlite_server))


@pytest.mark.both_databases
def test_a_pack_comes_in_secret_and_whole_and_one_undo_takes_it_back(server, made):
    group = Group(server)
    empty, before = pack_of(group), group.view()
    reply = add(group, made)
    assert reply.status_code == 201, reply.text
    assert pack_of(group) == made
    assert group.view()["revision"] == before["revision"] + 1
    assert "1 scenario, 3 locations, 2 foes, 1 threat, 3 armies, 1 prepared battle, 1 handout" in group.log()[0]["text"]
    for by in ("Ana", "TV"):
        assert "Qq" not in str(group.view(by)) + str(group.log(by)) + group.page(by).text
    exported = group.request("GM", "GET", "/export").content
    assert server.http.post("/api/tables/import", content=exported).status_code == 201

    group.act("GM", "undo", entry=reply.json()["entry"])
    assert pack_of(group) == empty
    assert all(group.view()[key] == before[key] for key in PREP)
    assert not group.request("GM", "GET", "/export").json()["records"].get("pictures")

    add(group, made)
    group.act("GM", "start_battle", prepared=group.view()["prepared_battles"][0]["id"])
    assert [each["text"] for each in group.view("Ana")["battle"]["missions"]] == ["Qqsluices"]


def test_play_leaves_no_mark_on_a_pack(server, made):
    war = prepared(server).start()
    war.act("GM", "enter_location", location=war.weir)
    scenario = war.view()["scenarios"][0]["id"]
    geese = next(each for each in war.request("GM", "GET", f"/notes/{scenario}/lines").json() if "geese" in str(each))
    war.act("GM", "bring_in", scenario=scenario, line=geese["line"]["line"])
    war.act("GM", "reveal_sheet", sheet=war.foe)
    war.act("GM", "count", sheet=war.foe, counter="health", gain=-2)
    war.act("GM", "give_handout", handout=war.handout)
    war.act("GM", "play_threat", name="Played", cost=1)
    war.begin().fight().move("GM", "end_battle")
    war.move("GM", "close_battle")
    assert sum(army["troops"] for army in war.view()["armies"]) < 1800
    assert pack_of(war) == made
    assert not [word for word in (*war.seat.values(), *war.key.values(), war.code) if f'"{word}"' in made.decode()]


def with_every_kind_of_prep(server):
    """With a hero that is taken, and the id of Ana's copy of it."""
    war = prepared(server)
    war.act("GM", "choose_kit", kit="fighting_fantasy")
    war.act("GM", "add_place", kit="fighting_fantasy", name="Qqport")
    war.act("GM", "choose_kit", kit="own")
    war.act("GM", "add_hero", **hero("own", name="Oda"))
    war.act("GM", "choose_kit", kit="hack")
    brann, wren = (war.act("GM", "add_hero", **hero("hack", name=name))["created"] for name in ("Brann", "Wren"))
    war.act("GM", "edit_hero", hero=wren, numbers={"str": 25, "health": 40})
    return war, war.act("Ana", "take_hero", hero=brann)["created"]


@pytest.mark.parametrize(("here", "there"), [("sqlite", "postgres"), ("postgres", "sqlite")])
def test_every_kind_of_prep_reaches_the_other_database_unchanged_and_with_no_trace_of_play(request, here, there):
    war, taken = with_every_kind_of_prep(request.getfixturevalue(f"{here}_server"))
    before_play = pack_of(war)
    war.start()
    war.act("Ana", "edit_sheet", sheet=taken, name="Zzrenamed", texts={"notes": "Zzdiary"})
    war.act("Ana", "count", sheet=taken, gain=-4)
    war.act("GM", "choose_kit", kit="own")
    war.act("GM", "reveal_sheet", sheet=war.foe)
    war.act("GM", "count", sheet=war.foe, gain=-2)
    war.act("GM", "enter_location", location=war.weir)
    war.act("GM", "give_handout", handout=war.handout)
    file = pack_of(war)
    assert file == before_play
    assert json.loads(file).keys() == {"format", "version", "checksum", "name", "pictures", *LISTS}
    traces = (*war.seat.values(), *war.key.values(), war.code, taken, "Ana", "revealed", "character", "seat")
    assert not [word for word in traces if f'"{word}"' in file.decode()]

    other = Group(request.getfixturevalue(f"{there}_server"))
    assert add(other, file).status_code == 201
    assert pack_of(other) == file
    other.act("GM", "choose_kit", kit="hack")
    brann, wren = other.view("Ben")["heroes"]
    assert [(each["name"], each["seat"]) for each in (brann, wren)] == [("Brann", None), ("Wren", None)]
    assert (wren["numbers"]["str"], wren["numbers"]["health"]) == (25, 40)
    other.act("Ben", "take_hero", hero=brann["id"])
    assert other.view()["characters"][0]["counters"]["health"] == {"left": 11, "full": 11}


def test_adding_keeps_what_the_table_has_and_a_repeat_counts_once(server, made):
    war = prepared(server)
    headers = war.headers("GM") | {"Idempotency-Key": "once"}
    first, again = (server.http.post(f"/api/tables/{war.code}/pack", content=made, headers=headers) for _ in range(2))
    assert first.json() == again.json()
    both, one = json.loads(pack_of(war)), json.loads(made)
    assert [foe["name"] for foe in both["foes"]] == [f"Qqeel {number}" for number in (1, 2, 3, 4)]
    assert (both["threats"], both["templates"]) == (one["threats"] * 2, one["templates"])
    assert "kept its own template" in war.log()[0]["text"]
    assert [war.request("Ana", "GET", "/pack").status_code, add(war, made, "Ana").status_code] == [403, 403]


def test_every_kits_sheets_travel(server):
    first, second = Group(server, players=()), Group(server, players=())
    eel = Creature(resilience=3, rated=(), health=None, attacks=(), description="Long", pools=True)
    foes = [{"kit": key, "name": "Eel", "sheet": foe_sheet(kit, eel).model_dump()} for key, kit in KITS.items()]
    places = [
        {"kit": key, "name": "Moor", "sheet": with_defaults(kit.place.boxes(BLANK, True), BLANK).model_dump()}
        for key, kit in KITS.items()
        if kit.place
    ]
    reply = add(first, by_hand(foes=foes, places=places, scenarios=[{"text": NOTES.splitlines()}]))
    assert reply.status_code == 201, reply.text
    assert add(second, pack_of(first)).status_code == 201
    assert pack_of(second) == pack_of(first)


def test_a_pack_may_be_saved_again_by_any_editor(server, made):
    respaced = json.dumps(json.loads(made), sort_keys=True)
    for file in (codecs.BOM_UTF8 + made.replace(b"\n", b"\r\n"), respaced.encode("utf-16")):
        group = Group(server, players=())
        assert add(group, file).status_code == 201
        assert pack_of(group) == made


def test_a_picture_loses_its_metadata(server):
    group = Group(server, players=())
    add(group, pictured(picture(comment=b"my address")))
    kept = group.request("GM", "GET", f"/handouts/{group.view()['handouts'][0]['id']}/picture").content
    assert kept.startswith(b"\xff\xd8")
    assert b"my address" not in kept


def test_a_bad_pack_is_refused_with_its_cause_and_stores_nothing(server, made):
    group = Group(server, players=())
    group.act("GM", "prepare_threat", name="Mine", cost=1)
    exported, army = group.request("GM", "GET", "/export").content, {"id": "a", "name": "A", "troops": 1}
    faults = [
        (made[: len(made) // 2], "cut off"),
        (made[:-3], "cut off"),
        (made.replace(b"Qqflood", b"Qqblood"), "has been edited"),
        (made.replace(b'"version": 1', b'"version": 2, "ships": []'), "newer version"),
        (by_hand(version="1"), "not a plain whole number"),
        (exported, "Import it on Cooltable’s home page"),
        (b"", "not a Cooltable pack"),
        (picture(), "not a Cooltable pack"),
        (by_hand(), "nothing in that pack"),
        (by_hand(seats=[]), "“seats” is not a known field"),
        (by_hand(threats=[{"name": "A", "cost": 1}, {"name": "B"}]), "in threat 2, “cost” is missing"),
        (by_hand(threats=[{"name": "\ud800", "cost": 1}]), "cannot be stored"),
        (by_hand(threats=[]).replace(b"[]", b'[], "threats": []'), "“threats” twice"),
        (by_hand(threats=[{"name": "A", "cost": 1}] * 500), "This one has 1, and the pack brings 500"),
        (by_hand(threats=[{}] * 30_000), "more than a table has room for"),
        (by_hand(armies=[army], battles=[{"name": "B", "armies": ["a", "b"]}]), "the army “b”"),
        (by_hand(armies=[army], battles=[{"name": "B", "armies": ["a", "a"]}]), "battle 1 has the same army twice"),
        (by_hand(scenarios=[{"text": NOTES, "locations": [{}]}]), "1 location for 2 :: lines"),
        (by_hand(foes=[{"kit": "hack", "name": "A", "sheet": {"numbers": {"wings": 2}}}]), "foe 1. There is no place"),
        (by_hand(heroes=[{"kit": "hack", "name": "A", "sheet": {"numbers": {"str": 19}}}]), "hero 1. STR needs"),
        (by_hand(heroes=[{"kit": "own", "name": "A"}] * 121), "room for 120 heroes"),
        (by_hand(scenarios=[{"text": "a" * 480_000}] * 21), "room for 10 MB"),
        (pictured(picture()[:-200]), "“map” is damaged"),
        (pictured(picture(size=(5000, 2))), "4,096 pixels"),
    ]
    for file, cause in faults:
        reply = add(group, file)
        assert 400 <= reply.status_code < 500, cause
        assert cause in reply.json()["message"]
    assert group.request("GM", "GET", "/export").content == exported
    assert "add it under Prep" in server.http.post("/api/tables/import", content=made).json()["message"]

    with socket.create_connection(("127.0.0.1", server.port)) as line:
        line.sendall(f"POST /api/tables/{group.code}/pack HTTP/1.1\r\nHost: x\r\n".encode())
        line.sendall(b"Content-Length: 100000001\r\n\r\n")
        assert b" 413 " in line.recv(200)
