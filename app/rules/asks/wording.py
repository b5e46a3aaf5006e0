"""What an ask can be `about`, and how it is put into words for the log and the screens alike."""

from app.rules.formulas.reading import signed
from app.rules.scene.notes.note_line import Rating

INITIATIVE = "initiative"
RESIST = "resist"
CALL = "call"
"""It also lights a move on the sheet that is its `subject`."""

_HEADINGS = {INITIATIVE: "Initiative", RESIST: "Resist", CALL: "Your position"}


def question(about: str, text: str) -> str:
    """`Swim for it`, `Initiative` or `Resist: the current`."""
    return ": ".join(filter(None, (_HEADINGS.get(about), text))) or "A roll"


def difficulty_words(rating: Rating | None, goal: int | None) -> str:
    """`very high`, `needs 13`, or nothing."""
    if rating:
        return rating.replace("_", " ")
    return "" if goal is None else f"needs {signed(goal)}"
