"""The starters' heroes: five parts, each with a sheet in every game that needs no book, and who plays them in each."""

from typing import NamedTuple

from app.rules.kits.sheet import Item, Sheet
from app.rules.packs.pack import PackedHero


class Part(NamedTuple):
    calling: str
    stats: tuple[int, ...]
    """Hack's, in the order of `STATS`."""
    hack: dict[str, str]
    strengths: tuple[str, ...]
    dead_running: dict[str, str]
    health: int
    """For the games in which it is a plain tally of hits."""
    spells: tuple[str, ...] = ()


class Person(NamedTuple):
    """What makes a part someone of this adventure."""

    story: str
    strengths: tuple[str, str]
    weakness: str
    gear: str
    edge: str
    """The stat in Hack that their life has raised."""


STATS = ("str", "dex", "end", "int", "pow", "pre")
EDGE = 2
PARTS = (
    Part(
        "Fighter",
        (14, 11, 13, 8, 9, 10),
        {"calling": "veteran", "weapon": "martial", "armour": "maille", "favoured": "str"},
        ("Swordplay", "Reading a foe", "Long marches"),
        {"calling": "null", "strength": "d12", "charisma": "d8"},
        health=5,
    ),
    Part(
        "Scout",
        (11, 14, 11, 11, 9, 9),
        {"calling": "adventurer", "weapon": "martial", "armour": "leather", "favoured": "dex"},
        ("The bow", "Tracking", "Moving unseen"),
        {"calling": "psychic", "strength": "d10", "insight": "d10", "talent": "pursuer"},
        health=4,
    ),
    Part(
        "Thief",
        (9, 14, 10, 12, 8, 12),
        {"calling": "adventurer", "weapon": "light", "armour": "leather", "favoured": "dex"},
        ("Locks", "Climbing", "Knives"),
        {"calling": "psychic", "intelligence": "d10", "charisma": "d10", "talent": "skimmer"},
        health=4,
    ),
    Part(
        "Wizard",
        (8, 10, 10, 14, 13, 10),
        {"calling": "caster", "weapon": "light", "favoured": "int"},
        ("Small magics", "Languages", "Noticing"),
        {"calling": "psychic", "intelligence": "d10", "insight": "d10", "talent": "diver"},
        health=3,
        spells=("Blast", "Curse", "Uncanny Ability"),
    ),
    Part(
        "Healer",
        (10, 9, 11, 10, 13, 13),
        {"calling": "caster", "weapon": "light", "armour": "gambeson", "favoured": "pre"},
        ("Binding wounds", "Herbs", "The staff"),
        {"calling": "psychic", "charisma": "d10", "insight": "d10", "talent": "scavenger"},
        health=4,
        spells=("Heal", "Protect"),
    ),
)

