import json
import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tests.support.cases import cut_to
from tests.support.group import Group, pushes_until
from tests.support.server import Server

CASES = Path(__file__).parents[1] / "cases"
SALT_MILL = (CASES / "notes.txt").read_text(encoding="utf-8")


def photo(size=(64, 48)):
    data = BytesIO()
    Image.effect_mandelbrot(size, (-2, -1, 1, 1), 5).save(data, "PNG")
    return data.getvalue()


def upload(group, text=SALT_MILL):
    response = group.request("GM", "POST", "/notes", content=text.encode())
    assert response.status_code == 201, response.text
    return response.json()


def line_key(group, scenario, text):
    lines = group.request("GM", "GET", f"/notes/{scenario}/lines").json()
    return next(each["line"]["line"] for each in lines if each["line"]["text"] == text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_uploaded_notes_come_back_as_their_case_says(group, encoding):
    wanted = json.loads((CASES / "notes.json").read_text(encoding="utf-8"))
    response = group.request("GM", "POST", "/notes", content=SALT_MILL.replace("\n", "\r\n").encode(encoding))
    assert (response.status_code, cut_to(response.json(), wanted)) == (201, wanted)
    assert [each["id"] for each in response.json()["locations"]] == [each["id"] for each in group.view()["locations"]]


@pytest.mark.parametrize(
    ("by", "body", "status", "said"),
    [
        ("Ana", b":: Mill", 403, "Only the GM"),
        ("TV", b":: Mill", 403, "Only the GM"),
        ("GM", b"", 422, "nothing in those notes"),
        ("GM", photo(), 422, "“map.txt” is a PNG picture"),
        ("GM", b"a" * 500_001, 413, "500 kB"),
    ],
    ids=lambda value: "file" if isinstance(value, bytes) else None,
)
def test_notes_that_are_refused_change_nothing(group, by, body, status, said):
    before = group.view()
    response = group.request(by, "POST", "/notes", params={"name": "map.txt"}, content=body)
    assert (response.status_code, said in response.json()["message"]) == (status, True)
    assert group.view() == before


def test_an_export_imports_as_the_same_scenario_under_a_name_in_any_script(group):
    first = upload(group, SALT_MILL.replace("The Salt Mill", "塩の水車"))
    for played in (False, True):
        export = group.request("GM", "GET", f"/notes/{first['id']}/text", params={"played": played})
        assert "%E5%A1%A9" in export.headers["content-disposition"]
        without_ids = [re.sub(r'"id": "\w+"', "", json.dumps(each)) for each in (first, upload(group, export.text))]
        assert without_ids[0] == without_ids[1]


def test_the_longest_notes_are_kept_whole_and_read_a_page_at_a_time(group):
    lines = [f": Clue number {number} lies under the floor" for number in range(12_000)]
    scenario = upload(group, "\n".join(lines))
    assert len(scenario["notes"]) == 12_000
    assert "11,800 more lines" in group.page("GM", "/regions/running").text
    assert "Clue number 11999 " in group.page("GM", f"/notes/{scenario['id']}?part=60").text
    assert group.page("GM", f"/notes/{scenario['id']}?part=61").status_code == 404


def test_players_get_the_location_and_the_revealed_lines_and_nothing_else(group):
    scenario = upload(group)
    id, mill = scenario["id"], scenario["locations"][1]["id"]
    with group.socket("Ana") as phone, group.socket("TV") as tv:
        group.act("GM", "edit_location", location=mill, theme="Creaking", rank=2, notes="Eels below")
        group.act("GM", "enter_location", location=mill)
        for text in ("Oda", "Bolts"):
            done = group.act("GM", "reveal_line", scenario=id, line=line_key(group, id, text))
        pushed = pushes_until(phone, done["revision"]) + pushes_until(tv, done["revision"])

    view = group.view("Ana")
    wanted = {"id": mill, "name": "Mill", "theme": "Creaking", "rank": 2}
    assert cut_to(view["location"], wanted) == wanted
    assert [(each["line"]["text"], each["details"][0]["left"]) for each in view["revealed"]] == [("Oda", 7)]
    seen = pushed + json.dumps([view, group.log("Ana")]) + group.page("Ana").text + group.page("TV").text
    assert "Smuggler" in pushed
    assert [word for word in ("Eels", "Weir", "Salt Mill", "Knife work", "millstone") if word in seen] == []
    for path in ("", "/lines", "/text"):
        assert group.request("Ana", "GET", f"/notes/{id}{path}").status_code == 403
    assert group.page("Ana", f"/notes/{id}").status_code == 403


@pytest.mark.both_databases
def test_a_picture_is_secret_until_its_location_is_entered(group):
    weir = group.act("GM", "add_location", name="Weir")["created"]
    address = f"/locations/{weir}/picture"
    assert group.request("GM", "PUT", address, content=photo((3840, 200))).status_code == 204
    on_screen = f"/pictures/{group.view()['locations'][0]['picture']}"

    def fetches(by):
        return [group.request(by, "GET", address), group.page(by, on_screen)]

    assert [Image.open(BytesIO(each.content)).size for each in fetches("GM")] == [(1920, 100)] * 2
    assert [each.status_code for each in fetches("Ana") + fetches("TV")] == [404] * 4
    assert fetches("Ana")[0].json() == group.request("Ana", "GET", "/locations/l0/picture").json()
    entry = group.act("GM", "enter_location", location=weir)["entry"]
    assert [each.status_code for each in fetches("TV")] == [200] * 2
    group.act("GM", "undo", entry=entry)
    assert [each.status_code for each in fetches("TV")] == [404] * 2


def test_a_picture_that_is_refused_changes_nothing(group):
    weir = group.act("GM", "add_location", name="Weir")["created"]
    before = group.view()
    tries = [("Ana", weir, photo()), ("GM", "l0", photo()), ("GM", weir, b"%PDF-1.7"), ("GM", weir, photo()[:60])]
    replies = [group.request(by, "PUT", f"/locations/{id}/picture", content=data) for by, id, data in tries]
    assert [reply.status_code for reply in replies] == [403, 404, 422, 422]
    assert group.view() == before


def test_notes_and_pictures_outlast_a_restart(database):
    with Server(database) as server:
        group = Group(server, players=())
        scenario = upload(group)
        id, weir = scenario["id"], scenario["locations"][0]["id"]
        group.request("GM", "PUT", f"/locations/{weir}/picture", content=photo()).raise_for_status()
        group.act("GM", "enter_location", location=weir)
        for move in ("reveal_line", "tick_resilience"):
            group.act("GM", move, scenario=id, line=line_key(group, id, "Dogs"))
        before = group.view(), group.request("TV", "GET", f"/locations/{weir}/picture").content
        server.kill()
        server.start()
        assert (group.view(), group.request("TV", "GET", f"/locations/{weir}/picture").content) == before
        assert [track["left"] for track in before[0]["revealed"][0]["line"]["resilience"]] == [0, 1, 1]


def test_the_api_gives_a_scenarios_facts_and_none_of_the_screens_wording(group):
    id = upload(group, "# Raid\n:: Mill\nOda [2]")["id"]
    assert [set(each) for each in group.view()["scenarios"]] == [{"id", "name", "running"}]
    oda = group.request("GM", "GET", f"/notes/{id}/lines").json()[-1]
    assert oda.pop("line")["resilience"] == [{"left": 2, "max": 2}]
    assert oda == {"revealed": False, "can_reveal": False}
