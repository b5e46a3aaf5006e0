import random
import zipfile
from io import BytesIO
from pathlib import Path

import pytest

from app.play.scene.decoding import decode_notes
from app.rules.refusal import Malformed, TooLarge
from app.rules.scene.notes.reader import read_notes

SALT_MILL = (Path(__file__).parents[2] / "cases" / "notes.txt").read_text(encoding="utf-8")
FROM_WORD = SALT_MILL.replace("\n- ", "\n– ").replace("\n* ", "\n•\t").replace(" [", "\u00a0[").replace(" 7", "\u00a07")


@pytest.mark.parametrize("text", [SALT_MILL, FROM_WORD], ids=["clean", "smart"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_notes_read_the_same_however_they_were_saved(text, line_end, encoding):
    data = text.replace("\n", line_end).encode(encoding)
    assert read_notes(decode_notes(data)) == read_notes(SALT_MILL)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Zoë", "cp1252"),
        (":: Café\n: “Ça coûte 5 €”, dit l’hôte… à sa sœur", "cp1252"),
        (":: Mühle\n: Größe zählt – señor Åke", "cp1252"),
        (":: Мельница\n: Мельник уже месяц не платит за зерно, и деревня хочет знать почему.", "cp1251"),
        (":: Młyn\n: Młynarz od miesiąca nie płaci za zboże, a wieś chce wiedzieć, co się stało.", "cp1250"),
        (":: 水車小屋\n: 粉屋はひと月も穀物の代金を払っていない。村人はその理由を知りたがっている。", "cp932"),
        (":: Мельница\n: Тихо", "utf-16-le"),
        (":: 水車小屋 🎲", "utf-16"),
    ],
)
def test_accents_and_other_scripts_survive(text, encoding):
    assert decode_notes(text.encode(encoding)) == text


def test_an_old_line_pasted_into_a_new_file_spoils_neither():
    assert decode_notes(": Zoë’s\n".encode() + ": café".encode("cp1252")) == ": Zoë’s\n: café"


def test_colours_copied_from_a_terminal_do_not_hide_a_mark():
    assert decode_notes(b"\x1b[32m:: Mill\x1b[0m") == ":: Mill"


def word_document():
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("word/document.xml", SALT_MILL)
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (word_document(), "is a Word document"),
        (b"%PDF-1.7\n1 0 obj", "is a PDF"),
        (rb"{\rtf1\ansi :: Mill}", "is a Rich Text"),
        (b"<!DOCTYPE html><p>:: Mill", "is a web page"),
        (b"\x89PNG\r\n\x1a\n", "is a PNG picture"),
        (random.Random(1).randbytes(3000), "is not text"),
        (b":: Mill\n\x00: A ruin by the weir", "is not text: line 2 holds a NUL"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_not_text_is_refused_by_name(data, named):
    with pytest.raises(Malformed, match=f"“mill.txt” {named}.*plain text"):
        decode_notes(data, "mill.txt")


def test_notes_can_be_500_kb_and_no_more():
    assert len(decode_notes(b"a" * 500_000)) == 500_000
    with pytest.raises(TooLarge, match="500 kB"):
        decode_notes(b"a" * 500_001)
