"""How one list of items, each with an `id`, became another."""

from collections.abc import Sequence
from itertools import compress
from operator import is_not
from typing import Any, NamedTuple

Items = Sequence[Any]


class ListEdit(NamedTuple):
    changed: Items
    gone: Items
    on_top: Items
    below: Items


def list_edit(before: Items, after: Items) -> ListEdit | None:
    """`None` if items changed places, or one came in the middle."""
    # Two quick cases first, which a toss makes on every screen. Items that stay are the very same objects there.
    if len(after) > 2 and before and after[1] is before[0]:
        gone = before[len(after) - 1 :]
        if after[1:] == before[: len(after) - 1] and (not gone or (len(gone) == 1 and gone[0].id != after[0].id)):
            return ListEdit((), gone, after[:1], ())
    elif len(after) == len(before):
        changed = []
        for old, new in compress(zip(before, after, strict=True), map(is_not, before, after)):
            if old.id != new.id:
                return _by_id(before, after)
            if old != new:
                changed.append(new)
        return ListEdit(changed, (), (), ())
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
