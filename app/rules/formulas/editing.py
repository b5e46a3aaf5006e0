"""What the tray's keys do to a formula. They change its tree, and write that back with its label."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from app.rules.formulas.formula import Best, Formula, Goal, Handful, Keep, Minus, Part, Product, Quotient, Sum
from app.rules.formulas.notation import parse
from app.rules.formulas.writing import notation_of, number_in, terms_of
from app.rules.refusal import Malformed

DIE_KEYS = ("d4", "d6", "d8", "d10", "d12", "d20", "d100", "dF")
KEYS = (*DIE_KEYS, "pool", "less", "more", "wild", "best", "worst", "explode")
GOAL_KEY = r"(?:vs|under):.{0,40}"
"""The goal boxes, such as `vs:7`. Without a whole number it takes the goal away."""

_NO_DICE = Sum(())
_WILD_DIE = Handful(0, 1, 6, explodes=True)


def pressed(text: str, key: str, usual_pool: Handful) -> str:
    """A key changes nothing in a text that cannot be read, or where it would make a formula that is refused."""
    formula = _so_far(text)
    if formula is None:
        return text
    if key in KEYS:
        edited = replace(formula, body=_after(key, formula, usual_pool))
    else:
        edited = replace(formula, goal=_goal(key))
    return text if edited == formula else _spelled(edited) or text


def readable(text: str) -> Formula | None:
    try:
        return parse(text)
    except Malformed:
        return None


def _so_far(text: str) -> Formula | None:
    """It may be half typed: `2d6+`, or a label that has no dice yet."""
    if formula := readable(text) or readable(text.rstrip("+ ")):
        return formula
    label = text.strip()
    if not label or ((labelled := readable(f"d6 {label}")) and labelled.label == label):
        return Formula(_NO_DICE, label=label)
    return None


def _spelled(formula: Formula) -> str | None:
    """A label goes after `#` if it would otherwise be read as notation."""
    notation = notation_of(formula)
    for text in (f"{notation} {formula.label}".strip(), f"{notation} # {formula.label}"):
        if (read := readable(text)) and (notation_of(read), read.label) == (notation, formula.label):
            return text
    return None


def _goal(key: str) -> Goal | None:
    kind, _, number = key.partition(":")
    try:
        return Goal(int(number), under=kind == "under")
    except ValueError:
        return None


def _after(key: str, formula: Formula, usual_pool: Handful) -> Part:
    body = formula.body
    pool = replace(formula, goal=None).pool
    match key:
        case "pool":
            return _resized(body, pool, 1) if pool else usual_pool
        case "less" | "more":
            by = 1 if key == "more" else -1
            return _resized(body, pool, by) if pool else _nudged(body, by)
        case "best" | "worst":
            body = body if formula.handfuls else Handful(0, 1, 20)
            return _on_last(body, lambda dice: _keeping(dice, highest=key == "best"))
        case "explode":
            return _on_last(body, _exploding)
        case "wild":
            return body if pool else _wild(body if formula.handfuls else Handful(0, 1, 4))
    die = parse(key).handfuls[0]
    twin = next((each for each in _throws(body) if isinstance(each, Handful) and each.faces == die.faces), None)
    if twin:
        return _resized(body, twin, 1)
    if wild := next(filter(_is_wild, _throws(body)), None):
        return _swapped(body, wild, _with_wild_die(die))
    return die if pool else Sum((*terms_of(body), die))


def _throws(part: Part) -> Iterator[Handful | Best]:
    """What a key can work on: dice that are not taken away, with a group in braces as one."""
    match part:
        case Handful() | Best():
            yield part
        case Quotient(inner):
            yield from _throws(inner)
        case Sum(parts) | Product(parts):
            for each in parts:
                yield from _throws(each)


def _swapped(part: Part, old: Part, new: Part) -> Part:
    if part is old:
        return new
    match part:
        case Quotient(inner):
            return replace(part, part=_swapped(inner, old, new))
        case Sum(parts) | Product(parts):
            return replace(part, parts=tuple(_swapped(each, old, new) for each in parts))
    return part


def _on_last(body: Part, change: Callable[[Handful | Best], Part]) -> Part:
    throws = list(_throws(body))
    return _swapped(body, throws[-1], change(throws[-1])) if throws else body


def _resized(body: Part, dice: Handful, by: int) -> Part:
    return _swapped(body, dice, replace(dice, count=max(1, dice.count + by)))


def _nudged(body: Part, by: int) -> Part:
    """The number goes on the total, outside any multiplying."""
    terms = terms_of(body)
    if all(number_in(each) is not None for each in terms):
        return body
    return Sum((*terms, by if by > 0 else Minus(-by)))


def _keeping(dice: Handful | Best, *, highest: bool) -> Part:
    """As many dice count as before. The same key again takes the extra die away."""
    if isinstance(dice, Best):
        return replace(dice, highest=highest)
    kept = dice.kept_of(dice.count)
    keep = Keep(highest, kept)
    if dice.keep == keep and kept < dice.count:
        return replace(dice, count=kept, keep=None)
    same_end = dice.keep is not None and dice.keep.highest == highest
    return replace(dice, count=(dice.count if same_end else kept) + 1, keep=keep)


def _exploding(dice: Part) -> Part:
    match dice:
        case Best(parts):
            return replace(dice, parts=tuple(map(_exploding, parts)))
        case Handful():
            return replace(dice, explodes=not dice.explodes, explodes_on=None, compounds=False)
    return dice


def _wild(body: Part) -> Part:
    """The first dice get a wild die, or lose the one that they have."""
    match first := next(_throws(body), None):
        case Handful():
            return _swapped(body, first, _with_wild_die(first))
        case Best((own, _)) if _is_wild(first):
            return _swapped(body, first, _exploding(own))
    return body


def _with_wild_die(dice: Handful) -> Best:
    return Best((replace(dice, explodes=True), _WILD_DIE))


def _is_wild(part: Part) -> bool:
    match part:
        case Best((Handful(explodes=True), Handful() as second), highest=True):
            return replace(second, position=0) == _WILD_DIE
    return False
