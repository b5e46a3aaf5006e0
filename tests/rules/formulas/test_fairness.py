"""From the roll action down to the server's own dice. Only the operating system's bytes are seeded."""

import random
from collections import Counter

import pytest

from app.play.randomness import SystemDice
from app.rules.dice.rolls import Roll
from app.rules.formulas.notation import parse


@pytest.fixture(autouse=True)
def seeded_bytes(monkeypatch):
    monkeypatch.setattr(random, "_urandom", random.Random(2024).randbytes)


def chi_squared(table, formula):
    seen = Counter()
    for _ in range(60):
        table.act("Ana", "roll", formula=formula)
        seen.update(table.reader.newest(Roll).result.faces)
    faces = parse(formula).handfuls[0].faces
    assert set(seen) <= set(faces)
    expected = seen.total() / len(faces)
    return sum((seen[face] - expected) ** 2 / expected for face in faces)


# Fair dice exceed each bound once in a thousand trials.
@pytest.mark.parametrize(
    ("formula", "bound"), [("100dF", 13.82), ("100d6", 20.52), ("100d20", 43.82), ("100d%", 148.23)]
)
def test_every_face_comes_up_as_often_as_any_other(lobby, formula, bound):
    lobby.dice = SystemDice()
    assert chi_squared(lobby, formula) < bound


def test_the_seed_reaches_the_servers_dice():
    seeded = random.Random(2024)
    assert [SystemDice().roll(255) for _ in range(4)] == [seeded.randbytes(1)[0] + 1 for _ in range(4)]


def test_a_slightly_loaded_die_would_be_caught(lobby):
    class ByRemainder:
        def roll(self, sides):
            return bits.getrandbits(5) % sides + 1

    bits, lobby.dice = random.Random(2024), ByRemainder()
    assert chi_squared(lobby, "100d6") > 20.52
