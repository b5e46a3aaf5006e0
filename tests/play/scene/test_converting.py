import json
import zipfile
from dataclasses import asdict
from io import BytesIO
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from app.play.scene.converting import convert
from app.rules.refusal import Refusal
from app.rules.scene.notes.outline import outline
from app.rules.scene.notes.reader import read_notes
from tests.support.cases import cut_to

CASES = Path(__file__).parents[2] / "cases"
CHAPEL = (CASES / "adventure.md").read_text(encoding="utf-8")
WORD = (CASES / "adventure-pandoc.docx").read_bytes()


def check_is_the_chapel(text):
    wanted = json.loads((CASES / "adventure.json").read_text(encoding="utf-8"))
    found = asdict(outline(read_notes(text)))
    assert found["title"] == wanted["title"]
    for place, case in zip(found["locations"], wanted["locations"], strict=True):
        assert case["name_holds"] in place["name"]
        assert all(words in event for words, event in zip(case["events"], place["events"], strict=True))
        assert cut_to(place["characters"], case["characters"]) == case["characters"]
    assert "Read aloud" not in text
    assert "claws (d4)" in found["locations"][0]["characters"][0]["stats"][0]
    assert [words for words in wanted["words"] if words not in json.dumps(found)] == []
    assert [words for words in wanted["never"] if words in text] == []


def lines(source, format="markdown", **options):
    return [line for line in convert(source.encode(), format=format, **options).text.splitlines() if line]


def word(body, **parts):
    """The saved document with another body, and perhaps other parts."""
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    parts = {"document": f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>', **parts}
    parts = {f"word/{name}.xml": xml for name, xml in parts.items()}
    data = BytesIO()
    with zipfile.ZipFile(BytesIO(WORD)) as saved, zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in ({name: saved.read(name) for name in saved.namelist()} | parts).items():
            archive.writestr(name, xml)
    return data.getvalue()


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_the_chapel_reads_from_markdown(line_end, encoding):
    check_is_the_chapel(convert(CHAPEL.replace("\n", line_end).encode(encoding)).text)


@pytest.mark.parametrize("saved_by", ["pandoc", "libreoffice"])
def test_the_chapel_reads_from_word(saved_by):
    converted = convert((CASES / f"adventure-{saved_by}.docx").read_bytes())
    assert converted.format == "docx"
    check_is_the_chapel(converted.text)


def test_the_chapel_reads_from_rich_text():
    html = MarkdownIt().enable("table").render(CHAPEL.split("---\n", 2)[2])
    copied = f'<meta charset="utf-8"><style>p {{}}</style><b style="font-weight:normal">{html}</b>'
    check_is_the_chapel(convert(copied.encode(), format="html").text)


@pytest.mark.parametrize(
    ("text", "format"),
    [
        ("## Mill\n- Wet", "markdown"),
        ("---\ntitle: Mill\n---\nWet", "markdown"),
        ("## Mill\nSee [the map][1]\n::::", "markdown"),
        ("# Mill\n- Wet", "shorthand"),
        ("---\nOda\n---", "shorthand"),
        *((f"## Mill\n{line}", "shorthand") for line in ("::Weir", ": Wet", "! Steep", "Oda [2]")),
    ],
)
def test_markdown_is_told_from_the_shorthand(text, format):
    converted = convert(text.encode())
    assert (converted.format, converted.text == text) == (format, format == "shorthand")


@pytest.mark.parametrize(
    "heading", ["3. Cellar", "Room 3: Cellar", "Area B2", "B2 Cellar", "12a) Cellar", "§4", "7 - Pit"]
)
def test_a_keyed_heading_is_a_location(heading):
    assert lines(f"## Hooks\n## d6 Rumours\n#### {heading}") == [": Hooks", ": d6 Rumours", f":: {heading}"]


def test_with_no_keys_the_busiest_level_gives_the_locations_until_another_is_chosen():
    source = "## Town\n### Inn\n### Forge\n" + "#### Rat\n2 HP\n" * 3
    converted = convert(source.encode())
    assert (converted.level, converted.levels) == (3, (2, 3))
    assert lines(source)[:4] == [": Town", ":: Inn", ":: Forge", "Rat [2]"]
    assert lines(source, level=2)[:3] == [":: Town", ": Inn", ": Forge"]


@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        ("## 1. Gate (trapped)\n## 2. Yard(9 gp)", [":: 1. Gate", ": (trapped)", ":: 2. Yard", ": (9 gp)"]),
        (
            "## 1 Gate\nShut.\n```\nEel\nLong\nHP: 4\n```\n```\nRat\nHP: 2\n```\n## 2 Yard",
            [":: 1 Gate", ": Shut.", "Eel [4]", ":= Long", ":= HP: 4", "Rat [2]", ":= HP: 2", ":: 2 Yard"],
        ),
        ("## 1 Gate\n## 2 Yard\n## Hooks", [":: 1 Gate", ":: 2 Yard", ": Hooks"]),
        (
            "**1. Gate.** Shut\n\n**2. Yard**\n\n**3. Well:** Dry",
            [":: 1. Gate", ": Shut", ":: 2. Yard", ":: 3. Well", ": Dry"],
        ),
        ("## Map key\n- **Gate**\n- **Yard**\n- **Well**", [": Map key", ":: Gate", ":: Yard", ":: Well"]),
        ("### 1. Gate\n## Bestiary\n### Rat\n2 HP", [": Bestiary", "Rat [2]", ":= 2 HP", ":: 1. Gate"]),
    ],
)
def test_rooms_are_found_in_other_layouts(source, wanted):
    assert lines(source) == wanted


