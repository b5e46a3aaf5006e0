"""Reveals and ticks are stored under their lines' keys, so the keys that 0.1.0 gave must never change."""

import json
from pathlib import Path

import pytest

from app.rules.scene.notes.script import script_of

RELEASED = json.loads((Path(__file__).parent / "line_keys_0.1.0.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("sample", RELEASED, ids=lambda sample: sample["name"])
def test_lines_have_the_keys_that_the_release_gave_them(sample):
    assert list(script_of(sample["text"]).pieces) == sample["keys"].split()
