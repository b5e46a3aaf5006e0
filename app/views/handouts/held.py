"""The handouts that a viewer holds."""

from app.rules.handouts.handout import Handout, HeldUp, held_by, is_public, unread_by
from app.views.look import Look, view
from app.views.paging import CARDS, Page, page_of
from app.views.waiting import Wait


@view
class HandoutView:
    id: str
    name: str
    text: str
    picture_link: str | None

    @property
    def needs_title(self) -> bool:
        """A line of the notes is named by its own first words, which are not worth showing twice."""
        cut = self.name.endswith("…") and " ".join(self.text.split()).startswith(self.name[:-1])
        return not (cut or self.name == self.text)


@view
class InHand:
    handout: HandoutView
    unread: bool
    is_public: bool


def handout_view(look: Look, handout: Handout) -> HandoutView:
    link = look.link(f"handouts/{handout.id}/picture", v=handout.picture) if handout.picture else None
    return HandoutView(handout.id, handout.name, handout.text, link)


def held_handouts(look: Look) -> tuple[HandoutView, ...]:
    return tuple(handout_view(look, handout) for handout in held_by(look, look.viewer))


def held_up(look: Look) -> HandoutView | None:
    id = look.one(HeldUp).handout
    return handout_view(look, look.need(Handout, id)) if id else None


def unread_handouts(look: Look) -> list[Wait]:
    """Newest first."""
    return [
        Wait(kind="handout", id=each.id, text="A handout", pane="table", opens=f"handout-{each.id}")
        for each in reversed(unread_by(look, look.viewer))
    ]


def in_hand(look: Look, number: int = 0) -> Page[InHand]:
    unread, up = [handout.id for handout in unread_by(look, look.viewer)], look.one(HeldUp).handout
    # What the stage or the waiting list opens has to be on the screen's own page.
    leading = {up, *unread[-(CARDS - 1) :]}

    def row(handout: Handout) -> InHand:
        return InHand(handout_view(look, handout), handout.id in unread, is_public(look, handout.id))

    held = held_by(look, look.viewer)
    return page_of(look, "handouts-held", number, held, row, size=CARDS, first=lambda each: each.id in leading)