@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        ("### Eel\n#### Monster 2\n4 HP", ["Eel [4]", ":= Monster 2", ":= 4 HP"]),
        (
            "**Eel (5)**\n\n- AC: 13\n- HP: 12 each\n\nIt is wet.",
            ["5 Eel [12]", ":= AC: 13", ":= HP: 12 each", ": It is wet."],
        ),
        ("- Two eels (AC 7, HD 1, hp 4)", ["2 eels [4]", ":= (AC 7, HD 1, hp 4)"]),
        ("EEL SKILL 7 STAMINA 8", ["EEL [8]", ":= SKILL 7 STAMINA 8"]),
        ("Wat keeps 4 eels (hp 3).", [": Wat keeps 4 eels (hp 3).", "4 eels [3]", ":= hp 3"]),
        ("> ## Eel\n> - **Hit Points** 7\n> ### Actions", ["Eel [7]", ":= Hit Points 7", ":= Actions"]),
        ("{{monster,frame\n## Eel\n**Hit Points** :: 7\n}}", ["Eel [7]", ":= Hit Points 7"]),
        ("### Eel\n```\nEel\nHP 4\n```", ["Eel [4]", ":= Eel", ":= HP 4"]),
        ("### Eel\n```\nSmall beast\nHP 4\n```", ["Eel [4]", ":= Small beast", ":= HP 4"]),
        ("Foe | HP\n-|-\nEel | 4", [": Foe | HP", "Eel [4]", ":= HP 4"]),
        ("### Eel\n> It hisses.\n\nHP 4", ["Eel [4]", ":= HP 4", "> It hisses."]),
        ("### ?Eel, grey\nHP 4", ["1 ?Eel, grey [4]", ":= HP 4"]),
        ("**Potion**: heals 4 HP", [": Potion: heals 4 HP"]),
        ("It flees if reduced to 4 HP.", [": It flees if reduced to 4 HP."]),
        ("> [!note|wide] Cold\n>\n> - Wet\n\n> Dark", ["> Cold Wet", "> Dark"]),
        ("{{descriptive\nCold\n\nWet\n}}\n\\page", ["> Cold Wet"]),
        ("a | b\n-|-\n[[Mill|the mill]] | ==wet==", [": a | b", ": the mill | wet"]),
        ("<script>go()</script> <img src=x>", [": <script>go()</script> <img src=x>"]),
    ],
)
def test_what_is_in_a_room_is_read_as_meant(source, wanted):
    assert lines(f"## 1. Pool\n\n{source}")[1:] == wanted


