"""A kit's rules, to read."""

from functools import cache

from app.rules.kits.answering import foe_sheet
from app.rules.kits.choosing import kit_of
from app.rules.kits.kit import HEALTH, Kit
from app.rules.kits.ratings import RISING, TOP_RESILIENCE, Creature
from app.rules.kits.shelf import KITS
from app.rules.scene.notes.note_line import RATING_WORDS
from app.views.look import Look, view


@view
class KitRules:
    key: str
    name: str
    credit: str
    paragraphs: tuple[str, ...]
    leaves: str


def _ratings(kit: Kit) -> tuple[str, ...]:
    """Written from the kit's own figures, so that the two cannot drift apart."""
    if kit.scale.words is None:
        return ()
    each = "; ".join(f"{RATING_WORDS[rating].lower()}, {kit.scale.words[rating]}" for rating in RISING)
    return (f"Ruling: When the GM asks for a roll, its rating sets the difficulty: {each}.",)


def _brought_in(kit: Kit) -> tuple[str, ...]:
    health = [foe_sheet(kit, Creature(resilience=each + 1)).numbers.get(HEALTH) for each in range(TOP_RESILIENCE)]
    if not all(health):
        return ()
    figures = f"{', '.join(map(str, health[:-1]))} or {health[-1]} {kit.foe.counters.get(HEALTH, 'health')}"
    return (f"Ruling: A foe from the GM’s notes has {figures} for a Resilience of 1 to {TOP_RESILIENCE}.",)


@cache
def rules_of(kit: Kit) -> KitRules:
    return KitRules(kit.key, kit.name, kit.credit, (*kit.rules, *_ratings(kit), *_brought_in(kit)), kit.leaves)


def rules_in_play(look: Look) -> KitRules | None:
    kit = kit_of(look)
    return rules_of(kit) if kit else None


def all_rules() -> tuple[KitRules, ...]:
    return tuple(map(rules_of, KITS.values()))
