"""Formulas of every form, made from a seed without the parser."""

from dataclasses import replace

from app.rules.formulas.formula import Best, Handful, Keep, Minus, Product, Quotient, Reroll, Sum


def any_handful(random, most=4, sides=(3, 4, 6, 10)):
    def sometimes():
        return random.random() < 0.35

    dice = Handful(0, random.randint(1, most), random.choice(sides))
    if dice.count > 1 and sometimes():
        dice = replace(dice, keep=Keep(random.random() < 0.5, random.randrange(1, dice.count), sometimes()))
    if random.random() < 0.05:
        return replace(dice, sides=66, tens_and_units=True)
    if random.random() < 0.05:
        return replace(dice, sides=3, fate=True, reroll=Reroll((-1,)) if sometimes() else None)
    faces = dice.faces
    if sometimes():
        dice = replace(dice, reroll=Reroll(tuple(sorted(random.sample(faces, random.randint(1, 2)))), sometimes()))
    if sometimes():
        dice = replace(dice, explodes=True, explodes_on=faces[-2] if sometimes() else None, compounds=sometimes())
    if sometimes():
        dice = replace(dice, **random.choice([{"least": 2}, {"most": faces[-2]}]))
    if sometimes():
        hits_on = random.randint(3, dice.most or dice.sides) if (dice.most or dice.sides) > 2 else 2
        cancels = (random.randrange(dice.least or 1, hits_on),) if sometimes() else ()
        doubles_on = (dice.most or dice.sides) if sometimes() else None
        dice = replace(dice, hits_on=hits_on, cancels=cancels, doubles_on=doubles_on)
    return dice


def any_part(random, depth=2, **sizes):
    """It always has dice."""
    if depth == 0 or random.random() < 0.3:
        return any_handful(random, **sizes)
    first = any_part(random, depth - 1, **sizes)
    second = any_part(random, depth - 1, **sizes) if random.random() < 0.5 else random.randint(1, 5)
    return random.choice(
        [
            Sum((first, second)),
            Sum((first, Minus(second))),
            Product((first, second)),
            Product((second, first)),
            Quotient(first, random.randint(2, 4)),
            Best((first, second), highest=random.random() < 0.5),
            Minus(first),
        ]
    )


def placed(part, positions):
    """With each handful at the next of `positions`."""
    match part:
        case Handful():
            return replace(part, position=next(positions))
        case Minus(inner) | Quotient(inner):
            return replace(part, part=placed(inner, positions))
        case Sum(parts) | Product(parts) | Best(parts):
            return replace(part, parts=tuple(placed(each, positions) for each in parts))
    return part
