import re

import pytest

from app.web import network
from app.web.network import Address, default_adapter, ranked
from tests.support.group import Group
from tests.support.inside import ServerInside

WIFI, CABLE = Address("10.0.0.7", "en0"), Address("192.168.1.5", "eth0")
BRIDGE, HOTSPOT = Address("192.168.64.1", "bridge100"), Address("172.20.10.2", "en0")
TAILSCALE, VPN = Address("100.101.1.2", "tailscale0"), Address("10.8.0.2", "utun3")


@pytest.mark.parametrize(
    ("best", "other", "default_route"),
    [
        (WIFI, BRIDGE, WIFI.ip),
        (WIFI, BRIDGE, None),
        (WIFI, CABLE, "en0"),
        (WIFI, CABLE, WIFI.ip),
        (HOTSPOT, TAILSCALE, HOTSPOT.ip),
        (HOTSPOT, TAILSCALE, None),
        (HOTSPOT, VPN, VPN.ip),
    ],
)
def test_the_address_that_phones_can_reach_comes_first(best, other, default_route):
    assert ranked([other, best], default_route) == (best, other)


def test_the_default_route_is_the_cheapest_in_the_routing_table():
    routes = """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
        eth0 00000000 0101A8C0 0003 0 0 1000 00000000 0 0 0
        wlan0 00000000 0100000A 0003 0 0 600 00000000 0 0 0
        tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0
        docker0 000011AC 00000000 0001 0 0 0 0000FFFF 0 0 0"""
    assert (default_adapter(routes), default_adapter("")) == ("wlan0", None)


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "machine_addresses", lambda: (WIFI, CABLE))
    with ServerInside(tmp_path / "cooltable.db", host="0.0.0.0") as running:
        yield running


def invited_to(html):
    return set(re.findall(r"or open <b>([^<:]+)", html))


def choose(group, by, ip):
    return group.server.http.post(f"/t/{group.code}/address", params={"ip": ip}, headers=group.headers(by)).status_code


def test_the_gm_picks_another_address_and_the_tv_and_links_follow(group, monkeypatch):
    assert "scan with the Camera app" in group.page("GM").text
    with group.socket("TV") as tv:
        assert invited_to(tv.recv(timeout=20)) == {WIFI.ip}
        assert (choose(group, "Ana", CABLE.ip), choose(group, "GM", CABLE.ip)) == (403, 204)
        assert invited_to(tv.recv(timeout=20)) == {CABLE.ip}
    form = {"seat": group.seat["Ana"], "use": "once"}
    assert CABLE.ip in group.server.http.post(f"/t/{group.code}/links", data=form, headers=group.headers("GM")).text
    assert invited_to(Group(group.server).page("TV").text) == {WIFI.ip}
    monkeypatch.setattr(network, "machine_addresses", lambda: (HOTSPOT,))
    assert invited_to(group.page("TV").text) == {HOTSPOT.ip}


def test_no_request_can_give_others_an_address_that_is_not_this_machines(group):
    assert choose(group, "GM", "elsewhere.test") == 404
    headers = {**group.headers("GM"), "Host": "elsewhere.test"}
    headers |= {"X-Forwarded-Host": "elsewhere.test", "Origin": "http://elsewhere.test"}
    assert invited_to(group.server.http.get(f"/t/{group.code}", headers=headers).text) == {WIFI.ip}
    link = group.server.http.post(f"/t/{group.code}/links", data={"seat": "tv", "use": "once"}, headers=headers).text
    assert WIFI.ip in link
    assert "elsewhere.test" not in link
    group.server.http.post(f"/t/{group.code}/address?ip={CABLE.ip}", headers=headers).raise_for_status()
    with group.socket("TV") as tv:
        assert "elsewhere.test" not in tv.recv(timeout=20) + group.page("TV").text


def test_a_reload_after_a_change_of_network_brings_every_screen_the_new_address(group, monkeypatch):
    with group.socket("TV") as left_open:
        assert invited_to(left_open.recv(timeout=20)) == {WIFI.ip}
        for address in (HOTSPOT, CABLE):
            monkeypatch.setattr(network, "machine_addresses", lambda address=address: (address,))
            assert invited_to(group.page("TV").text) == {address.ip}
            with group.socket("TV") as reloaded:
                assert invited_to(reloaded.recv(timeout=20)) == {address.ip}
            assert invited_to(left_open.recv(timeout=20)) == {address.ip}


def test_behind_a_proxy_no_screen_is_sent_this_machines_addresses(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "machine_addresses", lambda: (WIFI,))
    with ServerInside(tmp_path / "cooltable.db", host="0.0.0.0", trusted_proxies="127.0.0.1") as server:
        group = Group(server)
        for name in ("GM", "Ana", "TV"):
            with group.socket(name) as socket:
                assert WIFI.ip not in group.page(name).text + socket.recv(timeout=20)
        assert choose(group, "GM", WIFI.ip) == 404
