"""Filling a table with far more than a screen shows."""

from app.rules.fields import LONGEST_TEXT
from tests.support.heroes import foe


def long_text(label):
    return f"{label} ".ljust(LONGEST_TEXT, "x")


def crowd(group, many):
    """That many of each thing. Gives their ids by kind."""
    group.act("GM", "choose_kit", kit="hack")
    group.act("GM", "adjust", source="bank", to=group.seat["GM"], points=999, reason="For compels")
    made = {}
    for at in range(many):
        name, text = f"Number {at} ".ljust(60, "n"), long_text(at)
        for kind, by, type, fields in (
            ("threats", "GM", "play_threat" if at % 2 else "prepare_threat", {"name": name, "cost": 0}),
            ("locations", "GM", "add_location", {"name": name, "notes": text, "concept": text}),
            ("armies", "GM", "add_army", {"name": name, "troops": 100, "notes": text}),
            ("foes", "GM", "add_foe", foe("hack", name)),
            ("twists", "Ana", "propose_twist", {"text": text, "price": 2}),
            ("compels", "GM", "offer_compel", {"to": [group.seat["Ana"]], "text": text, "points": 1}),
        ):
            made.setdefault(kind, []).append(group.act(by, type, **fields)["created"])
        group.act("GM", "reveal_sheet", sheet=made["foes"][-1])
    return made
