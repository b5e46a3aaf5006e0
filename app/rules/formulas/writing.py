"""Writing a formula back as notation, with whatever steps have done to it."""

from app.rules.formulas.formula import Formula, Handful, Minus, Part, Product, Sum


def notation_of(formula: Formula) -> str:
    """Its plain numbers are added up, so `d20+4` after three steps is `d20+10`. The label is left out."""
    parts = formula.body.parts if isinstance(formula.body, Sum) else (formula.body,)
    number = formula.bonus + sum(_number(part) or 0 for part in parts)
    text = _written(Sum(tuple(part for part in parts if _number(part) is None))) + (f"{number:+}" if number else "")
    goal = formula.goal
    return f"{text} {'under' if goal.under else 'vs'} {goal.number}" if goal else text


def _number(part: Part) -> int | None:
    if isinstance(part, Minus) and isinstance(part.part, int):
        return -part.part
    return part if isinstance(part, int) else None


def _written(part: Part) -> str:
    match part:
        case Handful():
            return _handful(part)
        case Minus(inner):
            return f"-{_enclosed(inner, Sum, Minus)}"
        case Sum(parts):
            terms = (_written(each) if isinstance(each, Minus) else f"+{_enclosed(each, Sum)}" for each in parts)
            return "".join(terms).removeprefix("+")
        case Product(parts):
            return "*".join(_enclosed(each, Sum, Minus) for each in parts)
    return str(part)


def _enclosed(part: Part, *kinds: type) -> str:
    return f"({_written(part)})" if isinstance(part, kinds) else _written(part)


def _handful(dice: Handful) -> str:
    text = f"{dice.count if dice.count > 1 else ''}{dice.die_name}{'!' * dice.explodes}"
    if keep := dice.keep:
        lowest, highest = ("dh", "dl") if keep.by_dropping else ("kl", "kh")
        text += f"{highest if keep.highest else lowest}{keep.number}"
    return text if dice.hits_on is None else f"{text}>={dice.hits_on}"
