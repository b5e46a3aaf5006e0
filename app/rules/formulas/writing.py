"""Writing a formula back as notation, with whatever steps have done to it."""

from collections.abc import Sequence
from itertools import takewhile

from app.rules.formulas.formula import Best, Formula, Handful, Minus, Part, Product, Quotient, Sum


def notation_of(formula: Formula) -> str:
    """Its plain numbers are added up, so `d20+4` after three steps is `d20+10`. The label is left out."""
    parts = terms_of(formula.body)
    number = formula.bonus + sum(number_in(part) or 0 for part in parts)
    text = _written(Sum(tuple(part for part in parts if number_in(part) is None))) + (f"{number:+}" if number else "")
    goal = formula.goal
    return f"{text} {'under' if goal.under else 'vs'} {goal.number}" if goal else text


def terms_of(part: Part) -> tuple[Part, ...]:
    return part.parts if isinstance(part, Sum) else (part,)


def number_in(part: Part) -> int | None:
    if isinstance(part, Minus) and isinstance(part.part, int):
        return -part.part
    return part if isinstance(part, int) else None


def _written(part: Part) -> str:
    match part:
        case Handful():
            return _handful(part)
        case Minus(inner):
            # A leading minus belongs to the first factor, and -(3/2) is not (-3)/2.
            return f"-{_enclosed(inner, Sum, Minus, Product, Quotient)}"
        case Sum(parts):
            return "".join([*(_enclosed(each, Sum) for each in parts[:1]), *map(_later_term, parts[1:])])
        case Product((first, *rest)):
            later = (_enclosed(each, Sum, Minus, Product, Quotient) for each in rest)
            return "*".join([_enclosed(first, Sum, Minus, Product), *later])
        case Quotient(inner, by):
            return f"{_enclosed(inner, Sum, Minus)}/{by}"
        case Best(parts, highest):
            return f"{{{','.join(map(_written, parts))}}}{'kh' if highest else 'kl'}1"
    return str(part)


def _later_term(part: Part) -> str:
    return f"-{_enclosed(part.part, Sum, Minus)}" if isinstance(part, Minus) else f"+{_enclosed(part, Sum)}"


def _enclosed(part: Part, *kinds: type) -> str:
    return f"({_written(part)})" if isinstance(part, kinds) else _written(part)


def _handful(dice: Handful) -> str:
    """In the spellings that no other roller reads differently: `rr1`, and `5d10>=8!`."""
    text = f"{dice.count if dice.count > 1 else ''}{dice.die_name}"
    if reroll := dice.reroll:
        text += _faces("ro" if reroll.once else "rr", reroll.faces, dice.faces)
    explosion = "!" * (dice.explodes + dice.compounds) + _option("", dice.explodes_on)
    kept = _option("min", dice.least) + _option("max", dice.most)
    if keep := dice.keep:
        lowest, highest = ("dh", "dl") if keep.by_dropping else ("kl", "kh")
        kept += f"{highest if keep.highest else lowest}{keep.number}"
    if dice.hits_on is None:
        return text + explosion + kept
    counted = f">={dice.hits_on}{_faces('f', dice.cancels, dice.faces)}"
    text += counted + explosion if not kept and dice.explodes_on is None else explosion + kept + counted
    return text + _option(" double ", dice.doubles_on)


def _option(word: str, number: int | None) -> str:
    return "" if number is None else f"{word}{number}"


def _faces(word: str, chosen: Sequence[int], faces: Sequence[int]) -> str:
    """A run from either end of the die is one comparison. So is a Fate die's minus, which has no number."""
    among = set(chosen)
    low, high = (list(takewhile(among.__contains__, each)) for each in (faces, reversed(faces)))
    low = low if len(low) > 1 or low == [-1] else []
    high = high if len(high) > 1 and high[-1] >= 0 else []
    below = f"{word}<{low[-1] + 1}" if low else ""
    above = f"{word}>={high[-1]}" if high else ""
    return below + "".join(f"{word}{face}" for face in sorted(among.difference(low, high))) + above
