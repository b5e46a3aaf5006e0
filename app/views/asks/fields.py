"""The asks' share of the API's view."""

from app.rules.asks.ask import Ask, answers_to, asks_seen_by, verdict_seen_by
from app.rules.asks.wording import question
from app.rules.dice.rolls import find_roll
from app.rules.scene.notes.note_line import Rating
from app.views.look import Look, view


@view
class AnswerFields:
    seat: str
    roll: str
    success: bool | None


@view
class AskFields:
    id: str
    text: str
    seats: tuple[str, ...]
    answers: tuple[AnswerFields, ...]
    rating: Rating | None
    goal: int | None
    """Typed, or the result of the roll that it is `against`."""
    against: str | None
    private: bool
    hide_goal: bool
    mission: str | None


@view
class AsksFields:
    asks: tuple[AskFields, ...]


def _ask(look: Look, ask: Ask) -> AskFields:
    viewer = look.viewer
    seats, hidden = ask.seats_seen_by(viewer), ask.hides_goal(viewer)
    answers = (each for each in answers_to(look, ask) if each.seat in seats)
    knows_roll = viewer.is_gm or (not hidden and ask.against and find_roll(look, ask.against, viewer))
    return AskFields(
        id=ask.id,
        text=question(ask.about, ask.text),
        seats=seats,
        answers=tuple(AnswerFields(each.seat, each.roll, verdict_seen_by(ask, each, viewer)) for each in answers),
        rating=None if hidden else ask.rating,
        goal=None if hidden else ask.goal,
        against=ask.against if knows_roll else None,
        private=ask.private,
        hide_goal=ask.hide_goal,
        mission=ask.mission,
    )


def ask_fields(look: Look) -> AsksFields:
    return AsksFields(tuple(_ask(look, ask) for ask in asks_seen_by(look, look.viewer)))
