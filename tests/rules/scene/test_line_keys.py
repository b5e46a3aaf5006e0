"""Reveals and ticks are stored under their lines' keys, so the keys that 0.1.0 gave must never change."""

import json
from pathlib import Path

import pytest

from app.rules.scene.revealing import LineRevealed
from app.rules.scene.scenario import Reveal, Scenario, line_id
from app.rules.viewer import TV
from app.views.look import Look
from app.views.scene.stage import revealed

RELEASED = json.loads((Path(__file__).parent / "line_keys_0.1.0.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("sample", RELEASED, ids=lambda sample: sample["name"])
def test_lines_have_the_keys_that_the_release_gave_them(sample):
    assert list(Scenario(id="n1", text=sample["text"]).script.pieces) == sample["keys"].split()


def test_a_reveal_that_the_release_keyed_on_a_newer_python_leaves_the_table_sound(lobby):
    id = lobby.act("GM", "add_scenario", text=": A pink \U0001fa77").created

    def reveal_under_another_key(table):
        table.put(Reveal(id=line_id(id, "0123456789ab"), scenario=id, line="0123456789ab"))
        return LineRevealed(words="A pink heart")

    lobby.change(reveal_under_another_key)
    assert revealed(Look(lobby.state, TV)) == ()
