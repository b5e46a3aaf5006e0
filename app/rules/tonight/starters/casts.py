"""The starters' heroes: five parts, each with a sheet in every game that needs no book, and each starter's cast."""

from typing import NamedTuple

from app.rules.kits.sheet import Item, Sheet
from app.rules.packs.pack import PackedFigure


class Part(NamedTuple):
    calling: str
    stats: tuple[int, ...]
    """Hack's, in the order of `STATS`."""
    hack: dict[str, str]
    strengths: tuple[str, ...]
    weakness: str
    dead_running: dict[str, str]
    spells: tuple[str, ...] = ()


STATS = ("str", "dex", "end", "int", "pow", "pre")
PARTS = (
    Part(
        "Fighter",
        (15, 11, 14, 8, 9, 10),
        {"calling": "veteran", "weapon": "martial", "armour": "maille", "favoured": "str"},
        ("Swordplay", "Holding a door", "Long marches", "Reading a foe", "Mending gear"),
        "Never backs down",
        {"calling": "null", "strength": "d12", "charisma": "d8"},
    ),
    Part(
        "Scout",
        (11, 15, 12, 11, 9, 9),
        {"calling": "adventurer", "weapon": "martial", "armour": "leather", "favoured": "dex"},
        ("The bow", "Tracking", "Moving unseen", "Swimming", "Weather"),
        "Uneasy indoors",
        {"calling": "psychic", "strength": "d10", "insight": "d10", "talent": "pursuer"},
    ),
    Part(
        "Thief",
        (9, 14, 10, 13, 8, 13),
        {"calling": "adventurer", "weapon": "light", "armour": "leather", "favoured": "dex"},
        ("Locks", "Climbing", "Lies", "Knives", "Hiding places"),
        "Cannot leave a purse alone",
        {"calling": "psychic", "intelligence": "d10", "charisma": "d10", "talent": "skimmer"},
    ),
    Part(
        "Wizard",
        (8, 10, 10, 15, 14, 10),
        {"calling": "caster", "weapon": "light", "favoured": "int"},
        ("Old tales", "Small magics", "Riddles", "Languages", "Noticing"),
        "Too curious",
        {"calling": "psychic", "intelligence": "d10", "insight": "d10", "talent": "diver"},
        ("Blast", "Curse", "Uncanny Ability"),
    ),
    Part(
        "Healer",
        (10, 9, 12, 10, 13, 14),
        {"calling": "caster", "weapon": "light", "armour": "gambeson", "favoured": "pre"},
        ("Binding wounds", "Calming tempers", "Herbs", "The staff", "Last rites"),
        "Believes the best of everyone",
        {"calling": "psychic", "charisma": "d10", "insight": "d10", "talent": "scavenger"},
        ("Heal", "Protect"),
    ),
)

CASTS = {
    "drowned_tower": {
        "Morag": "Once the laird’s gate guard, and a friend of the bridge keeper.",
        "Ewan": "A poacher who knows every ford, and is paying off a fine.",
        "Tibby": "Has dodged the toll for years, and knows how.",
        "Alasdair": "The laird’s clerk, who first saw that the sums were wrong.",
        "Isbel": "Nursed half of Orfyre, the laird’s cousin among them.",
    },
    "tomb_of_swords": {
        "Hild": "Taught the lord’s son to fence, and blames herself.",
        "Corin": "A shepherd who saw the boy go in.",
        "Wick": "Robs barrows, and has always left this one alone.",
        "Osyth": "Collects tales of the prince and his fey wife.",
        "Bede": "Tends graves, and thinks that the dead can be reasoned with.",
    },
    "lantern_ford": {
        "Garrick": "A sergeant who has held this ford before.",
        "Sedge": "Grew up in the fens, and still has family there.",
        "Pim": "A quartermaster’s runner who can find anything.",
        "Ysolde": "Keeps the signal lanterns, and their ciphers.",
        "Anselm": "A field surgeon who wants this over by dawn.",
    },
}
"""A name and a line for each of `PARTS`, in order."""


def _items(names: tuple[str, ...]) -> tuple[Item, ...]:
    return tuple(Item(name=name) for name in names)


def _sheets(part: Part) -> dict[str, Sheet]:
    return {
        "hack": Sheet(
            numbers=dict(zip(STATS, part.stats, strict=True)),
            texts=part.hack,
            lists={"spells": _items(part.spells)} if part.spells else {},
        ),
        "excursion": Sheet(
            texts={"type": part.calling, "weakness": part.weakness}, lists={"strengths": _items(part.strengths)}
        ),
        "dead_running": Sheet(texts=part.dead_running),
        "dungeonpunk": Sheet(texts={"class": part.calling, "description": part.weakness}),
    }


GAMES = tuple(_sheets(PARTS[0]))
"""The keys of the kits that the starters have heroes for."""


def heroes_of(starter: str, game: str | None) -> tuple[PackedFigure, ...]:
    if game is None or game not in GAMES:
        return ()
    return tuple(
        PackedFigure(
            kit=game, name=name, sheet=_sheets(part)[game].under(Sheet(texts={"notes": f"{part.calling}. {line}"}))
        )
        for part, (name, line) in zip(PARTS, CASTS[starter].items(), strict=True)
    )
