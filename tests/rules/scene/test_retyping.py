import re
from typing import get_args

import pytest

from app.rules.refusal import Malformed
from app.rules.scene.notes.note_line import Kind
from app.rules.scene.notes.reader import read_notes
from app.rules.scene.notes.retyping import with_kind

NOTES = """# Mill

:: Weir, slick (dark)
: - a) steep
> It falls
3 Dogs, wild [1]
:= bite (d4)
+ Sly
(wet) (cold)
|Bolts 7/12
"""


@pytest.mark.parametrize("kind", get_args(Kind))
def test_any_line_can_become_any_kind_and_keep_its_words(kind):
    for index in range(len(read_notes(NOTES))):
        text = with_kind(NOTES, index, kind)
        note_lines = [each for each in read_notes(text) if each.kind != "title" or each.text]
        assert note_lines[0 if kind == "title" else index].kind == kind
        assert len(note_lines) == len(read_notes(NOTES))
        assert set(re.findall(r"\w+", NOTES)) <= set(re.findall(r"\w+", text))


def test_a_note_made_a_character_takes_the_health_that_it_gives():
    assert read_notes(with_kind(": Eel, 4 HP", 0, "character"))[0].resilience == 4


def test_a_line_that_is_not_there_is_refused():
    with pytest.raises(Malformed, match="no such line"):
        with_kind(NOTES, 9, "note")
