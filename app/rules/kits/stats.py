"""Formulas that use a sheet's stats by name: `d20+Dex+2`, or `(Wits+Brawl)d10>=6`."""

import ast
import operator
import re
from collections.abc import Mapping

from app.rules.fields import folded
from app.rules.formulas.notation import parse, refusal_of, without_label
from app.rules.kits.boxes import illegal
from app.rules.refusal import Malformed, NotNow

_DIE = r"[dwtk](?:[0-9]+|%|f(?!\w))"
# A stat stands where a number could. The same word anywhere else is part of a label, as in `d20+5 Dex save`.
_BEFORE_A_NUMBER = r"(?P<sign>^|[-+−–*/×÷({,<>=≥≤]|\b(?:vs\.?(?:\s*(?:dc|ac|tn)\b)?|dc|under|plus|minus|x)\s)\s*"
_WORD = re.compile(rf"{_BEFORE_A_NUMBER}(?!{_DIE}|(?:vs|dc|under)(?![^\W\d]))(?P<word>[^\W\d_][\w'’]*)", re.IGNORECASE)
_LABEL = re.compile(r"\[[^\[\]]*\]|\s#.*", re.DOTALL)
_SUM = r"[-+−*/×\s0-9]"
_BRACKETED = rf"\((?:{_SUM}|\((?:{_SUM}|\({_SUM}+\))+\))+\)"
_GOAL = re.compile(r"\s*\(?(?:vs\.?(?:\s*(?:dc|ac|tn))?|dc|under|[<>]=?|[≥≤])\s*-?[0-9]+\)?(?=[^0-9]*$)", re.IGNORECASE)
_POOL_SIZE = re.compile(rf"({_BRACKETED})\s*(?={_DIE})", re.IGNORECASE)
_BRACKETED_GOAL = re.compile(rf"((?:vs|under|dc|[<>]=?)\s*)({_BRACKETED})", re.IGNORECASE)
_OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.floordiv}


def check_stat_name(name: str) -> None:
    if not name[0].isalpha() or re.fullmatch(_DIE, name, re.IGNORECASE):
        raise illegal(f"A formula could not tell “{name}” from dice or a number. Start a stat’s name with a word.")


def with_stats(formula: str, stats: Mapping[str, int], *, fewest_dice: int = 0) -> str:
    """Plain notation. A pool that comes to no dice is refused, unless it is given `fewest_dice`."""
    text = _put_in(formula, stats)
    _check_none_missing(text, stats)
    return _plain(text, fewest_dice)


def with_modifier(formula: str, stats: Mapping[str, int], modifier: int) -> str:
    """Likewise, made easier or harder: by more dice in a pool, a higher number to roll under, or a bonus."""
    if not modifier:
        return with_stats(formula, stats)
    read = parse(with_stats(formula, stats, fewest_dice=1))
    if read.pool:
        sized = re.compile(rf"({_BRACKETED}|[0-9]*)\s*(?=[dwtk]{read.pool.sides}(?![0-9]))", re.IGNORECASE)
        return _plain(sized.sub(lambda size: f"({size[1] or 1}{modifier:+})", _put_in(formula, stats), count=1), 0)
    notation = without_label(with_stats(formula, stats))
    if read.goal is None:
        return f"{notation}{modifier:+}"
    body = _GOAL.sub("", notation)
    if read.goal.under:
        return f"{body} under {read.goal.number + modifier}"
    return f"{body}{modifier:+} vs {read.goal.number}"


def for_one_stat(example: str, stats: Mapping[str, int], stat: str) -> str | None:
    """How the game that `example` is from would test this stat alone. `None` if the example uses no stat."""
    if _put_in(example, stats) == example:
        return None
    read = parse(plain := with_stats(example, stats, fewest_dice=1))
    dice = re.search(rf"([0-9]*)({_DIE}!?(?:\s*(?:[<>]=?|[≥≤])\s*[0-9]+)?)", plain, re.IGNORECASE)
    if dice is None:
        return None
    if read.pool:
        return f"({stat}){dice[2]}"
    handful = re.split(r"[\s<>≥≤]", dice[0])[0]
    return f"{handful} under {stat}" if read.goal and read.goal.under else f"{handful}+{stat}"


def _plain(text: str, fewest_dice: int) -> str:
    text = _POOL_SIZE.sub(lambda pool: str(_pool_size(pool[1], fewest_dice)), text)
    text = _BRACKETED_GOAL.sub(lambda goal: f"{goal[1]}{_worked_out(goal[2])}", text)
    return re.sub(r"([-+−])(\s*)-(?=[0-9])", lambda signs: ("-" if signs[1] == "+" else "+") + signs[2], text)


def _unlabelled(text: str) -> str:
    """Of the same length, so that a place in one is the same place in the other."""
    return _LABEL.sub(lambda label: "\0" * len(label[0]), text)


def _put_in(text: str, stats: Mapping[str, int]) -> str:
    if not stats:
        return text
    names = sorted(stats, key=len, reverse=True)
    spellings = "|".join("(" + r"\s+".join(map(re.escape, name.split())) + ")" for name in names)
    pattern = re.compile(rf"{_BEFORE_A_NUMBER}(?:{spellings})(?:(?P<pool>\s*(?={_DIE}))|(?![\w%]))", re.IGNORECASE)
    for found in reversed(list(pattern.finditer(_unlabelled(text)))):
        group, name = next((group, name) for group, name in enumerate(names, 2) if found[group])
        number = str(stats[name]) if found["pool"] is None else f"({stats[name]})"
        text = text[: found.start(group)] + number + text[found.end() :]
    return text


def _check_none_missing(text: str, stats: Mapping[str, int]) -> None:
    bare = _unlabelled(text)
    reads = refusal_of(_POOL_SIZE.sub("1", _BRACKETED_GOAL.sub(r"\g<1>1", text))) is None
    for found in _WORD.finditer(bare):
        hyphened = found["sign"] == "-" and bare[: found.start()][-1:].isalpha()
        is_label = hyphened or found["sign"] in ("", ",", "(", "/")
        if not (reads and is_label):
            word = re.sub(rf"(?<=.){_DIE}.*", "", found["word"], flags=re.IGNORECASE)
            near = [name for name in stats if folded(name)[:3] == folded(word)[:3]]
            advice = f"Add it, or use {near[0]}" if near else "Add it under Stats, or change the formula"
            raise Malformed("no_such_stat", f"This sheet has no stat called “{word}”. {advice}.")


def _pool_size(sum: str, fewest: int) -> int:
    size = max(_worked_out(sum), fewest)
    if size < 1:
        raise NotNow("no_dice", "That pool comes to no dice. Raise a stat, or add dice with the modifier.")
    return size


def _worked_out(sum: str) -> int:
    plain = re.sub(r"\b0+(?=[0-9])", "", " ".join(sum.replace("−", "-").replace("×", "*").split()))
    try:
        return _value(ast.parse(plain, mode="eval").body)
    except (SyntaxError, ValueError, ZeroDivisionError):
        raise illegal(f"“{sum}” does not come to a number. Write it like (Wits+Brawl).") from None


def _value(node: ast.expr) -> int:
    match node:
        case ast.Constant(value=int(number)):
            return number
        case ast.UnaryOp(op=sign, operand=operand):
            return -_value(operand) if isinstance(sign, ast.USub) else _value(operand)
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
            return int(_OPERATORS[type(sign)](_value(left), _value(right)))
    raise ValueError(node)
