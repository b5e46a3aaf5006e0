"""What to say of text that the grammar cannot read, and how it might have been meant."""

import re

from app.rules.formulas.formula import BadFormula
from app.rules.formulas.grammar import MASK, Taken, pattern, span, spliced

EXAMPLES = "Write a formula such as 2d6+3, d20+5 vs 15 or 6d10>=8."

_WORD = re.compile(r"\w+|\S")


def unreadable(typed: str, text: str, taken: list[Taken]) -> BadFormula:
    """`text` is what was `typed` with its labels masked, and `taken` is as much of it as made sense."""
    read_to = span(taken[-1].token)[1] if taken else 0
    found = _WORD.search(text, read_to)
    if found is None:
        return _unfinished(typed.rstrip(), text, taken)
    advice, suggestion = _advice(typed, text, taken, found)
    said = typed[found.start() : found.end()]
    return BadFormula(f"“{said}” makes no sense at position {found.start() + 1}. {advice}", suggestion)


def _unfinished(typed: str, text: str, taken: list[Taken]) -> BadFormula:
    ends = [span(each.token)[1] for each in taken if each.whole]
    advice, suggestion = EXAMPLES, typed[: ends[-1]] if ends else None
    if taken and taken[-1].token.type == "CLOSE_CHOICE":
        advice, suggestion = "Add kh1 for the best total, or kl1 for the worst.", f"{typed}kh1"
    elif text.count("(") > text.count(")"):
        advice, suggestion = "Close the bracket.", f"{typed})"
    elif text.count("{") > text.count("}"):
        advice, suggestion = "Close the bracket.", f"{typed}}}"
    return BadFormula(f"Something is missing at position {len(typed) + 1}, after “{typed}”. {advice}", suggestion)


def _advice(typed: str, text: str, taken: list[Taken], found: re.Match[str]) -> tuple[str, str | None]:
    start, end = found.span()
    kinds = [each.token.type for each in taken if each.token.type != "COMMAND"]
    whole = bool(taken) and taken[-1].whole
    dice = pattern("DICE").search(text, start)
    if kinds == ["NUMBER"] and found[0] == "#":
        return "Roll it once, then tap Again for each repeat.", typed[end:].strip()
    if not kinds:
        return EXAMPLES, dice and _dice_first(typed[start:], dice.start() - start)
    if "DIVIDE" in kinds[-2:] and (not whole or dice):
        return "Divide by a whole number from 1 up, as in 8d6/2.", None
    if kinds[-1] == "CLOSE_CHOICE":
        at = span(taken[-1].token)[1]
        return "Add kh1 for the best total, or kl1 for the worst.", spliced(typed, at, at, "kh1")
    if "OPEN_CHOICE" in kinds and found[0] == "}":
        return "Put two or more totals between the brackets, as in {d8!,d6!}kh1.", None
    if kinds[-1] in ("PLUS", "MINUS") and found[0].isalpha():
        return "Put a number or dice after the sign, as in d20+3 dex.", None
    if found[0] in ",;" and dice:
        return "Make one roll at a time, or join them with + to add them up.", typed[:start].strip()
    if found[0] == "=" and whole:
        return "To count dice write 6d10>=8; to reach a total write 2d6 vs 7.", _joined(typed, start, end, " vs ")
    if "VS" in kinds or "UNDER" in kinds:
        return "A roll has one goal: a plain number, after all the dice, as in d20+5 vs 15.", None
    return EXAMPLES, _mended(typed, text, taken, found)


def _mended(typed: str, text: str, taken: list[Taken], found: re.Match[str]) -> str | None:
    """For a missing sign or space, and for stray punctuation."""
    start, end = found.span()
    if taken[-1].whole and pattern("DICE", "NUMBER").match(text, start):
        dropping = text[start:end].lower() == "d1"
        return _joined(typed, start, start, "" if dropping else " + ")
    if taken[-1].token.type == "OPEN" and found[0].isalpha() and ")" in text[start:]:
        close = text.index(")", start)
        return f"{typed[: span(taken[-1].token)[0]]}[{typed[start:close]}]{typed[close + 1 :]}"
    if found[0] == "[" and "]" not in text[start:]:
        return f"{typed}]"
    if found[0] in "#,;:.)" and taken[-1].whole and not text[end : end + 1].isdigit():
        return _joined(typed, start, end, " # " if found[0] == "#" else " ")
    if found[0].isalpha() and MASK not in text[start - 1]:
        # The grammar may have taken the word's first letters, as it does the f of `2d6fire`.
        while start and text[start - 1].isalpha():
            start -= 1
        return _joined(typed, start, start, " ")
    return None


def _dice_first(typed: str, at: int) -> str:
    """`attack d20+5` as `d20+5 attack`, and Roll20's `[[d20]]` bare."""
    before = typed[:at].strip(" :[]")
    rest = typed[at:].strip().removesuffix("]]")
    return f"{rest} {before}" if before[:1].isalpha() else rest


def _joined(typed: str, start: int, end: int, joint: str) -> str:
    return (typed[:start].rstrip() + joint + typed[end:].lstrip()).strip()
