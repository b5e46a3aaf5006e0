"""Says a formula in words, so that nobody rolls something other than what they meant."""

from app.rules.formulas.formula import Formula, Handful, Minus, Part, Product, Sum

_SIDES = {2: "two", 3: "three", 4: "four", 6: "six", 8: "eight", 10: "ten", 12: "twelve", 20: "twenty", 100: "hundred"}


def reading(formula: Formula) -> str:
    words = _words(formula.body)
    if formula.bonus:
        words += f", {'plus' if formula.bonus > 0 else 'minus'} {abs(formula.bonus)} from steps"
    sentences = [words[0].upper() + words[1:]]
    if goal := formula.goal:
        sentences.append(f"Succeeds on {signed(goal.number)} or {'less' if goal.under else 'more'}")
    sentences += [f"Natural {natural.face}: {natural.name}" for natural in formula.naturals]
    if formula.label:
        sentences.append(f"Labelled “{formula.label}”")
    return ". ".join(sentences) + "."


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def _words(part: Part) -> str:
    match part:
        case int():
            return str(part)
        case Handful():
            return _handful(part)
        case Minus(inner):
            return f"minus {_bracketed(inner)}"
        case Product(parts):
            return " times ".join(_bracketed(each) for each in parts)
        case Sum((first, *rest)):
            return ", ".join([_words(first), *(_added(each) for each in rest)])
    raise AssertionError(part)


def _added(part: Part) -> str:
    return _words(part) if isinstance(part, Minus) else f"plus {_words(part)}"


def _bracketed(part: Part) -> str:
    return f"({_words(part)})" if isinstance(part, Sum) else _words(part)


def _handful(handful: Handful) -> str:
    kind = "Fate" if handful.fate else f"{_SIDES.get(handful.sides, handful.sides)}-sided"
    words = f"one {kind} die" if handful.count == 1 else f"{handful.count} {kind} dice"
    if handful.explodes:
        words += f" (each {handful.faces[-1]} adds another die)"
    if keep := handful.keep:
        end = "highest" if keep.highest != keep.by_dropping else "lowest"
        number = f" {keep.number}" if keep.number > 1 else ""
        words += f", {'dropping' if keep.by_dropping else 'keeping'} the {end}{number}"
    if handful.hits_on is None:
        return words
    if handful.strict:
        return f"{words}, counting each strictly over {handful.hits_on - 1} (so {handful.hits_on} or more) as a success"
    return f"{words}, counting each {handful.hits_on} or more as a success"
