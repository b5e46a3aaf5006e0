"""An ask with its answers so far, for the GM's card and the stage."""

from app.rules.asks.answering import Answered
from app.rules.asks.ask import Answer, Ask, answer_of, asks_seen_by, verdict_seen_by
from app.rules.asks.wording import INITIATIVE, difficulty_words, question
from app.rules.dice.boosts import Boosted
from app.rules.dice.rolls import find_roll
from app.rules.formulas.reading import signed
from app.rules.kits.answering import rating_words
from app.rules.kits.choosing import kit_of
from app.rules.points.tosses import Tossed
from app.rules.seat import Seat
from app.rules.table import SERIALS_A_REVISION
from app.rules.undo import Undone
from app.rules.words import counted
from app.views.dice.rolls import RollView, roll_view
from app.views.look import Look, view
from app.views.table.seats import Person, person


@view
class Landed:
    total: str
    success: bool | None
    roll: RollView | None
    """None once it has gone out of play."""


@view
class Place:
    """One asked player's."""

    who: Person
    answer: Landed | None
    link: str
    """To the form in which the GM answers for them."""


@view
class Gathering:
    id: str
    question: str
    terms: str
    private: bool
    hide_goal: bool
    places: tuple[Place, ...]

    @property
    def awaited(self) -> int:
        return sum(place.answer is None for place in self.places)

    def tally(self, success: bool) -> int:
        return sum(place.answer is not None and place.answer.success is success for place in self.places)


def terms_of(look: Look, ask: Ask) -> str:
    """Its difficulty, as far as the viewer may know: `High: −3 to the stat`."""
    if ask.hides_goal(look.viewer):
        return ""
    if ask.against and ask.goal is not None:
        rival = find_roll(look, ask.against, look.viewer)
        return f"Match {rival.who}’s {rival.score}" if rival else f"Match {signed(ask.goal)}"
    words, kit = difficulty_words(ask.rating, ask.goal).capitalize(), kit_of(look)
    if ask.steps_against:
        return f"{words}, with {counted(ask.steps_against, 'step')} against"
    means = rating_words(kit, ask.rating) if kit and ask.rating else ""
    return f"{words}: {means}" if means else words


def landed(look: Look, ask: Ask, answer: Answer) -> Landed:
    roll = find_roll(look, answer.roll, look.viewer)
    shown = roll_view(look, roll) if roll else None
    return Landed(shown.total if shown else signed(answer.total), verdict_seen_by(ask, answer, look.viewer), shown)


def _place(look: Look, ask: Ask, seat: str) -> Place:
    answer = answer_of(look, ask, seat)
    link = look.link("asks/answer", ask=ask.id, as_seat=seat) if look.viewer.is_gm else ""
    return Place(person(look.need(Seat, seat)), landed(look, ask, answer) if answer else None, link)


def _gathering(look: Look, ask: Ask) -> Gathering:
    places = tuple(_place(look, ask, seat) for seat in ask.seats_seen_by(look.viewer))
    return Gathering(ask.id, question(ask.about, ask.text), terms_of(look, ask), ask.private, ask.hide_goal, places)


def open_asks(look: Look) -> tuple[Gathering, ...]:
    """Newest first. Initiative that is all in is shown by the order itself."""
    asks = reversed(asks_seen_by(look, look.viewer))
    return tuple(_gathering(look, ask) for ask in asks if ask.about != INITIATIVE or not is_over(look, ask))


def is_over(look: Look, ask: Ask, by: str | None = None) -> bool:
    """Whether all whom the viewer knows of have answered, and anyone, or that one seat, has done something since.

    Points that fly meanwhile do not count.
    """
    answers = [answer_of(look, ask, seat) for seat in ask.seats_seen_by(look.viewer)]
    if not all(answers):
        return False
    if ask.about == INITIATIVE:
        return True
    last = max(answer.serial for answer in answers if answer) // SERIALS_A_REVISION
    since = (entry for entry in look.recent["everyone"] if entry.revision > last and entry.undone_by is None)
    moves = (entry for entry in since if not isinstance(entry.line, Answered | Boosted | Tossed | Undone))
    return any(by in (None, entry.actor) for entry in moves)


def on_stage(look: Look) -> Gathering | None:
    """The newest that is public, until all have answered and play has moved on."""
    asks = [ask for ask in asks_seen_by(look, look.viewer) if not ask.private]
    return _gathering(look, asks[-1]) if asks and not is_over(look, asks[-1]) else None
