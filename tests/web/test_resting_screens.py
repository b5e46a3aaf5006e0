"""Screens that nobody plays at give up their views, and that shows in no push."""

import asyncio
from copy import copy

import pytest
from websockets.exceptions import ConnectionClosed

from app.web import network
from app.web.live import audience
from app.web.live.drawing import Drawing
from app.web.live.screens import Screens
from app.web.network import Address
from tests.simulation.test_simulation import play
from tests.simulation.world import World
from tests.support.group import pushes_until
from tests.support.inside import ServerInside
from tests.support.server import until


def test_a_push_after_a_rest_is_the_push_that_no_rest_would_give(tmp_path, monkeypatch):
    redraw, pairs = Screens.redraw, []

    def redraw_both(screens, changed, now):
        rested = copy(screens)
        rested.rest()
        pairs.append((redraw(screens, changed, now), redraw(rested, changed, now.afresh())))
        return pairs[-1][0]

    monkeypatch.setattr(Screens, "redraw", redraw_both)
    asyncio.run(play(World(str(tmp_path / "cooltable.db"), 3), "pool", steps=55))
    assert sum(any(pushes.values()) for (pushes, _), _ in pairs) > 20
    for awake, rested in pairs:
        assert rested == awake


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "machine_addresses", lambda: (Address("192.168.1.20", "wlan0"),))
    monkeypatch.setattr(audience, "AWAKE_AFTER_A_MOVE", 0.01)
    monkeypatch.setattr(audience, "AWAKE_AFTER_AN_ARRIVAL", 0.01)
    with ServerInside(tmp_path / "cooltable.db", host="0.0.0.0") as running:
        yield running


@pytest.fixture
def all_rest(monkeypatch):
    """Waits until the screens that last arrived are at rest."""
    whole, drawn = Screens.whole, []
    monkeypatch.setattr(Screens, "whole", lambda screens, *rest: drawn.append(screens) or whole(screens, *rest))
    return lambda: until(lambda: drawn[-1]._is_resting and not drawn[-1]._drawings)


def test_screens_rest_after_each_move_and_are_sent_the_next(group, all_rest):
    with group.socket("TV") as tv:
        tv.recv(timeout=20)
        for giver in ("Ana", "Cy"):
            all_rest()
            push = pushes_until(tv, group.act(giver, "toss", to=group.seat["Ben"])["revision"])
            assert giver in push
            assert "Dee" not in push


def test_a_seat_can_be_removed_while_its_screen_rests(group, all_rest, caplog):
    with group.socket("Ana") as ana, group.socket("TV") as tv:
        for socket in (ana, tv):
            socket.recv(timeout=20)
        all_rest()
        push = pushes_until(tv, group.act("GM", "remove_seat", seat=group.seat["Ana"])["revision"])
        assert f'{group.seat["Ana"]}" hx-swap-oob="delete"' in push
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


def test_a_screen_that_cannot_wake_is_the_only_one_cut_off(group, all_rest, monkeypatch):
    build = Drawing._build
    with group.socket("GM") as gm, group.socket("TV") as tv:
        for socket in (gm, tv):
            socket.recv(timeout=20)
        all_rest()
        monkeypatch.setattr(Drawing, "_build", lambda each, look: 1 / 0 if look.viewer.is_gm else build(each, look))
        assert "Ana" in pushes_until(tv, group.act("Ana", "toss", to=group.seat["Ben"])["revision"])
        with pytest.raises(ConnectionClosed, match="1013"):
            pushes_until(gm, group.view()["revision"])


def test_an_address_that_changed_during_a_rest_still_reaches_the_screens(group, all_rest, monkeypatch):
    with group.socket("TV") as tv:
        assert "192.168.1.20" in tv.recv(timeout=20)
        all_rest()
        monkeypatch.setattr(audience, "AWAKE_AFTER_A_MOVE", 300)
        monkeypatch.setattr(network, "machine_addresses", lambda: (Address("10.0.0.7", "wlan0"),))
        pushed = pushes_until(tv, group.act("Ana", "toss", to=group.seat["Ben"])["revision"])
        group.page("GM")
        pushed += pushes_until(tv, group.act("Ben", "toss", to=group.seat["Ana"])["revision"])
        assert "10.0.0.7" in pushed
