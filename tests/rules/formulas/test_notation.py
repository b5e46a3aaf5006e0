import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules.formulas.notation import parse, without_label
from app.rules.formulas.odds import odds
from app.rules.formulas.reading import reading
from app.rules.formulas.rolling import throw
from app.rules.refusal import Malformed
from tests.rules.dice.loaded import CASES, Seeded


def refusal(text):
    with pytest.raises(Malformed) as caught:
        parse(text)
    return caught.value.message


@pytest.mark.parametrize(
    "text",
    [*CASES["refused"], "2d6 3", "2d6 d4", "2d6 vs", "2d6 vs d6", "7", "4d6dl4", "4d6kh0", "d٦", "d6\0", "2d6fire"],
)
def test_nonsense_is_refused_and_never_read_as_something_else(text):
    assert refusal(text).endswith(".")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("2d6 3", "position 5"),
        ("1d6+", "position 5"),
        ("  2d6+?", "position 7"),
        ("d6+d0", "position 4"),
        ("(1d6", "Close the bracket"),
        ("2d6>=7", "2d6 vs 7"),
        ("2d6>6", "2d6 vs 7"),
        ("d20+1d4>=15", "d20+1d4 vs 15"),
        ("60d6+41d6", "100 dice"),
        ("d1001", "1,000 sides"),
        ("(" * 11 + "d6" + ")" * 11, "10 deep"),
        ("d6 " + "a" * 198, "200 characters"),
    ],
)
def test_a_refusal_gives_the_position_the_limit_or_the_way_to_write_it(text, said):
    assert said in refusal(text)


@pytest.mark.parametrize("text", ["100d1000", "(" * 10 + "d6" + ")" * 10, "d6 " + "a" * 197])
def test_a_formula_at_a_limit_is_read(text):
    assert parse(text).handfuls


@pytest.mark.parametrize(
    ("loose", "tidy"),
    [
        (" 4 D 6 KH 3 – 1 ", "4d6kh3-1"),
        ("6d10 CS >= 8 VS 2", "6d10>=8 vs 2"),
        ("4 d F\u00a0+ 1", "4dF+1"),
        ("4 dFkh2", "4dFk2"),
        ("3d6 x 5", "3d6*5"),
        ("d20+5 vs. DC 15", "d20+5vs15"),
        ("2d20 kl under 9", "2d20kl1under9"),
        ("d %", "1d100"),
    ],
)
def test_letter_case_spaces_and_typography_do_not_matter(loose, tidy):
    assert reading(parse(loose)) == reading(parse(tidy))


@pytest.mark.parametrize(
    "label",
    [
        "dex save",
        "damage to 2 orcs",
        "kill",
        "fire",
        "vs the ogre",
        "under the bridge",
        "K’s luck",
        "D&D",
        "攻撃",
        "x-ray",
    ],
)
def test_a_space_and_a_word_start_the_label(label):
    assert parse(f"4d6 kh3 + 1 {label}").label == label
    assert without_label(f"4d6 kh3 + 1 {label} ") == "4d6 kh3 + 1"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("d20-1 vs 15 dex save", "One twenty-sided die, minus 1. Succeeds on 15 or more. Labelled “dex save”."),
        ("(2d6+6)*5", "(2 six-sided dice, plus 6) times 5."),
        ("4d6dl1", "4 six-sided dice, dropping the lowest."),
        ("4d6kl2", "4 six-sided dice, keeping the lowest 2."),
        ("6d10>7", "6 ten-sided dice, counting each strictly over 7 (so 8 or more) as a success."),
        ("3d6! under 9", "3 six-sided dice (each 6 adds another die). Succeeds on 9 or less."),
    ],
)
def test_a_formula_is_read_back_in_words(text, words):
    assert reading(parse(text)) == words


PIECES = [*"d+-*()!>%F 0126", "d6", "2d20", "4dF", "10", "kh", "kl", "dl", "dh", "cs", ">=", " vs ", " under ", " word"]


@settings(derandomize=True, max_examples=1500, deadline=None, database=None)
@given(st.text(st.characters()) | st.lists(st.sampled_from(PIECES), max_size=8).map(lambda bits: "3d6" + "".join(bits)))
def test_any_string_is_a_formula_or_a_clear_refusal(text):
    try:
        formula = parse(text)
    except Malformed as refused:
        assert refused.message.endswith(".")
        refused.message.encode()
        return
    assert reading(formula).endswith(".")
    result = throw(formula, Seeded(1))
    assert throw(formula, Seeded(2), result.faces) == result
    assert 0 <= (odds(formula).chance or 0) <= 1
