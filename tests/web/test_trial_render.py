"""An import draws every row of a long list before the table is let in."""

from app.web.systems.hosting import trial_render
from tests.support.crowds import crowd
from tests.support.group import Group
from tests.support.inside import ServerInside


def test_rows_beyond_the_first_page_are_drawn(tmp_path, monkeypatch):
    drawn, macro = [], trial_render.macro
    monkeypatch.setattr(trial_render, "macro", lambda name: lambda page: drawn.append(macro(name)(page)))
    with ServerInside(tmp_path / "cooltable.db") as server:
        group = Group(server, players=("Ana",)).start()
        made = crowd(group, 26)
        exported = group.request("GM", "GET", "/export").raise_for_status().content
        server.http.post("/api/tables/import", content=exported).raise_for_status()
    further = "".join(drawn)
    assert [id for id in made["armies"][:2] + made["twists"][:14] + made["compels"][:14] if id not in further] == []
