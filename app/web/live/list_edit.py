"""How one list of items, each with an `id`, became another."""

from collections.abc import Sequence
from operator import is_
from typing import Any, NamedTuple

Items = Sequence[Any]


class ListEdit(NamedTuple):
    changed: Items = ()
    gone: Items = ()
    on_top: Items = ()
    below: Items = ()


def list_edit(before: Items, after: Items) -> ListEdit | None:
    """`None` if items changed places, or one came in the middle."""
    if after and before and after[0].id != before[0].id:
        # A log gains a line on top at every move, and its other lines are the very same objects.
        if len(after) <= len(before) + 1 and len(after) > 2 and all(map(is_, after[1:], before)):
            gone = before[len(after) - 1 :]
            if not gone or (len(gone) == 1 and gone[0].id != after[0].id):
                return ListEdit((), gone, after[:1])
    elif len(after) == len(before):
        differing = [(old, new) for old, new in zip(before, after, strict=True) if old is not new]
        if all(old.id == new.id for old, new in differing):
            return ListEdit([new for old, new in differing if old != new])
    return _by_id(before, after)


def _by_id(before: Items, after: Items) -> ListEdit | None:
    old, ids = {item.id: item for item in before}, {item.id for item in after}
    first = next((place for place, item in enumerate(after) if item.id in old), len(after))
    stayed = [item.id for item in before if item.id in ids]
    kept = after[first : first + len(stayed)]
    if [item.id for item in kept] != stayed:
        return None
    changed = [item for item in kept if item != old[item.id]]
    return ListEdit(changed, [item for item in before if item.id not in ids], after[:first], after[first + len(kept) :])
