"""What the dialogs for giving a condition offer."""

from app.rules.fields import folded
from app.rules.fight.conditions import ConditionWord
from app.rules.fight.fight import running_fight
from app.rules.fight.order import order_of
from app.views.look import Look, view

MOST_OFFERED = 8


@view
class Marking:
    fight: str | None
    recent: tuple[str, ...]
    fighters: tuple[tuple[str, str], ...]
    """Ids and names, in order."""


def marking(look: Look) -> Marking:
    recent: dict[str, str] = {}
    for each in reversed(look.all(ConditionWord)):
        recent.setdefault(folded(each.word), each.word)
    # In the alphabet's order, so that using one moves no button.
    words = tuple(sorted(list(recent.values())[:MOST_OFFERED], key=folded))
    fight = running_fight(look)
    order = look.public(order_of).parties.values() if fight else ()
    named = tuple((party.id, party.name) for party in order if party.known_to(look.viewer))
    return Marking(fight.id if fight else None, words, named)
