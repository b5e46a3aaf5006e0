from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.campaign import Returned
from tests.support.group import Group, pushes_until
from tests.support.server import PLAIN_HTTP


@pytest.fixture
def laptop(group):
    """A browser that holds the GM's key, Ana's and the TV's."""
    jar = {f"cooltable_{group.code}_{group.seat[name]}": group.key[name] for name in ("TV", "Ana", "GM")}
    with httpx.Client(base_url=group.server.url, cookies=jar, **PLAIN_HTTP) as client:
        yield client


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(timeout=20)
    return closed.value.rcvd.code


def test_as_picks_among_a_browsers_keys_with_no_fallback(group, laptop):
    url = f"/api/tables/{group.code}"
    assert laptop.get(url).json()["you"] == group.seat["GM"]
    assert laptop.get(url, params={"as": group.seat["Ana"]}).json()["you"] == group.seat["Ana"]
    assert laptop.get(url, params={"as": "tv"}).json()["you"] is None
    assert laptop.get(url, params={"as": group.seat["Ben"]}).status_code == 401
    assert "Your name" in laptop.get(f"/t/{group.code}", params={"as": group.seat["Ben"]}).text


def test_a_cookie_acts_only_from_our_own_pages(group, laptop):
    url, boost = f"/api/tables/{group.code}/actions", {"id": "1", "type": "boost"}
    for headers in ({}, {"Origin": "null"}, {"Origin": "http://elsewhere.test"}, {"Origin": "http://127.0.0.1:1"}):
        assert laptop.post(url, json=boost, headers=headers).status_code == 403
    assert laptop.post(url, json=boost, headers={"Origin": group.server.url}).status_code == 200


def test_a_cookie_opens_a_socket_only_from_our_own_pages(group):
    address = f"ws://127.0.0.1:{group.server.port}/t/{group.code}/live"
    cookie = {"Cookie": f"cooltable_{group.code}_tv={group.key['TV']}"}
    with pytest.raises(InvalidStatus):
        connect(address, additional_headers=cookie, origin="http://elsewhere.test", proxy=None)
    with connect(address, additional_headers=cookie, origin=group.server.url, proxy=None) as socket:
        assert "Tuesday" in socket.recv(timeout=20)


def test_cookies_are_hidden_from_scripts(server):
    response = httpx.post(f"{server.url}/tables", data={"name": "Tuesday", "dice": "d20"}, **PLAIN_HTTP)
    cookies = response.headers.get_list("set-cookie")
    assert cookies
    assert all("HttpOnly" in cookie and "SameSite=lax" in cookie for cookie in cookies)


@pytest.mark.parametrize("type", ["sign_out", "remove_seat"])
def test_a_revoked_key_is_turned_away_at_once(group, type):
    with group.socket("Ana") as socket:
        socket.recv(timeout=20)
        group.act("GM", type, seat=group.seat["Ana"])
        assert close_code(socket) == 4401
    assert group.request("Ana", "GET").status_code == 401
    with group.socket("Ana") as socket:
        assert close_code(socket) == 4401


def test_the_gm_makes_more_keys(group):
    group.key["Ana again"] = group.request("GM", "POST", "/keys", json={"seat": group.seat["Ana"]}).json()["key"]
    assert group.view("Ana again") == group.view("Ana")
    assert group.request("Ana", "POST", "/keys", json={"seat": group.seat["Ana"]}).status_code == 403
    assert group.request("GM", "POST", "/keys", json={"seat": "s0none"}).status_code == 404


def test_a_link_is_not_a_key_and_works_once_unless_it_is_for_recovery(group):
    def opens(link):
        return httpx.post(f"{group.server.url}/t/{group.code}/link", data={"link": link}, **PLAIN_HTTP).is_redirect

    def link(seat, use):
        return group.request("GM", "POST", "/keys", json={"seat": group.seat[seat], "use": use}).json()["key"]

    group.key["link"] = once = link("Ana", "once")
    assert group.request("link", "GET").status_code == 401
    assert [opens(once), opens(once), opens(group.key["Ana"])] == [True, False, False]
    first = group.made["recovery_key"]
    assert [opens(first), opens(first)] == [True, True]
    assert [opens(link("GM", "recovery")), opens(first)] == [True, False]


def test_the_gms_seat_is_never_claimed_by_name(group):
    door = f"{group.server.url}/t/{group.code}"
    assert httpx.post(f"{door}/join", data={"name": "gm"}, **PLAIN_HTTP).status_code == 409
    assert httpx.post(f"{door}/knock", data={"seat": group.seat["GM"]}, **PLAIN_HTTP).status_code == 403


def test_a_key_has_ten_sockets(group):
    with ExitStack() as windows:
        sockets = [windows.enter_context(group.socket("Ana")) for _ in range(10)]
        assert all(socket.recv(timeout=20) for socket in sockets)
        assert close_code(windows.enter_context(group.socket("Ana"))) == 4429
        assert "tossed 1 to Ana" in pushes_until(sockets[0], group.act("Ben", "toss", to=group.seat["Ana"])["revision"])


def test_a_key_being_signed_out_cannot_make_one_that_survives(server):
    for _ in range(10):
        group = Group(server, players=[])
        with ThreadPoolExecutor(2) as hands:
            hands.submit(group.act, "GM", "sign_out", seat=group.seat["GM"])
            made = hands.submit(group.request, "GM", "POST", "/keys", json={"seat": group.seat["GM"]})
        group.key["made"] = made.result().json().get("key", "refused")
        assert group.request("made", "GET").status_code == 401


def test_a_signed_out_gm_gets_the_door_while_a_program_still_gets_the_tv(group, laptop):
    for name in ("Ana", "GM"):
        group.act("GM", "sign_out", seat=group.seat[name])
    assert "I am the GM" in laptop.get(f"/t/{group.code}").text
    assert "I am the GM" not in laptop.get(f"/t/{group.code}", params={"as": "tv"}).text
    assert f"/t/{group.code}/join" in laptop.get("/").text
    assert laptop.get(f"/api/tables/{group.code}").json()["you"] is None


def test_a_mistyped_recovery_link_does_not_send_the_gm_to_the_gm(group):
    link = group.made["recovery_key"][:-1]
    page = httpx.post(f"{group.server.url}/t/{group.code}/link", data={"link": link}, **PLAIN_HTTP).text
    assert "mistyped" in page
    assert "Ask the GM" not in page


def test_knocking_twice_leaves_one_card_that_works(group):
    with httpx.Client(base_url=group.server.url, **PLAIN_HTTP) as phone:
        for _ in range(2):
            phone.post(f"/t/{group.code}/knock", data={"seat": group.seat["Ana"]})
        [knock] = group.view()["knocks"]
        group.act("GM", "answer_knock", knock=knock["id"], let_in=True)
        assert phone.get(f"/api/tables/{group.code}").json()["you"] == group.seat["Ana"]


def test_a_seat_removed_before_an_export_can_be_given_back_after_the_import(group):
    group.act("GM", "adjust_xp", seat=group.seat["Ana"], xp=7, reason="Last year")
    group.act("GM", "remove_seat", seat=group.seat["Ana"])
    assert group.view("Ben")["removed_seats"] == []
    moved = Returned(group.server, group.request("GM", "GET", "/export").content)
    moved.act("GM", "give_seat_back", seat=moved.view()["removed_seats"][0]["id"])
    assert [seat["xp"] for seat in moved.view()["seats"] if seat["name"] == "Ana"] == [7]
