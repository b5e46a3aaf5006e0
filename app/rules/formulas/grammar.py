"""The one description of dice notation. Labels, suggestions and the search for dice in prose all ask it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from lark import Lark, Token, Tree, UnexpectedInput

Node = Tree[Token]

MASK = "\0"
"""Stands for each character of a label in words, once `labels.py` has found where it ends. Nobody can type it."""
USUAL_SIDES = frozenset({"2", "3", "4", "6", "8", "10", "12", "20", "30", "66", "100", "%", "f"})

_DASH = "[-−‐‑‒–—]"
_END_OF_WORD = r"(?![^\W\d])"
# Other languages' letters take no spaces, or the label of `d20+5 T3 sword` would be dice.
_DICE = rf"(?:(?:[0-9]+\s*)?d(?:\s*[0-9]+|\s*%|f|\s+f{_END_OF_WORD})|[0-9]*[wtkкд](?:[0-9]+|%))"

# The lexer offers only what may come next, so `k` is a die in `2k6` and keeps in `4d6k3`.
# Where a sign could go on with the dice or begin a goal, as in `6d10>=8`, the dice have it.
_GRAMMAR = rf"""
    start: COMMAND? sum [goal] _label* COMMENT?
    goal: _aim | OPEN _aim CLOSE
    _aim: (VS | UNDER | _comparison) MINUS? NUMBER
    _comparison: AT_LEAST | OVER | AT_MOST | BELOW
    _label: WORDS | NOTE

    sum: product ((PLUS | MINUS) product)*
    product: factor (TIMES factor | DIVIDE divisor)*
    divisor: NUMBER _label*
    factor: MINUS? (NUMBER | handful | OPEN sum CLOSE | best) _label*
    best: OPEN_CHOICE sum (COMMA sum)+ CLOSE_CHOICE (KEEP_HIGH | KEEP_LOW) NUMBER?

    handful: DICE (reroll | explode | least | most | keep | hits | cancel | double)*
    reroll: (REROLL | REROLL_ALWAYS | REROLL_ONCE) _faces
    explode: EXPLODE
    least: LEAST NUMBER
    most: MOST NUMBER
    keep: (KEEP_HIGH | KEEP_LOW | DROP_HIGH | DROP_LOW) NUMBER? | DROP NUMBER
    hits: COUNT? (AT_LEAST | OVER) NUMBER
    cancel: CANCEL _faces
    double: DOUBLE NUMBER
    _faces: (_comparison | EQUALS)? NUMBER

    COMMAND.3: /[\/!]r(?:oll)?(?![^\W\dd])/i
    DICE.3: /{_DICE}/i
    NUMBER: /[0-9]+/
    PLUS: /\+|plus{_END_OF_WORD}/i
    MINUS.3: /{_DASH}|minus{_END_OF_WORD}/i
    TIMES.2: /[*×]|x(?=\s*(?:[0-9({{]|{_DASH}|{_DICE}))/i
    DIVIDE: /[\/÷]/
    OPEN: "("
    CLOSE: ")"
    OPEN_CHOICE: "{{"
    CLOSE_CHOICE: "}}"
    COMMA: ","

    REROLL: "r"i
    REROLL_ALWAYS.2: "rr"i
    REROLL_ONCE.2: "ro"i
    EXPLODE: /(?:!!?|(?<!\s)[ex]|e(?=[0-9]))[0-9]*/i
    LEAST: /min?/i
    MOST: /max?/i
    KEEP_HIGH: /kh?/i
    KEEP_LOW.2: "kl"i
    DROP_HIGH.2: "dh"i
    DROP_LOW.2: "dl"i
    DROP: /(?<!\s)d(?=[0-9])/i
    COUNT: "cs"i
    CANCEL: "f"i
    DOUBLE.2: "double"i

    AT_LEAST.2: ">=" | "≥"
    OVER: ">"
    AT_MOST.2: "<=" | "≤"
    BELOW: "<"
    EQUALS: "="
    VS.2: /vs\.?(?:\s*(?:dc|ac|tn))?|dc/i
    UNDER: "under"i

    WORDS: /\x00+/
    NOTE: /\[[^\[\]]*\]/
    COMMENT: /(?<=\s)#[\s\S]*/
    %ignore /\s+/
"""
_PARSER = Lark(_GRAMMAR, parser="lalr", lexer="contextual")

GOAL_SIGNS = ("VS", "UNDER", "AT_LEAST", "OVER", "AT_MOST", "BELOW")
SIGNS = ("PLUS", "MINUS", "TIMES", "DIVIDE")

ADVANTAGE = re.compile(r"(?<![\w'’-])(?:with\s+)?(?:adv|advantage|(?P<worse>dis|disadv|disadvantage))(?![\w'’])", re.I)
"""These words may stand anywhere in a label, and are notation only where there is a lone d20."""

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


def narrowed(text: str) -> str:
    """With full-width characters as their plain twins. Every character keeps its place."""
    return text.translate(_FULL_WIDTH)


@cache
def pattern(*terminals: str) -> re.Pattern[str]:
    """Matches any of the grammar's terminals with these names."""
    return re.compile("|".join(f"(?:{_PARSER.get_terminal(name).pattern.to_regexp()})" for name in terminals))


class Taken(NamedTuple):
    token: Token
    whole: bool
    """It ends a term, so that a label could follow."""


def scan(text: str) -> Iterator[Taken]:
    """The tokens of `text`, for as long as it could still be a formula."""
    parser = _PARSER.parse_interactive(text)
    try:
        for token in parser.lexer_thread.lex(parser.parser_state):  # type: ignore[no-untyped-call]
            parser.feed_token(token)
            yield Taken(token, "WORDS" in parser.choices())  # type: ignore[no-untyped-call]
    except UnexpectedInput:
        return


def tree_of(text: str) -> Node | None:
    try:
        return _PARSER.parse(text)
    except UnexpectedInput:
        return None


def tokens_of(node: Node | Token) -> list[Token]:
    """In the order written, however deep."""
    if isinstance(node, Token):
        return [node]
    return [token for child in node.children if child is not None for token in tokens_of(child)]


def span(node: Node | Token) -> tuple[int, int]:
    tokens = tokens_of(node)
    return tokens[0].start_pos or 0, tokens[-1].end_pos or 0


def dice_parts(dice: str) -> tuple[str, str, str]:
    """The count, letter and sides of a DICE token. The count may be blank."""
    tight = "".join(dice.split())
    rest = tight.lstrip("0123456789")
    return tight.removesuffix(rest), rest[0], rest[1:].lower()


def spliced(text: str, start: int, end: int, new: str) -> str:
    return text[:start] + new + text[end:]
