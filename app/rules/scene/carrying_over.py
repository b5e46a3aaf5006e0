"""Hits, foes, uses and conditions, carried over to a line that has been rewritten."""

from app.rules.fields import folded
from app.rules.scene.notes.note_line import NoteLine
from app.rules.scene.scenario import Wear
from app.rules.scene.ticking import LARGEST_ROLL_CALL, TAKES_CONDITIONS, most_uses, one_by_one, uses_left


def rewritten_wear(wear: Wear, old: NoteLine, new: NoteLine) -> Wear:
    """What play did to a line, done to the line as it is written now."""
    if old == new:
        return wear
    conditions = None
    if wear.conditions is not None and new.kind in TAKES_CONDITIONS:
        conditions = rewritten_conditions(wear.conditions, old.conditions, new.conditions)
    band = wear.band if new.kind == "character" else None
    return _rewritten_hits(wear, old, new).but(left=_rewritten_uses(wear, old, new), conditions=conditions, band=band)


def rewritten_conditions(played: tuple[str, ...], old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
    """Those in play, less any that were struck from the notes, and with any that were added to them."""
    was, now = ({folded(each): each for each in written} for written in (old, new))
    kept = {key: now.get(key, each) for each in played if (key := folded(each)) in now or key not in was}
    return tuple((kept | {key: each for key, each in now.items() if key not in was}).values())


def _rewritten_uses(wear: Wear, old: NoteLine, new: NoteLine) -> int | None:
    was, now = (uses_left(each, wear.but(left=None)) for each in (old, new))
    if wear.left is None or was is None or now is None:
        return None
    # Notes brought up to date with play, as those exported as played are, have the uses taken off already.
    if (new.left, new.most) == (wear.left, old.most):
        return wear.left
    return min(most_uses(new), max(0, wear.left + now - was))


def _rewritten_hits(wear: Wear, old: NoteLine, new: NoteLine) -> Wear:
    if not (old.resilience and new.resilience):
        return wear.but(hits=(), mob=False)
    if wear.mob and new.count == 1:
        wear = one_by_one(old, wear)
    mob, members = (wear.hits[:1], wear.hits[1:]) if wear.mob else ((), wear.hits)
    if new.count > LARGEST_ROLL_CALL:
        return wear.but(hits=(*mob, sum(members)))
    if old.count > LARGEST_ROLL_CALL:
        fallen, rest = divmod(sum(members), old.resilience)
        members = (*[old.resilience] * min(fallen, new.count), rest)
    # A group that shrinks loses its least hurt members, so the dead stay dead.
    staying = sorted(range(len(members)), key=lambda member: -members[member])[: new.count]
    return wear.but(hits=(*mob, *(members[member] for member in sorted(staying))))
