"""Packs on the GM's Prep. For anyone else these views are empty."""

from app.rules.kits.heroes import Hero
from app.rules.kits.shelf import KITS
from app.rules.packs.lists import LISTS, name_of
from app.rules.packs.making import prep_of
from app.rules.record import Record
from app.rules.setup import Setup
from app.views.look import Look, view


@view
class PackLinks:
    add: str
    choose: str


def links(look: Look) -> PackLinks | None:
    return PackLinks(look.link("pack"), look.link("pack/choices")) if look.viewer.is_gm else None


@view
class Packable:
    id: str
    name: str


@view
class Choices:
    name: str
    lists: tuple[tuple[str, str, tuple[Packable, ...]], ...]
    """The name, title and things of each of a pack's lists that the table has something for."""
    download: str
    copy: str


def _name(record: Record) -> str:
    """A starter has the same heroes in each of its games."""
    return f"{record.name} ({KITS[record.kit].name})" if isinstance(record, Hero) else name_of(record)


def choices(look: Look) -> Choices:
    prep = prep_of(look) if look.viewer.is_gm else {}
    lists = tuple(
        (name, LISTS[name].title, tuple(Packable(each.id, _name(each)) for each in held))
        for name, held in prep.items()
        if held
    )
    return Choices(look.one(Setup).name, lists, look.link("pack/download"), look.link("pack/copy"))
