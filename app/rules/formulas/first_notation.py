"""How 0.1.0 read a formula. It is frozen: it serves only for what that version stored, which must keep its meaning."""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from app.rules.formulas.formula import BadFormula, Formula, Goal, Handful, Keep, Minus, Part, Product, Sum

MAX_LENGTH = 200
MAX_DICE = 100
MAX_SIDES = 1000
MAX_DEPTH = 10

_GRAMMAR = r"""
    start: sum goal?
    goal: (VS | UNDER) MINUS? NUMBER
    sum: product (_PLUS product | taken)*
    taken: MINUS product
    product: factor (_TIMES factor)*
    ?factor: atom | MINUS atom -> taken
    ?atom: NUMBER | handful | "(" sum ")"
    handful: [NUMBER] D (NUMBER | PERCENT | FATE) [EXPLODE] [keep] [hits]
    keep: (KEEP_HIGH | KEEP_LOW | DROP_HIGH | DROP_LOW) [NUMBER]
    hits: _CS? (AT_LEAST | OVER) NUMBER

    NUMBER: /[0-9]+/
    D: "d"i
    PERCENT: "%"
    FATE: "f"i
    EXPLODE: "!"
    KEEP_HIGH: /kh?/i
    KEEP_LOW.2: "kl"i
    DROP_HIGH.2: "dh"i
    DROP_LOW.2: "dl"i
    _CS: "cs"i
    AT_LEAST.2: ">=" | "≥"
    OVER: ">"
    VS: /vs\.?(\s*dc)?/i
    UNDER: "under"i
    _PLUS: "+"
    MINUS: /[-−‐‑‒–—]/
    _TIMES: /[*×x]/i
    %ignore /\s+/
"""
_PARSER = Lark(_GRAMMAR, parser="lalr", lexer="basic")

# A word starts the label unless it is notation: `4d6 kh3 strength`, `d20 vs 12`, but `d20 vs the ogre`.
_NOTATION_WORD = r"""
    d \s* (?: [0-9%] | f (?: k[hl]? | d[hl] | cs )? (?![^\W\d]) )
  | (?<=d\s) f \b
  | (?: k[hl]? | d[hl] | cs ) (?:cs|vs|under)? (?![^\W\d]|['’])
  | x \s* [0-9(]
  | (?: vs\.? | under ) \s* (?: $ | [^\w\s.] | \d | d[0-9%f]\b | d[0-9] | dc \s* \d )
  | dc \s* \d
"""
_LABEL = re.compile(rf"(?<=\s)(?=[^\W\d_])(?!{_NOTATION_WORD})", re.IGNORECASE | re.VERBOSE)

_EXAMPLES = "Write a formula such as 2d6+3, d20+5 vs 15 or 6d10>=8."
_HINTS = {
    "/": "Formulas add, subtract and multiply; they do not divide.",
    "<": "To roll low, write it like d20 under 12.",
    ">": "To reach a total, write it like d20+5 vs 15.",
    "≥": "To reach a total, write it like d20+5 vs 15.",
    "=": "To count dice write 6d10>=8; to reach a total write 2d6 vs 7.",
}


@lru_cache(maxsize=1024)
def parse(text: str) -> Formula:
    _check_text(text)
    label = _LABEL.search(text, len(text) - len(text.lstrip()) + 1)
    cut = label.start() if label else len(text)
    body, *goal = _tree(text[:cut].rstrip()).children
    formula = Formula(_part(body), _goal(goal[0]) if goal else None, text[cut:].strip())
    if not formula.handfuls:
        raise _refuse(f"That formula has no dice. {_EXAMPLES}")
    if formula.dice_count > MAX_DICE:
        raise _refuse(f"A formula rolls {MAX_DICE} dice at most. Use fewer.")
    return formula


def without_label(text: str) -> str:
    """The notation alone, as it was typed."""
    return text.strip().removesuffix(parse(text).label).strip()


def _refuse(message: str) -> BadFormula:
    return BadFormula(message)


