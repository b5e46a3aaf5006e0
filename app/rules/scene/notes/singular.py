"""What one of a group is called: `2 Archers` are each an Archer. It knows English, and the GM can overrule it."""

import re

_IRREGULAR = {"geese": "goose", "mice": "mouse", "lice": "louse", "children": "child", "oxen": "ox", "fungi": "fungus"}
_ENDINGS = (
    (r"(?<![ao])men$|(?<=wo)men$|(?<=sea)men$", "man"),
    (r"(?<=zomb)ies$|(?<=pix)ies$|(?<=nix)ies$|(?<=brown)ies$|(?<=gen)ies$|(?<=kelp)ies$|(?<=faer)ies$", "ie"),
    (r"(?<=valkyr)ies$|(?<=selk)ies$|(?<=magp)ies$", "ie"),
    (r"ies$", "y"),
    (r"(?<=l)ves$|(?<=dwar)ves$|(?<=thie)ves$", "f"),
    (r"(?<=ss)es$|(?<=[cs]h)es$|(?<=[oy]x)es$|(?<=nx)es$|(?<=hero)es$", ""),
    (r"(?<![su])s$", ""),
)
_AFTER_THE_NOUN = re.compile(r"[ -](?:of|at|with|in|on|from)[ -]|,")


def singular(name: str) -> str:
    after = _AFTER_THE_NOUN.search(name)
    head, rest = (name[: after.start()], name[after.start() :]) if after else (name, "")
    before, space, noun = head.rpartition(" ")
    return f"{before}{space}{_one(noun) or noun}{rest}"


def _one(noun: str) -> str:
    one = _IRREGULAR.get(noun.lower())
    for ending, instead in _ENDINGS:
        if one is None and (found := re.search(ending, noun, re.IGNORECASE)):
            one = noun[: found.start()] + instead
    if one is None:
        return noun
    return one.upper() if noun.isupper() else noun[:1] + one[1:]
