"""Says a formula in words, so that nobody rolls something other than what they meant."""

from collections.abc import Sequence

from app.rules.formulas.formula import Best, Formula, Handful, Minus, Part, Product, Quotient, Sum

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
        case Quotient(inner, by):
            return f"{_bracketed(inner)} divided by {by}, rounded down"
        case Best(parts, highest):
            end = ("better", "best") if highest else ("worse", "worst")
            return f"the {end[len(parts) > 2]} of {_listed([f'({_words(each)})' for each in parts])}"
        case Sum((first, *rest)):
            return ", ".join([_words(first), *(_added(each) for each in rest)])
    raise AssertionError(part)


def _added(part: Part) -> str:
    return _words(part) if isinstance(part, Minus) else f"plus {_words(part)}"


def _bracketed(part: Part) -> str:
    return f"({_words(part)})" if isinstance(part, Sum | Quotient | Best) else _words(part)


def _listed(things: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(things[:-1]), things[-1])))


def _faces(faces: Sequence[int]) -> str:
    """By name, as `<` is strict here and not in every roller."""
    if len(faces) > 3 and faces[-1] - faces[0] == len(faces) - 1:
        return f"{signed(faces[0])}s to {faces[-1]}s"
    if len(faces) > 6:
        gap = next(place for place, face in enumerate(faces) if face != faces[0] + place)
        return f"{_faces(faces[:gap])}, and {_faces(faces[gap:])}"
    return _listed([f"{signed(face)}s" for face in faces])


def _handful(handful: Handful) -> str:
    kind = "Fate" if handful.fate else f"{_SIDES.get(handful.sides, handful.sides)}-sided"
    words = f"one {kind} die" if handful.count == 1 else f"{handful.count} {kind} dice"
    if handful.tens_and_units:
        pairs = "two" if handful.count == 1 else f"{handful.count} pairs of"
        words = f"{pairs} six-sided dice as tens and units"
    if reroll := handful.reroll:
        words += f", rerolling {_faces(reroll.faces)} {'once' if reroll.once else 'until they stop'}"
    if faces := handful.exploding_faces:
        adds = "is rolled again and added to the same die" if handful.compounds else "adds another die"
        words += f" (each {faces[0]}{' or more' * (len(faces) > 1)} {adds})"
    if handful.least is not None:
        words += f", counting anything lower than {handful.least} as {handful.least}"
    if handful.most is not None:
        words += f", counting anything higher than {handful.most} as {handful.most}"
    if keep := handful.keep:
        end = "highest" if keep.highest != keep.by_dropping else "lowest"
        number = f" {keep.number}" if keep.number > 1 else ""
        words += f", {'dropping' if keep.by_dropping else 'keeping'} the {end}{number}"
    return words + _counting(handful)


def _counting(handful: Handful) -> str:
    if handful.hits_on is None:
        return ""
    faces = f"{handful.hits_on} or more"
    if handful.strict:
        faces = f"strictly over {handful.hits_on - 1} (so {faces})"
    words = f", counting each {faces} as a success"
    if handful.doubles_on is not None:
        words += f" and each {handful.doubles_on} or more as two"
    return f"{words}, with {_faces(handful.cancels)} cancelling one each" if handful.cancels else words
