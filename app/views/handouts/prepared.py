"""The GM's handouts, and who holds each."""

from app.rules.handouts.handout import Handout, HeldUp, Holding, is_public
from app.rules.seat import Seat
from app.views.handouts.held import HandoutView, handout_view
from app.views.look import Look, view
from app.views.paging import CARDS, Page, page_of
from app.views.table.seats import Person, people


@view
class Prepared:
    handout: HandoutView
    upload_link: str
    is_public: bool
    is_up: bool
    holders: tuple[str, ...]
    """The names of the chosen players."""


def holders(look: Look, id: str) -> list[Seat]:
    holding = look.get(Holding, id)
    return [seat for each in (holding.seats if holding else ()) if (seat := look.get(Seat, each))]


def _page(look: Look, name: str, number: int) -> Page[Prepared]:
    def row(handout: Handout) -> Prepared:
        return Prepared(
            handout_view(look, handout),
            look.link(f"handouts/{handout.id}/picture"),
            is_public(look, handout.id),
            look.one(HeldUp).handout == handout.id,
            tuple(sorted(seat.name for seat in holders(look, handout.id))),
        )

    return page_of(look, name, number, look.all(Handout), row, size=CARDS)


def to_prepare(look: Look, number: int = 0) -> Page[Prepared]:
    return _page(look, "handouts", number)


def to_give(look: Look, number: int = 0) -> Page[Prepared]:
    return _page(look, "handouts-to-give", number)


def has_any(look: Look) -> bool:
    return bool(look.all(Handout))


@view
class Forms:
    players: tuple[Person, ...]
    upload_link: str


def forms(look: Look) -> Forms:
    return Forms(tuple(each for each in people(look) if not each.is_gm), look.link("handouts"))
