"""The ready-made heroes of the kit in play."""

from app.rules.kits.boxes import NOTES, Number
from app.rules.kits.choosing import kit_of
from app.rules.kits.figures import characters_in_play
from app.rules.kits.heroes import Hero, hero_behind, heroes_in_play
from app.rules.kits.shelf import KITS
from app.rules.scene.scenario import clipped
from app.rules.seat import Seat
from app.views.kits.sheets import Fact, my_character
from app.views.look import Look, view

AT_A_GLANCE = 5
"""As many as fit on a phone's Home."""
LONGEST_ROLE = 24
"""A longer first line would not fit under a name, so it is shown as the story."""
LONGEST_STORY = 200


@view
class HeroCard:
    id: str
    name: str
    role: str
    story: str
    facts: tuple[Fact, ...]
    player: str
    """The name of whoever plays it."""


def _facts(hero: Hero) -> tuple[Fact, ...]:
    counters = hero.layout.counters_of(hero.sheet)
    shown_elsewhere = {*counters, *KITS[hero.kit].described_by, NOTES.key}
    boxes = (box for box in hero.layout.boxes(hero.sheet, False) if box.on_card and box.key not in shown_elsewhere)
    return (
        *(Fact(each.label, str(each.full), number=True) for each in counters.values()),
        *(Fact(box.label, text, isinstance(box, Number)) for box in boxes if (text := box.shown(hero.sheet))),
    )


def _card(look: Look, hero: Hero) -> HeroCard:
    texts = (hero.sheet.texts[key] for key in KITS[hero.kit].described_by)
    role, story, *_ = *(line for text in texts for line in text.splitlines() if line.strip()), "", ""
    if len(role) > LONGEST_ROLE:
        role, story = "", role
    taken = hero.played_as(look)
    player = look.need(Seat, taken.seat).name if taken else ""
    return HeroCard(hero.id, hero.name, role, clipped(story, LONGEST_STORY), _facts(hero), player)


def _cards(look: Look) -> tuple[HeroCard, ...]:
    return tuple(_card(look, hero) for hero in heroes_in_play(look))


def hero_cards(look: Look) -> tuple[HeroCard, ...]:
    return look.public(_cards)


def _if_any_is_free(look: Look) -> tuple[HeroCard, ...]:
    """Taken ones keep their place, so that no button moves under a finger."""
    cards = hero_cards(look)
    return () if all(card.player for card in cards) else cards


def on_offer(look: Look) -> tuple[HeroCard, ...]:
    return _if_any_is_free(look) if heroes_in_play(look) and my_character(look) is None else ()


def to_swap_for(look: Look) -> tuple[HeroCard, ...]:
    mine = my_character(look) if heroes_in_play(look) else None
    return _if_any_is_free(look) if mine and hero_behind(look, mine) else ()


@view
class Glance:
    heroes: tuple[HeroCard, ...]
    """The first few of which any is free. None at all, once every hero is taken."""
    total: int
    make_link: str


def at_a_glance(look: Look) -> Glance | None:
    if not heroes_in_play(look) or my_character(look):
        return None
    cards = hero_cards(look)
    first_free = next((place for place, card in enumerate(cards) if not card.player), None)
    shown = () if first_free is None else cards[first_free - first_free % AT_A_GLANCE :][:AT_A_GLANCE]
    return Glance(shown, len(cards), look.link("kit/form"))


@view
class Cast:
    heroes: tuple[tuple[HeroCard, str], ...]
    """Each with the link to its form."""
    unsaved: tuple[tuple[str, str], ...]
    """The ids and names of characters that are no hero."""
    make_link: str


def cast(look: Look) -> Cast | None:
    if kit_of(look) is None or not look.viewer.is_gm:
        return None
    return Cast(
        heroes=tuple((card, look.link("kit/form", hero=card.id)) for card in hero_cards(look)),
        unsaved=tuple((each.id, each.name) for each in characters_in_play(look) if not hero_behind(look, each)),
        make_link=look.link("kit/form", sort="hero"),
    )
