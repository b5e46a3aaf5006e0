"""One short evening on a phone in each other engine, watched on a smart TV from 2022."""

import pytest

from tests.support import old_tv
from tests.support.engines import ENGINES
from tests.support.postgres import need_program
from tests.support.screens import address
from tests.support.server import Server, until
from tests.support.war import War


def shows(window, selector, *texts):
    until(lambda: window.texts(selector) == list(texts))


def on_tv(tv, selector, text):
    tv.wait_for(f"[...document.querySelectorAll({selector!r})].map((each) => each.innerText).join().includes({text!r})")


def join(war, phone):
    phone.resize("phone")
    phone.go(address(war.server, f"/t/{war.code}"))
    phone.type("[name=name]", "Eve")
    phone.tap("Join")
    until(lambda: phone.texts("body[data-live]"))
    assert not phone.run("return isSecureContext")
    phone.run("window.errors = []; addEventListener('error', ({ message }) => errors.push(message))")
    war.seat["Eve"] = next(seat["id"] for seat in war.view()["seats"] if seat["name"] == "Eve")
    war.start()
    shows(phone, ".stash .amount", "3")


def toss(war, phone, tv):
    phone.tap("Ben", "button.tile")
    shows(phone, ".stash .amount", "2")
    on_tv(tv, "#log", "Eve tossed 1 to Ben")
    assert war.points("Eve", "Ben") == [2, 4]


def roll(war, phone, tv):
    phone.tap(selector="#tab-dice")
    phone.type("#tray-formula", "3d6")
    phone.tap("Roll", "#tray-roll button")
    faces = [str(face) for face in until(lambda: war.view()["rolls"])[0]["faces"]]
    assert len(faces) == 3
    shows(phone, ".my-roll .die-face", *faces)
    on_tv(tv, ".stage-roll .die-face", ",".join(faces))
    phone.tap(selector="#tab-home")


def fight(war, phone, tv):
    war.begin(("Eve", "GM"))
    on_tv(tv, ".spectacle .size .amount", "6,10")
    war.move("GM", "give_orders", side=1, offence=1)
    until(lambda: phone.run("return document.body.dataset.live") == str(war.view()["revision"]))
    phone.tap("Give orders", "#pane-home button")
    phone.type("#pane-home [name='results.0']", "2")
    phone.tap("Enter this result", "#pane-home button")
    until(lambda: war.sides("roll")[0])
    war.move("GM", "roll_chaos", side=1, result=4)
    war.move("GM", "reckon")
    assert war.sides("size") != [6, 10]
    on_tv(tv, ".spectacle .size .amount", "{},{}".format(*war.sides("size")))


def reconnect(war, phone, tv):
    war.server.kill()
    until(lambda: phone.texts("#cut-off"))
    tv.wait_for("!document.getElementById('cut-off').hidden")
    war.server.start()
    war.act("Cy", "toss", to=war.seat["Eve"])
    shows(phone, ".stash .amount", "3")
    shows(phone, "#cut-off")
    on_tv(tv, "#log", "Cy tossed 1 to Eve")
    tv.wait_for("document.getElementById('cut-off').hidden")


@pytest.mark.parametrize("engine", ENGINES)
def test_a_player_joins_tosses_rolls_fights_and_reconnects(engine, tmp_path):
    need_program(old_tv.available(), "Chromium 87 (python3-pyqt5.qtwebengine)")
    with Server(tmp_path / "a.db") as server, ENGINES[engine](server, tmp_path) as phone, old_tv.OldTV() as tv:
        war = War(server)
        tv.watch(war)
        join(war, phone)
        for step in (toss, roll, fight, reconnect):
            step(war, phone, tv)
        assert phone.run("return window.errors") == []
        assert tv.errors == []
