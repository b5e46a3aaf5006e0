"""The ready-made heroes of the kit in play."""

from app.rules.kits.choosing import kit_of
from app.rules.kits.figures import Character
from app.rules.kits.heroes import heroes_in_play
from app.views.kits.sheets import my_character
from app.views.look import Look, view


@view
class HeroView:
    id: str
    name: str
    notes: str
    seat: str | None
    """Who plays it."""


def heroes(look: Look) -> tuple[HeroView, ...]:
    played = ((hero, hero.played_as(look)) for hero in heroes_in_play(look))
    return tuple(
        HeroView(hero.id, hero.name, hero.sheet.texts.get("notes", ""), by.seat if by else None) for hero, by in played
    )


def on_offer(look: Look) -> tuple[HeroView, ...]:
    """Taken ones keep their place, so that no button moves under a finger."""
    offered = heroes(look)
    return offered if any(hero.seat is None for hero in offered) and my_character(look) is None else ()


@view
class Cast:
    heroes: tuple[HeroView, ...]
    unsaved: tuple[tuple[str, str], ...]
    """The ids and names of characters that are no hero."""


def cast(look: Look) -> Cast | None:
    kit = kit_of(look)
    if kit is None:
        return None
    saved = {hero.character for hero in heroes_in_play(look)}
    party = look.find(Character, "kit", kit.key)
    return Cast(heroes(look), tuple((each.id, each.name) for each in party if each.id not in saved))
