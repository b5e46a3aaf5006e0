import json
import re

import pytest

from tests.support.group import pushes_until
from tests.support.war import War

PAGES = ("", "/history", "/war", "/log", "/lists/armies?part=1")


def plot(war):
    """All that can be done to an army in secret."""
    fields = {"name": "Wolves", "troops": 7771, "notes": "Wolfish", "qualities": {"morale": 3}, "secret": True}
    army = war.act("GM", "add_army", **fields)["created"]
    war.act("GM", "recruit", army=army, troops=1111, reason="Wolf cubs")
    war.act("GM", "edit_army", army=army, name="Werewolves")
    war.act("GM", "undo", entry=war.act("GM", "remove_army", army=army)["entry"])
    return army


def idle(war):
    """As many moves as `plot`, which no player sees either."""
    for note in range(5):
        war.act("GM", "edit_army", army=war.armies[0], notes=str(note))


def all_seen(war, name):
    texts = [json.dumps(war.view(name)), json.dumps(war.log(name))]
    texts += [war.page(name, path).raise_for_status().text for path in PAGES]
    return "\n".join(texts)


def without_the_tables_own_marks(war, text):
    text = text.replace(war.code, "").replace(war.armies[0][-4:], "")
    return re.sub(
        r'<svg[^>]*viewBox.*?</svg>|<time.*?</time>|"at": ("[^"]+"|[\d.]+)|data-(at|until|gone-at)="[^"]*"',
        "",
        text,
        flags=re.S,
    )


def test_a_player_cannot_tell_a_table_with_a_secret_army_from_its_twin(server):
    seen = []
    for scheme in (plot, idle):
        war = War(server).start()
        scheme(war)
        war.act("GM", "add_army", name="Latecomers", troops=5)
        war.act("GM", "end_session")
        seen.append(without_the_tables_own_marks(war, all_seen(war, "Ana")).splitlines())
    assert any("Latecomers" in line for line in seen[0])
    assert seen[0] == seen[1]


@pytest.mark.parametrize("name", ["Ana", "TV"])
def test_what_was_done_in_secret_stays_secret_after_the_reveal(server, name):
    war = War(server).start()
    with war.socket(name) as socket:
        army = plot(war)
        refusals = [war.send(name, type, army=army).text for type in ("edit_army", "remove_army")]
        revision = war.act("GM", "edit_army", army=army, name="Grey Company", secret=False)["revision"]
        seen = pushes_until(socket, revision) + "".join(refusals) + json.dumps([war.view(name), war.log(name)])
    if name == "Ana":
        war.act("GM", "end_session")
        seen += all_seen(war, name)
    assert "An army is revealed: Grey Company, 8,882 strong" in seen
    assert not re.findall(r"(?i)wol[fv]|7,771|1,111", seen)
    assert "Wolf cubs" in war.page("GM", "/war").text


@pytest.mark.parametrize(
    "fields",
    [{"troops": 0}, {"troops": 1.5}, {"troops": "-5"}, {"troops": True}, {"troops": 1, "reason": "x" * 2001}],
)
def test_bad_recruiting_is_refused(server, fields):
    war = War(server)
    assert war.send("GM", "recruit", army=war.armies[0], **fields).status_code == 422
    assert war.view()["armies"][0]["troops"] == 600


def test_bad_qualities_are_refused(server):
    war = War(server)
    for qualities in ({"heaven": 1}, {"morale": 4}, {"morale": -1}):
        assert war.send("GM", "edit_army", army=war.armies[0], qualities=qualities).status_code == 422
