"""Ready-made sheets, for the demo table."""

from typing import Any, NamedTuple

from app.rules.kits.games import hack

Written = dict[str, Any]


class Sample(NamedTuple):
    kit: str
    characters: dict[str, Written]
    """By player."""
    foes: tuple[Written, ...]
    heroes: tuple[Written, ...] = ()


def _hero(name: str, stats: tuple[int, ...], *spells: str, **texts: str) -> Written:
    lists = {"spells": [{"name": spell} for spell in spells]} if spells else {}
    return {"name": name, "numbers": dict(zip(hack.STATS, stats, strict=True)), "texts": texts, "lists": lists}


PARTY = Sample(
    hack.KIT.key,
    {
        "Ana": _hero("Wren", (9, 13, 10, 14, 12, 11), "Heal", "Blast", calling="caster", favoured="pow"),
        "Ben": _hero("Sir Aldous", (15, 9, 13, 8, 10, 14), calling="veteran", weapon="martial", armour="maille"),
        "Cy": _hero("Tench", (10, 16, 11, 12, 7, 9), armour="leather", favoured="dex"),
    },
    (
        {"name": "Smuggler", "numbers": {"health": 6, "threat": 1}, "texts": {"armour": "leather"}},
        {"name": "The weir pike", "numbers": {"health": 15, "threat": 3}, "texts": {"damage_dice": "1d8"}},
    ),
    (
        _hero("Marl", (14, 12, 14, 9, 8, 10), calling="veteran", weapon="martial", notes="A bargeman with a boathook."),
        _hero("Sister Ide", (9, 10, 11, 12, 14, 13), "Heal", "Protect", calling="caster", notes="Blesses boats."),
    ),
)
