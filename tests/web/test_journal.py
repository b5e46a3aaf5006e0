import html
import re

import pytest

NOTES = "# The Mill\n:: Yard\nA muddy bootprint\nA hidden trapdoor\n:: Loft\nA torn <b>sleeve</b>\n:: Cellar\n"


def journal(group, by):
    return group.request(by, "GET", "/journal").raise_for_status().json()


def recap(group, number=1):
    page = group.page("Ana", f"/recaps/{number}").text
    return html.unescape(re.search(r'<textarea id="markdown".*?>(.*?)</textarea>', page, re.DOTALL)[1])


@pytest.fixture
def mill(group):
    """Game session 2 began in the Yard and moved to the Loft."""
    scenario = group.request("GM", "POST", "/notes", content=NOTES).json()["id"]
    lines = group.request("GM", "GET", f"/notes/{scenario}/lines").json()
    keys = {each["line"]["text"]: each["line"]["line"] for each in lines}
    group.place = {place["name"]: place["id"] for place in group.view()["locations"]}
    group.act("GM", "enter_location", location=group.place["Yard"])
    group.act("GM", "end_session")
    group.act("GM", "start_session")
    group.act("GM", "reveal_line", scenario=scenario, line=keys["A muddy bootprint"])
    group.act("GM", "enter_location", location=group.place["Loft"])
    group.act("GM", "reveal_line", scenario=scenario, line=keys["A torn <b>sleeve</b>"])
    return group


def test_the_journal_keeps_what_was_revealed_after_the_party_moves_on(mill):
    places = journal(mill, "Ana")["places"]
    assert [(place["name"], [each["line"]["text"] for each in place["revealed"]]) for place in places] == [
        ("Yard", ["A muddy bootprint"]),
        ("Loft", ["A torn <b>sleeve</b>"]),
    ]
    page = mill.page("GM", "/journal").text
    assert "&lt;b&gt;sleeve" in page
    assert "trapdoor" not in page and "Cellar" not in page
    assert mill.send("Ana", "add_journal_note", text="Peek", location=mill.place["Cellar"]).status_code == 404


def test_a_foe_is_remembered_once_it_is_gone_but_never_a_hidden_one(group):
    for name, revealed in (("Wolf", True), ("Lurker", False)):
        foe = group.act("GM", "add_foe", kit="own", name=name, revealed=revealed, numbers={"health": 7})["created"]
        assert [each["name"] for each in journal(group, "Ana")["foes"]] == ["Wolf"]
        group.act("GM", "remove_sheet", sheet=foe)
    assert [(each["name"], each["in_play"]) for each in journal(group, "Ana")["foes"]] == [("Wolf", False)]


def test_a_private_note_is_its_writers_alone(group):
    reply = group.act("Ana", "add_journal_note", text="Ben lies", private=True)
    note = reply["created"]
    for other in ("GM", "Ben", "TV"):
        assert journal(group, other)["notes"] == []
        assert "Ben lies" not in group.page(other, "/journal").text
        assert "journal" not in str(group.log(other))
    assert group.send("GM", "remove_journal_note", note=note).status_code == 404
    assert group.send("GM", "undo", entry=reply["entry"]).status_code == 404
    assert group.send("GM", "edit_journal_note", note=note, private=False, as_seat=group.seat["Ana"]).status_code == 403
    assert group.send("Ana", "edit_journal_note", note=note, text=" ").status_code == 422

    group.act("Ana", "edit_journal_note", note=note, text="Ben fibs", private=False)
    assert [each["text"] for each in journal(group, "Ben")["notes"]] == ["Ben fibs"]
    assert group.send("Ben", "remove_journal_note", note=note).status_code == 403
    group.act("GM", "remove_journal_note", note=note)
    assert journal(group, "Ana")["notes"] == []


def test_an_export_holds_a_private_note_only_as_it_stands(group):
    kept, shared, removed = (
        group.act("Ana", "add_journal_note", text=f"Regretted {number}", private=True)["created"] for number in range(3)
    )
    group.act("Ana", "edit_journal_note", note=kept, text="Second thoughts")
    group.act("Ana", "edit_journal_note", note=shared, text="Fit to share", private=False)
    group.act("Ana", "remove_journal_note", note=removed)
    exported = group.request("GM", "GET", "/export").raise_for_status().text
    assert "Second thoughts" in exported
    assert "Regretted" not in exported


def test_a_recap_tells_its_own_evening_whatever_came_later(mill):
    wolves = mill.act("GM", "play_threat", name="Wolves", cost=1)["created"]
    mill.act("GM", "end_session")
    told = recap(mill, 2)
    assert "We played The Mill." in told
    assert "- Play began at Yard\n  - A muddy bootprint\n- The scene moves to Loft\n" in told
    assert "## Threats still open\n\n- Wolves\n" in told
    mill.act("GM", "start_session")
    mill.act("GM", "overcome_threat", threat=wolves)
    mill.act("GM", "enter_location", location=mill.place["Cellar"])
    assert recap(mill, 2) == told
    assert "still open" not in recap(mill, 3)


def test_the_evening_ends_on_the_tv_with_a_moment_for_everyone(group):
    group.act("Ben", "toss", to=group.seat["Cy"], reason="The first")
    group.act("GM", "undo", entry=group.act("Dee", "toss", to=group.seat["Ben"], reason="A slip")["entry"])
    for number in range(7):
        group.act("GM", "toss", to=group.seat["Ana"], reason=f"Feat {number}")
    ended = group.act("GM", "end_session")
    finale = re.search(r'<section class="finale".*?</section>', group.page("TV").text, re.DOTALL)[0]
    assert re.findall(r"<q.*?>(.*?)</q>", finale) == ["The first", *(f"Feat {number}" for number in range(2, 7))]
    assert "And 2 more" in finale
    group.act("GM", "put_away_finale")
    assert 'class="finale"' not in group.page("TV").text
    group.act("GM", "undo", entry=ended["entry"], cascade=True)


def test_a_handout_is_in_its_holders_journals_and_in_the_recap_only_if_all_hold_it(group):
    letter, chart = (group.act("GM", "add_handout", name=name, text="Ink")["created"] for name in ("Letter", "Chart"))
    group.act("GM", "give_handout", handout=letter, to=[group.seat["Ana"]])
    group.act("GM", "give_handout", handout=chart)
    assert "Letter" in group.page("Ana", "/journal").text
    assert [each["name"] for each in journal(group, "Ben")["handouts"]] == ["Chart"]
    assert "## Handouts shown to all\n\n- Chart\n\n" in recap(group)
    assert "Letter" not in recap(group)
    group.act("GM", "take_back_handout", handout=chart)
    assert "Chart" not in recap(group)


def test_a_title_changed_in_secret_stays_out_of_the_recap(mill):
    scenario = mill.view()["scenarios"][0]["id"]
    mill.act("GM", "edit_scenario", scenario=scenario, text=NOTES.replace("The Mill", "The Miller Did It"))
    assert "We played The Mill." in recap(mill, 2)


def test_the_end_of_the_evening_goes_before_an_ask_that_was_left_open(group):
    group.act("GM", "ask_roll", seats=[group.seat["Ana"]], text="Swim for it")
    group.act("GM", "end_session")
    stage = group.page("TV").text
    assert stage.index('id="stage-finale"') < stage.index("Swim for it")
