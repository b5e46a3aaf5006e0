"""The kit's share of the API's view."""

from app.rules.kits.boxes import Number, Pick
from app.rules.kits.choosing import kit_of
from app.rules.kits.figures import Character, Figure, Foe, Place
from app.rules.kits.health import PUBLIC_TEXTS, HealthState, health_known, is_withheld
from app.rules.kits.heroes import Hero, heroes_in_play
from app.rules.kits.kit import Aim, Move
from app.views.kits.sheets import foes_and_places
from app.views.look import Look, view


@view
class CounterFields:
    left: int
    full: int


@view
class MoveFields:
    key: str
    label: str
    aimed: bool
    """Whether it takes `against`."""
    numbers: tuple[str, ...]
    """The keys of the numbers that it asks for."""
    texts: dict[str, tuple[str, ...]]
    """The texts that it asks for, each with its options if it has any."""


@view
class SheetFields:
    id: str
    name: str
    seat: str | None
    revealed: bool
    numbers: dict[str, int]
    texts: dict[str, str]
    lists: dict[str, list[dict[str, str]]]
    counters: dict[str, CounterFields]
    effects: dict[str, int]
    moves: tuple[MoveFields, ...]
    state: HealthState | None
    """Of its health, if it has any. While a foe's is withheld, this and its description are all that others get."""


@view
class HeroFields:
    id: str
    name: str
    seat: str | None
    """Who plays it."""
    numbers: dict[str, int]
    texts: dict[str, str]
    lists: dict[str, list[dict[str, str]]]


@view
class KitFields:
    kit: str | None
    characters: tuple[SheetFields, ...]
    foes: tuple[SheetFields, ...]
    places: tuple[SheetFields, ...]
    heroes: tuple[HeroFields, ...]


def _move(move: Move) -> MoveFields:
    numbers = tuple(box.key for box in move.asks if isinstance(box, Number))
    texts = {box.key: (*box.options,) if isinstance(box, Pick) else () for box in move.asks if box.key not in numbers}
    return MoveFields(move.key, move.label, move.aim is not Aim.NOBODY, numbers, texts)


def _sheet(look: Look, figure: Figure) -> SheetFields:
    me, known = figure.standing(look), health_known(look, figure, look.viewer)
    state = known.state if known else None
    if is_withheld(look, figure, look.viewer):
        texts = {key: text for key, text in figure.sheet.texts.items() if key in PUBLIC_TEXTS}
        return SheetFields(figure.id, figure.name, None, True, {}, texts, {}, {}, figure.effects, (), state)
    return SheetFields(
        id=figure.id,
        name=figure.name,
        seat=figure.owner,
        revealed=not figure.secret,
        counters={key: CounterFields(me.left[key], each.full) for key, each in figure.sheet_counters.items()},
        effects=figure.effects,
        moves=tuple(map(_move, figure.layout.moves(me))),
        state=state,
        **figure.sheet.model_dump(mode="json"),
    )


def _hero(look: Look, hero: Hero) -> HeroFields:
    taken = hero.played_as(look)
    return HeroFields(hero.id, hero.name, taken.seat if taken else None, **hero.sheet.model_dump(mode="json"))


def kit_fields(look: Look) -> KitFields:
    kit, others = kit_of(look), foes_and_places(look)
    return KitFields(
        kit=kit.key if kit else None,
        characters=tuple(_sheet(look, each) for each in look.find(Character, "kit", kit.key)) if kit else (),
        foes=tuple(_sheet(look, each) for each in others if isinstance(each, Foe)),
        places=tuple(_sheet(look, each) for each in others if isinstance(each, Place)),
        heroes=tuple(_hero(look, each) for each in heroes_in_play(look)),
    )
