"""Tables with a long history, made by repeating two real lines in an export."""

import json

from app.store.table_file.layout import checksum
from tests.support.campaign import exported


def lengthened(group, lines):
    """The group's file, with its last two lines (which must cancel out) repeated `lines` more."""
    document = json.loads(exported(group))
    log = document["log"]
    pair, first = log[-2:], len(log) + 1
    log += [{**pair[number % 2], "revision": first + number} for number in range(lines)]
    return json.dumps({**document, "checksum": checksum(document)}, separators=(",", ":")).encode()


def many_tosses(group, lines):
    group.act("Ana", "toss", to=group.seat["Ben"], reason="Held the bridge")
    group.act("Ben", "toss", to=group.seat["Ana"], reason="Gave it back")
    return lengthened(group, lines)