CASTS = {
    "drowned_tower": {
        "Morag": Person(
            "Once the laird’s gate guard, and a friend of the bridge keeper.",
            ("Holding a door", "Knowing a face"),
            "Never backs down",
            "a broadsword, a horn and the laird’s old badge",
            "end",
        ),
        "Ewan": Person(
            "A poacher who knows every ford, and is paying off a fine.",
            ("Swimming", "Snares"),
            "Uneasy near the law",
            "a yew bow, snare wire and a salmon net",
            "dex",
        ),
        "Tibby": Person(
            "Has dodged the toll for years, and knows how.",
            ("Lies", "Hiding places"),
            "Cannot leave a purse alone",
            "two knives, a knotted rope and a forged pass",
            "pre",
        ),
        "Alasdair": Person(
            "The laird’s clerk, who first saw that the sums were wrong.",
            ("Sums", "The law"),
            "Must be proved right",
            "a heavy cane, the laird’s seal and an ink horn",
            "int",
        ),
        "Isbel": Person(
            "Nursed half of Orfyre, the laird’s cousin among them.",
            ("Scolding", "Family secrets"),
            "Believes the best of everyone",
            "a rowan staff, clean linen and a flask of whisky",
            "pre",
        ),
    },
    "tomb_of_swords": {
        "Hild": Person(
            "Taught the lord’s son to fence, and blames herself.",
            ("Duels", "Judging a blade"),
            "Takes every blow meant for another",
            "a long sword, a buckler and the boy’s practice foil",
            "dex",
        ),
        "Corin": Person(
            "A shepherd who saw the boy go in.",
            ("Calming beasts", "Finding strays"),
            "Afraid of the dark",
            "a hunting bow, a crook and a tin whistle",
            "end",
        ),
        "Wick": Person(
            "Robs barrows, and has always left this one alone.",
            ("Traps", "Tight squeezes"),
            "Believes every omen",
            "a dagger, a crowbar and a shuttered lamp",
            "int",
        ),
        "Osyth": Person(
            "Collects tales of the prince and his fey wife.",
            ("Old tales", "Riddles"),
            "Too curious",
            "an iron knife, a book of ballads and chalk",
            "pow",
        ),
        "Bede": Person(
            "Tends graves, and thinks that the dead can be reasoned with.",
            ("Last rites", "Digging"),
            "Will not strike first",
            "an ash staff, a hand bell and a bag of salt",
            "str",
        ),
    },
    "lantern_ford": {
        "Garrick": Person(
            "A sergeant who has held this ford before.",
            ("Steadying a line", "Mending gear"),
            "Will not give ground twice",
            "a sword, a dented shield and the company’s roll",
            "pre",
        ),
        "Sedge": Person(
            "Grew up in the fens, and still has family there.",
            ("Fen paths", "Boats"),
            "Puts kin before orders",
            "a short bow, an eel spear and a duck call",
            "int",
        ),
        "Pim": Person(
            "A quartermaster’s runner who can find anything.",
            ("Scrounging", "Running"),
            "Owes someone in every tent",
            "a knife, a ring of keys and a sack of odds and ends",
            "end",
        ),
        "Ysolde": Person(
            "Keeps the signal lanterns, and their ciphers.",
            ("Ciphers", "Fire and light"),
            "Trusts nobody with a secret",
            "a lantern pole, coloured glass and the cipher book",
            "dex",
        ),
        "Anselm": Person(
            "A field surgeon who wants this over by dawn.",
            ("Surgery", "Talking terms"),
            "Cannot pass the wounded of either side",
            "a stretcher pole, a roll of instruments and a white flag",
            "pow",
        ),
    },
}
"""Someone for each of `PARTS`, in order."""


def _items(*names: str) -> tuple[Item, ...]:
    return tuple(Item(name=name) for name in names)


def _sheets(part: Part, person: Person) -> dict[str, Sheet]:
    """Each is what a player would write to make a new character."""
    strengths, gear = (*person.strengths, *part.strengths), f"Carries {person.gear}."
    in_words = f"Good at: {', '.join(strengths).lower()}.\nWeakness: {person.weakness.lower()}.\n{gear}"
    notes = {"notes": f"{part.calling}\n{person.story}\n{gear}"}
    return {
        "hack": Sheet(
            numbers={key: stat + EDGE * (key == person.edge) for key, stat in zip(STATS, part.stats, strict=True)},
            texts=part.hack | notes,
            lists={"spells": _items(*part.spells)} if part.spells else {},
        ),
        "excursion": Sheet(
            texts={"type": part.calling, "brief": person.story, "weakness": person.weakness, "notes": gear},
            lists={"strengths": _items(*strengths)},
        ),
        "dead_running": Sheet(numbers={"health": part.health}, texts=part.dead_running | notes),
        "dungeonpunk": Sheet(
            numbers={"health": part.health},
            texts={"class": part.calling, "description": person.story, "notes": in_words},
        ),
    }


GAMES = ("hack", "excursion", "dead_running", "dungeonpunk")
"""The keys of the kits that the starters have heroes for."""


def heroes_of(starter: str) -> tuple[PackedHero, ...]:
    """In every game, so that a table that changes its kit still has a cast."""
    cast = {name: _sheets(part, person) for part, (name, person) in zip(PARTS, CASTS[starter].items(), strict=True)}
    return tuple(PackedHero(kit=each, name=name, sheet=sheets[each]) for each in GAMES for name, sheets in cast.items())
