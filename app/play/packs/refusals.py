"""Why a file is refused as a pack, in words."""

from pydantic import ValidationError

from app.rules.complaints import complaint
from app.rules.packs.lists import LISTS
from app.rules.refusal import Malformed, TooLarge
from app.store.table_file import layout

_MOST_ERRORS = 1000
"""Asking pydantic to list more errors than this would take too much memory."""


def not_a_pack() -> Malformed:
    return Malformed("not_a_pack", "That is not a Cooltable pack. Choose a file that was saved from a table’s Prep.")


def too_many_parts() -> TooLarge:
    return TooLarge("too_large", "That pack holds more than a table has room for. Make a smaller one.")


def damaged(cause: str) -> Malformed:
    return Malformed("damaged_pack", f"That pack cannot be added: {layout.quotable(cause)}. Mend it, or make it again.")


def first_fault(error: ValidationError) -> str:
    if error.error_count() > _MOST_ERRORS:
        return "it makes no sense"
    match error.errors(include_url=False, include_input=False)[0]:
        case {"loc": ("pictures", id, *_)}:
            return f"the picture “{str(id)[:40]}” is not in base64"
        case {"loc": (str(things), int(at)), "type": "value_error", "ctx": context} if things in LISTS:
            return f"{LISTS[things].kind.noun} {at + 1} {context['error']}"
        case {"loc": (str(things), int(at))} if things in LISTS:
            return f"{LISTS[things].kind.noun} {at + 1} must be an object, in braces"
        case {"loc": (str(things), int(at), *_)} if things in LISTS:
            return f"in {LISTS[things].kind.noun} {at + 1}, {complaint(error, 2, advise=False).message}"
    return complaint(error, advise=False).message
