"""Formulas as people type them: each is rolled as meant, or warned of, or refused with a spelling that works."""

import random
from dataclasses import replace

import pytest

from app.rules.formulas import first_notation
from app.rules.formulas.finding import dice_in
from app.rules.formulas.formula import BadFormula
from app.rules.formulas.notation import parse, refusal_of, without_label
from app.rules.formulas.reading import reading
from app.rules.formulas.rolling import MAX_REROLLS, add_step, throw
from app.rules.formulas.steps import Step
from app.rules.refusal import Malformed
from tests.rules.dice.loaded import TYPED, Loaded, Seeded


def real(text, *faces):
    return throw(parse(text), Loaded(), faces)


def meaning(formula):
    return reading(replace(formula, label=""))


@pytest.mark.parametrize("case", TYPED["rolls"], ids=lambda case: case["formula"])
def test_real_dice_add_up(case):
    result = real(case["formula"], *case["faces"])
    assert (result.total, result.success) == (case["total"], case["success"])


@pytest.mark.parametrize("text", TYPED["refused"])
def test_a_refusal_gives_its_position(text):
    assert "position" in refusal_of(text).message


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        ("2d6 and 1d4", "2d6 + 1d4"),
        ("d6 and d8 and d10", "d6 + d8 + d10"),
        ("d20+5 then 2d6", "d20+5 # then 2d6"),
        ("8d6 d4", "8d6 + d4"),
        ("2d6>=7 climb", "2d6 vs 7 climb"),
        ("6#4d6kh3", "4d6kh3"),
        ("{d8!,d6!}+1", "{d8!,d6!}kh1+1"),
        ("2d6fire", "2d6 fire"),
        ("d20 (stealth)", "d20 [stealth]"),
        ("attack: d20+5", "d20+5 attack"),
        ("4d6r<1", "4d6r<=1"),
        ("(1d6", "(1d6)"),
        ("d6/0", None),
        ("d20 + DEX", None),
    ],
)
def test_a_refusal_offers_a_spelling_that_works(text, suggestion):
    assert refusal_of(text).suggestion == suggestion


@pytest.mark.parametrize(
    ("text", "spelling"),
    [
        ("d20+7 longsword +1", "d20+7 longsword + 1"),
        ("5d10x10", "5d10!"),
        ("5d10!>=8", "5d10!8"),
        ("4d6r1k3", "4d6ro1k3"),
        ("1d20cs>19+5", "1d20+5"),
        ("8d6d4", "8d6+d4"),
        ("d20 vs goblin 15", "d20 vs 15 goblin"),
        ("d20 under 12 adv", "d20 under 12 dis"),
    ],
)
def test_a_warning_offers_the_other_meaning(text, spelling):
    assert [warning.spelling for warning in parse(text).warnings] == [spelling]
    assert meaning(parse(spelling)) != meaning(parse(text))


@pytest.mark.parametrize("text", ["3d6x10", "4d6rr1", "5d10>=8!", "5d10!9>=8", "d20 level-2 spell", "d20 [sword +1]"])
def test_what_has_one_meaning_has_no_warning(text):
    assert not parse(text).warnings


@pytest.mark.parametrize(
    ("text", "same", "label"),
    [
        ("1d8 fire + 1d6 cold", "1d8+1d6", "fire, cold"),
        ("1d20[STR]+5 # then 2d6", "d20+5", "STR, then 2d6"),
        ("d20 attack >= 15", "d20 vs 15", "attack"),
        ("d20+5 attack (DC 15)", "d20+5 vs 15", "attack"),
        ("d20+5 stealth with advantage", "2d20kh+5", "stealth"),
        ("d20 dis +5", "2d20kl+5", ""),
        ("d20 [adv]", "d20", "adv"),
        ("2d6 advantage", "2d6", "advantage"),
        ("{d8 trait, d6 wild}k", "{d8,d6}kh1", "trait, wild"),
        ("3d6x fire - 2", "3d6!-2", "fire"),
        ("3d6e6", "3d6!", ""),
        ("d20mi10ma15", "d20max15min10", ""),
        ("!r 1д20 Max", "d20", "Max"),
        ("2d6 double damage", "2d6", "double damage"),
        ("d20+5 T3 canvas 3", "d20+5", "T3 canvas 3"),
    ],
)
def test_labels_and_other_spellings(text, same, label):
    assert meaning(parse(text)) == meaning(parse(without_label(text))) == meaning(parse(same))
    assert parse(text).label == label


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("2d6ro<2", "rerolling 1s once"),
        ("d8r1r8", "rerolling 1s and 8s until they stop"),
        ("5d10!!9", "each 9 or more is rolled again and added to the same die"),
        ("8d6/2", "divided by 2, rounded down"),
        ("d66", "Two six-sided dice as tens and units"),
        ("6d10>=7f1 double 10", "each 10 or more as two, with 1s cancelling one each"),
        ("{d20+2,d20}kl", "The worse of (one twenty-sided die, plus 2) and (one twenty-sided die)"),
        ("3d6<11", "Succeeds on 10 or less"),
    ],
)
def test_each_form_is_read_back_in_words(text, words):
    assert words in reading(parse(text))


def test_real_dice_go_thrown_then_rerolled_in_rounds_then_exploded():
    result = real("3d6r1!+d4", 1, 6, 1, 1, 3, 2, 1, 4)
    assert [die.face for die in result.dice if not die.dropped] == [6, 3, 2, 1, 4]


