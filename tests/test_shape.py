"""The code keeps the shape that docs/architecture.md describes."""

import re
import tomllib

import pytest

from app.web.layout import SCREENS, check_regions, slots_of
from app.web.system import Region, System
from tests.support.server import ROOT

SYSTEMS = sorted(path.parent.name for path in ROOT.glob("app/web/systems/*/__init__.py"))
LAYERS = ("app.rules", "app.play", "app.views", "app.web.systems")


def test_a_region_in_a_mistyped_slot_stops_the_start():
    region = Region("maps", "maps/maps.html:card", lambda look: None, "gm.play phone.wating")
    with pytest.raises(ValueError, match=r"maps is in the slot phone\.wating.*phone\.waiting"):
        check_regions([System(order=0, regions=[region])])


def test_the_docs_list_every_slot():
    docs = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
    listed = set(re.findall(r"`((?:gm|phone|tv|stage)\.[a-z-]+)`", docs))
    assert listed == set().union(*map(slots_of, SCREENS))


def test_every_part_of_every_system_has_its_place_in_the_order():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["importlinter"][
        "contracts"
    ]
    ordered = {module for each in contracts for layer in each.get("layers", ()) for module in layer.split(" : ")}
    parts = {f"{layer}.{name}" for layer in LAYERS for name in SYSTEMS if name != "table"}
    assert {part for part in parts if (ROOT / part.replace(".", "/")).is_dir()} <= ordered


def test_the_docs_name_only_files_that_exist():
    docs = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md")))
    named = set(re.findall(r"`((?:app|static|templates|tests|scripts)/[\w./]+)`", docs))
    assert named
    assert [name for name in named if "NAME" not in name and not (ROOT / name).exists()] == []


def test_templates_and_scripts_have_no_overlong_lines():
    files = (*ROOT.glob("templates/**/*.html"), *ROOT.glob("static/js/**/*.js"))
    lines = ((path, path.read_text(encoding="utf-8").splitlines()) for path in files)
    assert [f"{path}:{at}" for path, text in lines for at, line in enumerate(text, 1) if len(line) > 160] == []


def test_one_script_fetches():
    scripts = ROOT.glob("static/js/**/*.js")
    assert [path.name for path in scripts if re.search(r"\bfetch\(", path.read_text(encoding="utf-8"))] == [
        "request.js"
    ]


def test_no_rule_reaches_every_element_from_a_has():
    """One such rule, on any screen, makes Chromium restyle the whole of every page at each push."""
    every_element = re.compile(r":has\((?:[^()]|\([^()]*\))*\)[^{},]*[ >](?:\*|:not\([^()]*\)) *[,{]")
    assert every_element.search(".play:has(.room) > * { display: flex; }")
    sheets = (ROOT / "static/css").rglob("*.css")
    assert [path.name for path in sheets if every_element.search(path.read_text(encoding="utf-8"))] == []
