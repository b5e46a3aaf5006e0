"""A legal character and a foe for each kit."""


def lines(**values):
    return [{"name": name, "value": str(value)} for name, value in values.items()]


def names(*names):
    return [{"name": name} for name in names]


STATS = {"str": 12, "dex": 10, "end": 9, "int": 13, "pow": 8, "pre": 11}
SWORD = "1,2,2,3,3,3,4"
HEROES = {
    "hack": {
        "numbers": STATS,
        "texts": {"calling": "caster", "weapon": "martial", "armour": "gambeson", "favoured": "pow"},
        "lists": {"spells": names("Heal", "Blast", "Curse")},
    },
    "excursion": {"texts": {"type": "Smuggler"}, "lists": {"strengths": names("Boats", "Lies")}},
    "dead_running": {"texts": {"intelligence": "d10", "insight": "d10", "talent": "diver"}},
    "fighting_fantasy": {
        "numbers": {"skill": 7, "health": 16, "luck": 9, "psi": 3},
        "lists": {"skills": lines(Sword=2, Climb=1), "weapons": lines(Sword=SWORD)},
    },
    "magic_world": {
        "numbers": {
            "str": 12,
            "con": 13,
            "siz": 9,
            "int": 10,
            "pow": 11,
            "dex": 14,
            "cha": 8,
            "health": 13,
            "magic": 5,
        },
        "texts": {"profession": "warrior"},
        "lists": {"weapons": names("Axe", "Bow", "Spear"), "damaging_spells": lines(Flame=40)},
    },
    "tiny_dungeon": {"numbers": {"health": 6}, "texts": {"proficiency": "Light melee"}},
    "dungeonpunk": {"texts": {"class": "Thief", "description": "Owes everyone"}},
    "dynamic_d6": {
        "numbers": {"fire": 3, "water": 2, "air": 4, "earth": 1},
        "lists": {"skills": lines(Melee=3), "chains": lines(Rush="Dash, Leap, Strike")},
    },
    "own": {
        "numbers": {"health": 12},
        "lists": {
            "stats": lines(Dex=3, Wits=2, Brawl=1),
            "counters": lines(Luck=3, Arrows=20),
            "rolls": [
                {"name": "Longsword", "value": "d20+Dex+2", "damage": "1d8+Dex"},
                *lines(Initiative="d20+Dex", Scuffle="(Wits+Brawl)d10>=6"),
            ],
        },
    },
}
FOES = {
    "hack": {"numbers": {"health": 9, "threat": 2, "power": 1}, "texts": {"damage_dice": "1d8"}},
    "excursion": {"texts": {"grade": "tough"}},
    "dead_running": {"texts": {"description": "A grey suit"}},
    "fighting_fantasy": {
        "numbers": {"skill": 6, "health": 8},
        "texts": {"armour": "0 [4] 2"},
        "lists": {"weapons": lines(Club="2 [2] [6] 5")},
    },
    "magic_world": {"numbers": {"health": 12}, "lists": {"skills": lines(Bite=35)}, "texts": {"damage_dice": "1d6"}},
    "tiny_dungeon": {"numbers": {"health": 2}},
    "dungeonpunk": {},
    "dynamic_d6": {"numbers": {"fire": 2, "water": 2, "air": 2, "earth": 2}},
    "own": {"numbers": {"health": 9}, "lists": {"rolls": [{"name": "Club", "value": "d20+4", "damage": "1d6+2"}]}},
}
ATTACKS = {
    "hack": {"move": "strike", "faces": [1]},
    "excursion": {"move": "solid", "faces": [1]},
    "dead_running": {"move": "attack", "faces": [6]},
    "fighting_fantasy": {"move": "fight", "faces": [6, 6], "rival_faces": [1, 1]},
    "magic_world": {"move": "skill:Axe", "faces": [1]},
    "tiny_dungeon": {"move": "attack", "faces": [6, 1]},
    "dungeonpunk": {"move": "attack", "faces": [15]},
    "dynamic_d6": {"move": "attack", "faces": [6, 1, 1]},
    "own": {"move": "Longsword", "faces": [15]},
}
"""Fields of `kit_roll` with which each hero hits."""


def hero(kit, **changes):
    """The fields of `make_character`, with these `numbers`, `texts` or `lists` written over them."""
    parts = {part: HEROES[kit].get(part, {}) | changes.get(part, {}) for part in ("numbers", "texts", "lists")}
    return {"kit": kit, "name": changes.get("name", "Brann"), **parts}


def foe(kit, name="Troll"):
    return {"kit": kit, "name": name, **FOES[kit]}
