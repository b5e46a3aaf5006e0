"""Dice in the notes, and the editor's routes."""

import pytest

from app.play.scene.editing import retyped
from app.rules.scene.notes.reader import read_notes
from app.views.scene.runs import runs_of
from tests.web.test_scene_api import line_key, upload

NOTES = "# Raid\n:: Weir, hides 2d4 eels\nTroll [30]\n:= Club +5 to hit, 2d6+3\n"


def test_a_roll_from_a_line_is_as_secret_as_the_line(group):
    scenario = upload(group, NOTES)
    id = scenario["id"]
    weir, troll, club = (line_key(group, id, text) for text in ("Weir", "Troll", "Club +5 to hit, 2d6+3"))
    group.act("GM", "enter_location", location=scenario["locations"][0]["id"])
    group.act("GM", "reveal_line", scenario=id, line=troll)
    for line, formula in ((weir, "2d4"), (club, "d20+5"), (club, "2d6+3")):
        group.act("GM", "roll_line", scenario=id, line=line, formula=formula)
    assert (len(group.view()["rolls"]), group.view("Ana")["rolls"]) == (3, [])
    assert "Club" not in group.request("Ana", "GET", "/log").text

    group.act("GM", "reveal_line", scenario=id, line=club)
    group.act("GM", "roll_line", scenario=id, line=club, formula="2d6+3", faces=[1, 2])
    assert "Troll rolled 2d6+3 for Club with real dice: 6" in group.request("Ana", "GET", "/log").text

    stale = {"id": "stale", "type": "roll_line", "scenario": id, "line": club, "formula": "2d6"}
    assert group.request("GM", "POST", "/actions", json=stale).status_code == 409
    assert group.request("Ana", "POST", "/actions", json=stale).status_code == 403


@pytest.mark.parametrize("index", range(3))
@pytest.mark.parametrize(("choice", "read"), [("very_low", ("very_low", False)), ("stats", (None, True))])
def test_any_line_can_be_given_a_rating_or_made_a_stat_line(index, choice, read):
    text = "Troll\n\n+ Strong\n: Hungry\n"
    before, after = read_notes(text), read_notes(retyped(text, index, choice))[-3:]
    assert (after[index].rating, after[index].stats) == read
    assert [line.text for line in after] == [line.text for line in before]


def test_words_are_cut_into_highlights_and_dice_and_none_is_lost():
    runs = runs_of(["A ", "+hidden", " pit, (d8)", "+d", "6 or 2d6"])
    assert "".join(run.text for run in runs) == "A +hidden pit, (d8)+d6 or 2d6"
    assert next(run.text for run in runs if run.marked) == "+hidden"
    assert runs[-1].formula == "2d6"


def test_a_file_is_still_decoded_where_the_first_release_did_it(group):
    path = f"/t/{group.code}/notes/decode"
    sent = {
        by: group.server.http.post(path, content="## Zoë".encode("utf-16"), headers=group.headers(by))
        for by in ("GM", "Ana")
    }
    assert (sent["GM"].text, sent["Ana"].status_code) == ("## Zoë", 403)
