"""Random edits to notes, and an audit that knows each line by a word of its own and owes nothing to the matcher."""

import re
import string
from collections import Counter

SHAPES = [": {0}", "> {0}", "+ {0} ({1})", "{0}, {1} [2]", "3 {0} [1]", "({0})", "|{0} 2/3"]
EDITS = ["reword", "move", "insert", "rename", "duplicate", "second_room", "delete"]
TAG = re.compile(r"zq\d+x")


class Author:
    """`secret` gives a word that has never been used. The first in a line is its tag, which every edit leaves in."""

    def __init__(self, random, secret):
        self.random, self.secret = random, secret

    def words(self):
        return f"{self.secret()} {''.join(self.random.choices(string.ascii_lowercase, k=6))}"

    def line(self, shape=None):
        return (shape or self.random.choice(SHAPES)).format(self.words(), self.words())

    def notes(self):
        shapes = [shape for top in ("# {0}", ":: {0}, {1}", ":: {0}") for shape in (top, *[None] * 5)]
        return "\n".join(map(self.line, shapes))

    def edit(self, text, favourites=()):
        """The text after one edit, mostly to a line whose tag is among `favourites`."""
        random, lines = self.random, text.splitlines()
        edit = random.choice(EDITS)
        on_room = edit in ("rename", "second_room") or (edit == "delete" and random.random() < 0.2)
        places = [at for at, line in enumerate(lines) if at and line.startswith("::") == on_room]
        liked = [at for at in places if tag(lines[at]) in favourites]
        if edit == "insert" or not places:
            lines.insert(random.randint(1, len(lines)), self.line(random.choice([*SHAPES, ":: {0}"])))
            return "\n".join(lines)
        at = random.choice(liked if liked and random.random() < 0.7 else places)
        line = lines[at]
        if edit == "rename" and random.random() < 0.4:
            lines[at] += f" ({self.words()})"
        elif edit in ("reword", "rename"):
            lines[at] = line.replace(tag(line), f"{tag(line)} {self.secret()}", 1)
        elif edit == "second_room":
            lines[at:at] = [line, self.line(": {0}")]
        else:
            if edit != "duplicate":
                del lines[at]
            if edit != "delete":
                lines.insert(random.randint(1, len(lines)), line)
        return "\n".join(lines)


def tag(line):
    return TAG.search(line)[0]


def states(text, lines):
    """For each tag, the key and ticks of every line that has it. `lines` are as the API gives them."""
    found = {}
    for written, play in zip(text.splitlines(), lines, strict=True):
        line = play["line"]
        # Rewording changes a written condition, and a room gains them; those put on in play have no tag.
        conditions = tuple(each for each in line["conditions"] if not TAG.match(each))
        hits = tuple(track["left"] for track in line["resilience"])
        found.setdefault(tag(written), Counter())[line["line"], hits, line["mob"], line["left"], conditions] += 1
    return found


def check_nothing_lost(before, after):
    """Which of two twins is the original is a matter of opinion, so either may have its key and ticks."""
    for word, old in before.items():
        new = after.get(word, Counter())
        assert (old & new).total() == min(old.total(), new.total()), f"{word} was {old}, and is {new}"


def played_on(text, lines):
    """The tags of the lines that have something to lose."""
    return {tag(written) for written, play in zip(text.splitlines(), lines, strict=True) if _is_played(play)}


def _is_played(play):
    line = play["line"]
    hurt = any(track["left"] < track["max"] for track in line["resilience"])
    return play["revealed"] or hurt or line["left"] not in (None, 2) or "wet" in line["conditions"]


def check_nothing_new(before, after):
    """Of the API's view for a player, the location is as it was, and any line was on the screen just so before."""
    if after["location"] != before["location"]:
        assert after["location"] == {**before["location"], "conditions": type(after["location"]["conditions"])()}
    assert all(line in _on_screen(before) for line in _on_screen(after))


def _on_screen(view):
    return [line for card in view["revealed"] for line in (card["line"], *card["details"])]