def _check_text(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise _refuse(f"A formula has {MAX_LENGTH} characters at most. Shorten it.")
    if not text.strip():
        raise _refuse(f"There is nothing to roll. {_EXAMPLES}")
    for position, character in enumerate(text, 1):
        if unicodedata.category(character) in ("Cc", "Cs") and character not in "\t\r\n":
            raise _refuse(f"There is an invisible character at position {position}. Type the formula again.")


def _tree(text: str) -> Tree[Token]:
    if max(accumulate((each == "(") - (each == ")") for each in text)) > MAX_DEPTH:
        raise _refuse(f"Brackets go {MAX_DEPTH} deep at most. Use fewer.")
    try:
        return _PARSER.parse(text)
    except UnexpectedCharacters as error:
        raise _out_of_place(error.char, error.pos_in_stream or 0) from None
    except UnexpectedToken as error:
        if error.token.type != "$END":
            raise _out_of_place(error.token.value, error.token.start_pos or 0) from None
        advice = "Close the bracket." if text.count("(") > text.count(")") else _EXAMPLES
        raise _refuse(f"Something is missing at position {len(text) + 1}, after “{text}”. {advice}") from None


def _out_of_place(found: str, index: int) -> BadFormula:
    return _refuse(f"“{found}” makes no sense at position {index + 1}. {_HINTS.get(found[0], _EXAMPLES)}")


def _part(node: Tree[Token] | Token) -> Part:
    if isinstance(node, Token):
        return int(node)
    if node.data == "handful":
        return _handful(node)
    if node.data == "taken":
        return Minus(_part(node.children[1]))
    parts = tuple(_part(child) for child in node.children)
    if len(parts) == 1:
        return parts[0]
    return Sum(parts) if node.data == "sum" else Product(parts)


def _tokens(node: Tree[Token] | Token) -> list[Token]:
    assert isinstance(node, Tree)
    return [child for child in node.children if isinstance(child, Token)]


def _goal(node: Tree[Token] | Token) -> Goal:
    word, *minus, number = _tokens(node)
    return Goal(-int(number) if minus else int(number), under=word.type == "UNDER")


def _handful(node: Tree[Token]) -> Handful:
    count, _, sides, explodes, keep, hits = node.children
    assert isinstance(sides, Token)
    handful = Handful(
        position=(_tokens(node)[0].start_pos or 0) + 1,
        count=int(count) if isinstance(count, Token) else 1,
        sides={"PERCENT": 100, "FATE": 3}.get(sides.type) or int(sides),
        fate=sides.type == "FATE",
        explodes=explodes is not None,
    )
    _check_dice(handful)
    if keep is not None:
        handful = _keeping(handful, *_tokens(keep))
    return handful if hits is None else _counting(handful, *_tokens(hits))


def _check_dice(handful: Handful) -> None:
    where = f"at position {handful.position}"
    if handful.count < 1:
        raise _refuse(f"There are no dice to roll {where}. Roll at least one.")
    if not 1 <= handful.sides <= MAX_SIDES:
        raise _refuse(f"A die has from 1 to {MAX_SIDES:,} sides. Change the one {where}.")
    if handful.explodes and handful.sides == 1:
        raise _refuse(f"The d1 {where} would explode for ever. Take away its “!”.")


def _keeping(handful: Handful, word: Token, number: Token | None = None) -> Handful:
    keep = Keep(word.type in ("KEEP_HIGH", "DROP_LOW"), int(number or 1), by_dropping=word.type.startswith("DROP"))
    if not 1 <= keep.number <= handful.count - keep.by_dropping:
        verb, advice = ("drop", "leave at least one") if keep.by_dropping else ("keep", "no more than you roll")
        raise _refuse(
            f"You cannot {verb} {keep.number} of {handful.count}{handful.die_name} at position {handful.position}. "
            f"{verb.capitalize()} at least one die, and {advice}."
        )
    return replace(handful, keep=keep)


def _counting(handful: Handful, sign: Token, number: Token) -> Handful:
    strict = sign.type == "OVER"
    hits_on = int(number) + strict
    if hits_on > handful.faces[-1]:
        dice = f"{handful.count}{handful.die_name}{'!' * handful.explodes}"
        raise _refuse(
            f"No face of the {handful.die_name} at position {handful.position} reaches {hits_on}. "
            f"For a total of {hits_on} or more, write {dice} vs {hits_on}."
        )
    return replace(handful, hits_on=hits_on, strict=strict)
