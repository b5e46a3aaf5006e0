"""The Python names that the docs call public are where they say, and none that a release showed has gone."""

import importlib
import re

import pytest

from tests.support.server import ROOT

DOCS = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
ROWS = re.findall(r"^\| `(app[\w.]+)` \| (.+) \|$", DOCS.partition("## Public names")[2], re.MULTILINE)
PUBLIC = {(module, name) for module, names in ROWS for name in re.findall(r"`(\w+)`", names)}

RELEASED = {
    "0.1.0": {
        "app.rules.kits.boxes": "MODIFIER Number Words Pick Listing",
        "app.rules.kits.kit": "HEALTH Aim Deed Kit Layout Move Throw",
        "app.rules.kits.shelf": "KITS",
        "app.rules.dice.making": "Rolling",
        "app.rules.dice.plan": "RollPlan",
        "app.rules.action": "Who",
        "app.rules.table": "Table",
        "app.rules.seat": "Seat",
        "app.rules.line": "Line",
        "app.rules.battle.edition": "Edition",
        "app.rules.battle.pool": "Pool",
        "app.rules.battle.d20": "D20",
        "app.play.open_table": "OpenTable",
        "app.views.look": "Look",
        "app.views.dice.offers": "roll_offer",
        "app.views.dice.rolls": "roll_view",
        "app.web.system": "System Region Pane",
    },
    "0.2.0": {
        "app.rules.follow_ups": "follows",
        "app.rules.scene.pictures": "Pictured",
        "app.rules.dice.boosts": "Boostable",
        "app.rules.kits.ratings": "Creature",
        "app.views.paging": "CARDS Page page_of",
        "app.views.waiting": "Wait",
        "app.web.long_lists": "LongList routes_for",
        "app.web.system": "HomeCard",
    },
}


def test_every_public_name_imports():
    assert PUBLIC
    assert [(module, name) for module, name in PUBLIC if not hasattr(importlib.import_module(module), name)] == []


@pytest.mark.parametrize("version", RELEASED)
def test_a_name_that_a_release_showed_stays_public(version):
    assert {(module, name) for module, names in RELEASED[version].items() for name in names.split()} <= PUBLIC
