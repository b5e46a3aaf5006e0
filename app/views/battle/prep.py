"""The card on Prep that leads to the armies and the prepared battles."""

from app.rules.battle.army import Army
from app.rules.battle.prepared_battle import PreparedBattle
from app.views.look import Look, view

MOST_NAMED = 6


@view
class WarPrep:
    battles: tuple[str, ...]
    """The newest few."""
    more: int
    armies: int


def war_prep(look: Look) -> WarPrep | None:
    if not look.viewer.is_gm:
        return None
    names, armies = [battle.name for battle in reversed(look.all(PreparedBattle))], len(look.all(Army))
    return WarPrep(tuple(names[:MOST_NAMED]), len(names[MOST_NAMED:]), armies) if names or armies else None
