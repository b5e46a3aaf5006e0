"""The GM's dialog for asking."""

from app.rules.asks.asking import can_oppose
from app.rules.dice.rolls import rolls_seen_by
from app.rules.kits.answering import rating_words
from app.rules.kits.choosing import kit_of
from app.rules.kits.ratings import D20_NEEDS, POOL_NEEDS, RISING
from app.rules.scene.notes.note_line import Rating
from app.rules.setup import Setup
from app.rules.words import counted
from app.views.look import Look, view
from app.views.table.seats import Person, players

ROLLS_TO_MATCH = 4


@view
class AskForm:
    players: tuple[Person, ...]
    ratings: tuple[tuple[str, str], ...]
    can_oppose: bool
    rolls: tuple[tuple[str, str], ...]
    """The GM's latest, to ask against."""


def _rating_label(look: Look, rating: Rating) -> str:
    kit = kit_of(look)
    usual = counted(POOL_NEEDS[rating], "success", "successes")
    if look.one(Setup).dice == "d20":
        usual = f"{D20_NEEDS[rating]} on a d20"
    return f"{rating.replace('_', ' ').capitalize()}: {(kit and rating_words(kit, rating)) or usual}"


def ask_form(look: Look) -> AskForm | None:
    if not look.viewer.is_gm:
        return None
    opposes = can_oppose(look)
    own = [roll for roll in rolls_seen_by(look, look.viewer) if roll.seat == look.viewer.seat] if opposes else []
    rolls = ((roll.id, f"{roll.who}, {roll.plan.title or roll.plan.notation}: {roll.score}") for roll in own)
    ratings = tuple((rating, _rating_label(look, rating)) for rating in RISING)
    return AskForm(players(look), ratings, opposes, tuple(rolls)[:ROLLS_TO_MATCH])