@pytest.mark.parametrize(
    ("text", "faces", "said"), [("2d6r1", (1, 2), "rerolled"), ("d66", (3,), "takes 2 dice"), ("d66", (3, 7), "1 to 6")]
)
def test_real_dice_that_do_not_fit_say_why(text, faces, said):
    with pytest.raises(Malformed, match=said):
        real(text, *faces)


def test_dice_that_count_as_one_are_dropped_together():
    assert [die.dropped for die in real("2d66kl", 5, 1, 2, 6).dice] == [True, True, False, False]
    assert [die.dropped for die in real("{d8,d6!}kl", 5, 6, 1).dice] == [False, True, True]


def test_the_app_ends_a_long_run_of_rerolls_on_a_face_that_stands():
    assert throw(parse("d1000r<1000"), Loaded(*[1] * 50)).faces == (1,) * MAX_REROLLS + (1000,)


@pytest.mark.parametrize(
    ("text", "faces", "extra", "total"),
    [
        ("2d10r1>=7", (8, 2), (1, 9), 2),
        ("2d10>=7f1", (8, 2), (1,), 0),
        ("2d10>=7 double 10", (8, 2), (10,), 3),
        ("2d6!!>=8", (6, 1, 3), (6, 2), 2),
        ("8d6/2", (1,) * 8, (), 5),
        ("d66", (3, 5), (), 36),
        ("d20 adv", (3, 5), (), 7),
        ("{d20+2,d20+4}kl", (3, 5), (), 7),
    ],
)
def test_a_boost_suits_each_form(text, faces, extra, total):
    formula = parse(text)
    assert add_step(formula, real(text, *faces), Loaded(*extra)).total == total
    assert (formula.step is Step.POOL) == bool(extra)


JOINTS = ["+", " + ", "-", " ", ", ", " and ", " fire ", " fire +", " fire + ", " plus ", "*", " x ", "/", " vs ", ";"]
JOINTS += ["", " or ", " adv ", " [a] ", " (", ") ", "!", "kh ", "r1 ", ">=", " DC 5 ", " max ", "’s ", " & ", " 攻撃"]
DICE = {"d4": 4, "1d6": 6, "2d8": 8, "3D10": 10, "2W12": 12, "d20": 20, "d%": 100}


def test_no_typed_dice_go_unrolled_without_a_refusal_or_a_warning():
    chance, rolled_whole = random.Random(11), 0
    for _ in range(2500):
        dice = chance.sample(list(DICE), chance.randint(2, 3))
        text = dice[0] + "".join("".join(chance.choices(JOINTS, k=chance.randint(1, 2))) + each for each in dice[1:])
        # Dice run together, as in `d41d6`, spell other dice.
        if any(text[text.index(each) - 1].isdigit() and each[0].isdigit() for each in dice[1:]):
            continue
        if refusal := refusal_of(text):
            assert refusal.suggestion is None or parse(refusal.suggestion)
        elif not parse(text).warnings:
            rolled = {die.name for die in throw(parse(text), Seeded(1)).dice}
            assert rolled == {f"d{DICE[each]}" for each in dice}, text
            assert meaning(parse(without_label(text))) == meaning(parse(text)), text
            rolled_whole += 1
    assert rolled_whole > 150


def test_whatever_the_first_notation_read_without_a_label_means_the_same_today():
    """So no sheet's formula, which never has a label, is refused or changed."""
    pieces = [*"+-*x()!> 12", "d6", "2d20", "4dF", "d%", "k", "kh", "kl", "dl", "dh", "cs", ">=", " vs ", " under "]
    chance, compared = random.Random(11), 0
    for _ in range(8000):
        text = chance.choice(["3d6", "4 dF", "2 D 10"]) + "".join(chance.choices(pieces, k=chance.randint(1, 5)))
        try:
            then = first_notation.parse(text)
        except BadFormula:
            continue
        if not then.label:
            assert parse(text) == then, text
            compared += 1
    assert compared > 300


@pytest.mark.parametrize(
    ("prose", "found"),
    [
        ("Bite d20+6 to hit, 7 (2d6 + 3) fire; wait 1d4+2 hours.", ["d20+6", "2d6 + 3", "1d4+2"]),
        ("Take 2d6! Then 1d6 DC 15, 1d6/round and 1d4—2 of them flee", ["2d6", "1d6", "1d6", "1d4"]),
        ("Lose 1d6/1d10, find 2d6 x 10 gp, roll 4d6kh3 or ２ｄ６", ["1d6", "1d10", "2d6 x 10", "4d6kh3", "２ｄ６"]),
        ("1d6\n- 2 goblins", ["1d6"]),
        ("Room D4, R2D2, 3d 6h, a3d6f, example.org/d20, d20srd, d6.png, 2k3, 0d6, 999d6", []),
    ],
)
def test_dice_are_found_in_prose(prose, found):
    assert [(prose[each.start : each.end], each.formula) for each in dice_in(prose)] == [(t, parse(t)) for t in found]


def test_the_search_for_dice_gives_up_on_a_line_of_near_misses():
    assert [each.text for each in dice_in("1d0, " * 3 + "2d6")] == ["2d6"]
    assert dice_in("1d0, " * 100 + "2d6") == []
