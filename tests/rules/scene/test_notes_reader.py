import json
from dataclasses import asdict
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules.scene.notes.note_line import NoteLine
from app.rules.scene.notes.outline import outline
from app.rules.scene.notes.reader import read_notes, tidy
from app.rules.scene.notes.writer import write_notes
from tests.support.cases import cut_to

CASES = Path(__file__).parents[2] / "cases"
SALT_MILL = (CASES / "notes.txt").read_text(encoding="utf-8")


def test_the_salt_mill_reads_as_its_case_says():
    wanted = json.loads((CASES / "notes.json").read_text(encoding="utf-8"))
    assert cut_to(asdict(outline(read_notes(SALT_MILL))), wanted) == wanted


@pytest.mark.parametrize(
    ("line", "note_line"),
    [
        ("::Mill, old, wet (burning)", NoteLine("location", "Mill", "old, wet", conditions=("burning",))),
        (": A door (locked) [2]", NoteLine("note", "A door (locked) [2]")),
        (">It falls (loudly)", NoteLine("event", "It falls (loudly)")),
        ("– Easily fed", NoteLine("rated", "Easily fed", rating="low")),
        ("•\tBite", NoteLine("rated", "Bite", rating="standard")),
        ("\uf0b7\tBite", NoteLine("rated", "Bite", rating="standard")),
        ("o\tBite", NoteLine("rated", "Bite", rating="standard")),
        ("➢ It falls", NoteLine("event", "It falls")),
        ("\u00a0 +\u00a0Sly – very", NoteLine("rated", "Sly – very", rating="high")),
        ("-----", NoteLine("note", "-----")),
        ("Jean-Luc + friend", NoteLine("character", "Jean-Luc + friend")),
        ("Oda (wet) [2] (cold)", NoteLine("character", "Oda", resilience=2, conditions=("wet", "cold"))),
        ("Oda [ 2 ], Smuggler", NoteLine("character", "Oda", "Smuggler", resilience=2)),
        ("Oda [tough]", NoteLine("character", "Oda [tough]")),
        ("3x Dogs[0]", NoteLine("character", "Dogs", count=3, resilience=0)),
        ("1,000 Rats, hungry", NoteLine("character", "Rats", "hungry", count=1000)),
        ("2nd Guard", NoteLine("character", "2nd Guard")),
        ("# Act two", NoteLine("character", "# Act two")),
        ("(wet) (cold (very))", NoteLine("condition", conditions=("wet", "cold (very)"))),
        ("|Bolts 7", NoteLine("equipment", "Bolts", left=7)),
        ("|Bolts /12", NoteLine("equipment", "Bolts", most=12)),
        ("|Bolts 7 / 12 (wet)", NoteLine("equipment", "Bolts", left=7, most=12, conditions=("wet",))),
        ("|Torches ¾", NoteLine("equipment", "Torches", left=3, most=4)),
        ("|AK47", NoteLine("equipment", "AK47")),
        ("|10 ft pole", NoteLine("equipment", "10 ft pole")),
    ],
)
def test_a_line_is_read_as_meant(line, note_line):
    assert read_notes(f"# Title\n{line}")[1:] == (note_line,)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("\n\nThe Mill, part 2 (draft)\n: A note\n+ Steep", "The Mill, part 2 (draft)"),
        ("## The Mill [2]\n+ Steep", "The Mill [2]"),
        ("Oda [2]", None),
        ("Oda\n\n+ Liar", None),
        ("Oda\n|Rope\n+ Liar", None),
        (": A note", None),
    ],
)
def test_the_first_line_is_the_title_unless_it_is_marked_or_plainly_a_character(text, title):
    assert outline(read_notes(text)).title == title


@pytest.mark.parametrize("between", [": A note", "> An event"])
def test_a_note_or_event_ends_what_belongs_to_a_character(between):
    whole = outline(read_notes(f"Oda [2]\n+ Liar\n{between}\n+ Steep\n(dark)\n|Rope"))
    (oda,) = whole.characters
    assert ([trait.text for trait in oda.traits], oda.conditions, oda.equipment) == (["Liar"], [], [])
    assert (whole.features[0].text, whole.conditions, whole.equipment[0].name) == ("Steep", ["dark"], "Rope")


NOTATION = [*":>!+*-?|#()[],/x½–•\n\n\n   \t\u00a0", "::", "1", "3 ", "12", "000", "[2]", "(wet)", "Oda", "é", "\r\n"]
any_text = st.text(st.characters()) | st.lists(st.sampled_from(NOTATION), max_size=40).map("".join)


def letters(text):
    return sorted(letter for letter in text if letter.isalpha() and letter != "x")  # "3 x Dogs" is "3 Dogs"


@settings(derandomize=True, max_examples=600, deadline=None)
@given(any_text)
def test_any_text_reads_with_no_line_and_no_word_lost(text):
    lines = [tidy(line) for line in text.splitlines() if tidy(line)]
    kept = [each.text + (each.detail or "") + "".join(each.conditions) for each in read_notes(text)]
    assert list(map(letters, kept)) == list(map(letters, lines))


@settings(derandomize=True, max_examples=600, deadline=None)
@given(any_text)
def test_export_then_import_gives_the_same_scenario(text):
    note_lines = read_notes(text)
    assert read_notes(write_notes(note_lines)) == note_lines


@pytest.mark.parametrize("unit", ["(", ")", "(a)", "[1]", " 1", "1/"])
def test_one_enormous_line_is_still_one_note_line(unit):
    assert [len(read_notes(mark + unit * 50_000)) for mark in ("", "|")] == [1, 1]
