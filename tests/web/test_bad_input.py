import html
import json

import pytest

from tests.support.group import Group

AWKWARD = ['<img src=x onerror="alert(1)">', "花子 🎲", "عائشة", "{{ 7*7 }} {to}", "Robert'); DROP--", "a&b=c%20"]


def refused(response, status):
    assert response.status_code == status, response.text
    assert response.json()["error"]
    assert response.json()["message"].endswith(".")


def test_a_toss_takes_only_a_whole_number_in_range(group):
    before = group.view()
    for points in (0, -1, 1.5, 1.0, "1", True, None, 1000, 10**30, [1]):
        refused(group.send("Ana", "toss", to=group.seat["Ben"], points=points), 422)
    refused(group.send("Ana", "toss", to=group.seat["Ben"], points=4), 409)
    assert group.view() == before


@pytest.mark.both_databases
def test_a_body_that_is_not_an_action_is_malformed(group):
    before = group.view()
    toss = {"id": "1", "type": "toss", "to": group.seat["Ben"]}
    changes = [{"type": "cheat"}, {"type": []}, {"id": ""}, {"id": "x" * 65}, {"id": 1}, {"id": "\0"}, {"to": "\0"}]
    changes += [{"extra": 1}, {"\ud800": 1}, {"reason": "a\0b"}, {"reason": "\ud800"}, {"reason": "x" * 2001}]
    bodies = [b"", b"{", b"[]", b"null", b"\xff", b"[" * 9000, b'{"type": "toss"}', b'{"id": "1"}']
    for body in [*bodies, *(json.dumps(toss | change).encode() for change in changes)]:
        refused(group.request("Ana", "POST", "/actions", content=body), 422)
    assert group.view() == before


@pytest.mark.both_databases
def test_a_name_is_one_visible_line_of_sixty_characters_at_most(group):
    for name in ("", "   ", "x" * 61, "a\0", "two\nlines", "\u200b", 7, None):
        refused(group.server.http.post(f"/api/tables/{group.code}/seats", json={"name": name}), 422)
        refused(group.server.http.post("/api/tables", json={"name": name, "dice": "pool"}), 422)
    group.join("x" * 60)


def test_another_tables_ids_and_keys_are_unknown(server, group):
    other = Group(server).start()
    threat = other.act("GM", "play_threat", cost=1)
    group.act("GM", "play_threat", cost=1)
    refused(group.send("Ana", "toss", to=other.seat["Ben"]), 404)
    refused(group.send("GM", "overcome_threat", threat=threat["created"]), 404)
    refused(group.send("GM", "undo", entry=threat["entry"]), 404)
    refused(server.http.get(f"/api/tables/{group.code}", headers=other.headers("GM")), 401)


def test_refusals_come_in_their_order(group):
    nobody = {"Authorization": "Bearer nonsense"}
    url = f"/api/tables/{group.code}/actions"
    refused(group.server.http.post(url, content=b"x" * 70_000, headers=nobody), 413)
    refused(group.server.http.post(url, content=iter([b"x" * 70_000]), headers=nobody), 413)
    refused(group.server.http.post(url, content=b"{", headers=nobody), 401)
    refused(group.send("Ana", "play_threat", cost=-1), 422)
    refused(group.send("Ana", "overcome_threat", threat="t0none"), 403)
    refused(group.send("Ana", "toss", to="s0none", points=999), 404)


def test_the_tv_takes_no_move(group):
    assert group.view("TV")["actions"] == []
    for type, fields in (("toss", {"to": group.seat["Ana"]}), ("boost", {}), ("pause", {}), ("end_session", {})):
        refused(group.send("TV", type, **fields), 403)
    refused(group.request("TV", "POST", "/keys", json={"seat": "tv"}), 403)


def test_codes_and_names_match_whatever_their_case_and_outer_spaces(group):
    seats = f"/api/tables/%20{group.code.lower()}%20/seats"
    refused(group.server.http.post(seats, json={"name": "  aNA "}), 409)
    assert group.server.http.post(seats, json={"name": " Eve "}).status_code == 201
    assert group.view()["seats"][-1]["name"] == "Eve"


def test_the_twenty_first_seat_and_a_closed_door_are_refused(server):
    group = Group(server, players=[f"Player {number}" for number in range(19)])
    refused(server.http.post(f"/api/tables/{group.code}/seats", json={"name": "Late"}), 409)
    group.act("GM", "set_door", open=False)
    refused(server.http.post(f"/api/tables/{group.code}/seats", json={"name": "Late"}), 403)


@pytest.mark.parametrize("text", AWKWARD)
@pytest.mark.both_databases
def test_names_and_reasons_show_as_typed(server, text):
    group = Group(server, players=["Ana", text], name=text).start()
    group.act("Ana", "toss", to=group.seat[text], reason=text)
    assert group.log("TV")[0]["text"] == f"Ana tossed 1 to {text}: “{text}”"
    for viewer, path in (("GM", ""), ("Ana", ""), ("TV", ""), ("GM", "/log"), ("GM", "/recaps/1")):
        page = group.page(viewer, path).text
        assert "<img src=x" not in page
        assert html.unescape(page).count(text) >= 3


def test_a_form_is_refused_in_escaped_html(group):
    headers = {**group.headers("Ana"), "HX-Request": "true"}
    form = {"id": "1", "type": "toss", "to": group.seat["Ben"], "<b>": "1"}
    response = group.server.http.post(f"/t/{group.code}/act", data=form, headers=headers)
    assert response.status_code == 422
    assert "&lt;b&gt;" in response.text