def test_rich_text_gives_only_the_words_that_were_seen():
    html = "<script>go()</script><ul><li>&lt;b&gt;Wet<li><img src=x alt=Map></ul><div class=read-aloud><p>A<p>B</div>"
    assert lines(html, "html") == [": <b>Wet", ": Map", "> A B"]


def test_a_footnote_is_kept_once_and_html_in_word_stays_text():
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    note = '<w:footnote w:id="9"><w:p><w:r><w:t>Eels</w:t></w:r></w:p></w:footnote>'
    notes = f'<w:footnotes xmlns:w="{space}">{note}</w:footnotes>'
    body = "<w:p><w:r><w:t>&lt;b&gt;Wet</w:t>" + '<w:footnoteReference w:id="9"/>' * 2 + "</w:r></w:p>"
    assert convert(word(body, footnotes=notes)).text == ": <b>Wet[^1][^1]\n: [^1]\n: Eels\n"


@pytest.mark.parametrize(
    ("text", "code_page"),
    [
        (": Az őr a kapunál áll", "cp1250"),
        (": Bekçi kapıda, değirmen boş", "cp1254"),
        (": São Simões à noite", "cp1252"),
    ],
)
def test_a_code_page_is_guessed_and_owned_up_to(text, code_page):
    converted = convert(text.encode(code_page))
    assert (converted.text, converted.code_page) == (text, code_page)
    assert convert(text.encode()).code_page is None


def test_every_code_page_on_offer_can_be_chosen():
    data = ": őr".encode("cp1250")
    texts = {id: convert(data, code_page=id).text for id, _ in convert(data).code_pages}
    assert (texts["cp1250"], texts["cp1252"]) == (": őr", ": õr")
    with pytest.raises(Refusal, match="code pages"):
        convert(data, code_page="rot13")


BAD = {
    "cut short": (lambda: WORD[:3000], None, "damaged"),
    "bad XML": (lambda: word("<w:p>"), None, "damaged"),
    "entities": (lambda: word("", styles='<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), None, "damaged"),
    "password": (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), None, "encrypted"),
    "packed size": (lambda: WORD + bytes(20_000_000), None, "20 MB"),
    "unpacked size": (lambda: word("", filler=bytes(100_000_001)), None, "100 MB"),
    "many elements": (lambda: word("<w:p/>" * 400_000), None, "too long"),
    "deep Word": (lambda: word("<w:ins>" * 5000 + "</w:ins>" * 5000), None, "nested"),
    "long PDF": (lambda: b"%PDF-1.7" + bytes(600_000), None, "PDF. Copy its text and paste"),
    "deep quote": (lambda: b"## A\n" + b">" * 5000 + b" a", None, "nested"),
    "deep list": (lambda: b"## A\n" + b"- " * 5000 + b"a", None, "nested"),
    "deep link": (lambda: b"## A\n" + b"![a " * 5000 + b"a", None, "nested"),
    "deep emphasis": (lambda: b"## A\n" + b"*" * 5000 + b"a" + b"*" * 5000, None, "nested"),
    "unfinished tags": (lambda: b"<a " * 5000, "html", "damaged"),
    "deep HTML": (lambda: b"<div>" * 5000, "html", "nested"),
}


@pytest.mark.parametrize("case", BAD)
def test_bad_input_is_refused_with_its_cause(case):
    make, format, cause = BAD[case]
    with pytest.raises(Refusal, match=cause):
        convert(make(), format=format)


def test_a_sentence_that_starts_with_read_aloud_is_kept_whole():
    assert lines("## 1. Porch\n\n> Read aloud the name on the door.")[-1] == "> Read aloud the name on the door."


def test_a_private_comment_is_not_shown_with_the_line_that_held_it():
    source = "## 1. Vault %%fake%%\n\n> A door. %%trapped,\ntwice%% It is <!-- poison --> red.\n## 2. Stair\n\nRoll d%%"
    assert lines(source) == [
        ":: 1. Vault",
        ": Comment: fake",
        "> A door. It is red.",
        ": Comment: trapped, twice",
        ": Comment: <!-- poison -->",
        ":: 2. Stair",
        ": Roll d%%",
    ]
