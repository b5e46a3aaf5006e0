import re

import pytest

from app.web.addresses import reach_of
from tests.support.group import Group
from tests.support.inside import ServerInside

TUNNEL = "https://tuesday.example.test"


@pytest.mark.parametrize(
    ("reach", "hosts"),
    [
        ("machine", "127.0.0.1:8000 localhost game.localhost [::1] 0.0.0.0 [::ffff:7f00:1]"),
        ("network", "192.168.1.5:8000 100.101.1.2 [fd00::1] laptop laptop.local"),
        ("anyone", "tuesday.example.test"),
    ],
)
def test_an_address_says_whom_it_reaches(reach, hosts):
    assert {reach_of(f"http://{host}") for host in hosts.split()} == {reach}


def test_a_confirmed_address_outlasts_a_restart_and_stays_out_of_an_export(tmp_path):
    with ServerInside(tmp_path / "cooltable.db") as server:
        group = Group(server)
        assert "No phone or remote player can open it" in group.page("GM").text
        assert group.send("Ana", "set_address", address=TUNNEL).status_code == 403
        for bad in (
            "tuesday",
            "javascript:alert(1)",
            "http://127.1",
            "http://a@b.test",
            f"{TUNNEL}/x",
            f"{TUNNEL}:99999",
        ):
            assert group.send("GM", "set_address", address=bad).status_code == 422
        group.act("GM", "set_address", address=f"{TUNNEL.upper()}:443/")
        group.act("GM", "set_address", address=f"{TUNNEL}:8443")
        group.act("GM", "set_address", address=TUNNEL)
        group.act("GM", "set_tv", theme="light")
        file = group.request("GM", "GET", "/export").text
        assert "example.test" not in file
        assert server.http.post("/api/tables/import", content=file).status_code == 201
    with ServerInside(tmp_path / "cooltable.db") as group.server:
        assert f"{TUNNEL}/t/{group.code}" in group.page("GM").text
        group.act("GM", "set_address")
        assert "tuesday.example.test" not in group.page("TV").text


def test_the_gm_hides_the_code_and_undoes_it(group):
    def shows_code():
        return group.code in re.sub(r"<[^>]*>", "", group.page("TV").text)

    assert shows_code()
    assert group.send("Ana", "set_tv", shows_code=False).status_code == 403
    hidden = group.act("GM", "set_tv", shows_code=False)
    assert not shows_code()
    assert 'class="qr"' not in group.page("TV").text
    group.act("GM", "undo", entry=hidden["entry"])
    assert shows_code()


def test_only_a_tv_key_opens_the_overlay(group):
    path, http = f"/t/{group.code}/overlay", group.server.http
    assert "overlay-locked" in http.get(path).text
    assert http.post(path, data={"link": group.key["GM"]}).status_code == 401
    assert http.post(f"{path}-link", headers=group.headers("Ana")).status_code == 403
