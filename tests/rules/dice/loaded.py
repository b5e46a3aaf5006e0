"""Dice for tests: ones that fall as told, and fair ones from a seed."""

import json
import random
from pathlib import Path

CASES = json.loads((Path(__file__).parents[2] / "cases" / "dice.json").read_text(encoding="utf-8"))
TYPED = json.loads((Path(__file__).parents[2] / "cases" / "dice-typed.json").read_text(encoding="utf-8"))


class Loaded:
    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, sides):
        assert self.faces[0] <= sides
        return self.faces.pop(0)


class Seeded:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def roll(self, sides):
        return self.random.randint(1, sides)
