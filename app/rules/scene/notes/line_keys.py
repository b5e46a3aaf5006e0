"""The keys under which reveals and ticks are stored. Every character that is hashed here is frozen as 0.1.0 had it."""

import hashlib
import re
from collections import Counter
from collections.abc import Container
from importlib.resources import files

from app.rules.scene.notes.note_line import NoteLine

_ESCAPES = {"\t": "\\t", "\n": "\\n", "\r": "\\r"}


def _unprintable() -> re.Pattern[str]:
    """As of Unicode 14. Python's own list shrinks with each version, which would move the keys of newer emoji."""
    ranges = files(__package__).joinpath("unprintable.txt").read_text(encoding="ascii")
    spans = [span.split("-") for span in ranges.split()]
    low = "".join(f"\\U{first:0>8}-\\U{last:0>8}" for first, last in spans if len(first) <= 4)
    high = "".join(f"\\U{first:0>8}-\\U{last:0>8}" for first, last in spans if len(first) > 4)
    # Ranges above U+FFFF are tried one by one, so ordinary letters are kept away from them.
    return re.compile(f"[{low}]|(?=[\U00010000-\U0010ffff])[{high}]")


_UNPRINTABLE = _unprintable()


class LineKeys:
    """Gives out the keys of one text, in the order written. Lines that are alike are told apart by their turn."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def of_heading(self, heading: NoteLine) -> str:
        """A location is known by its name alone."""
        return self._next(heading.text.casefold())

    def of_line(self, line: NoteLine, section: str, owner: NoteLine | None) -> str:
        """Any other line that is reworded is a new line, and so a secret again."""
        return self._next(f"{section}\n{owner.text if owner else ''}\n{_identity(line)}")

    def _next(self, identity: str) -> str:
        self._seen[identity] += 1
        return hashlib.blake2s(f"{self._seen[identity]}\n{identity}".encode(), digest_size=6).hexdigest()


def unused_key(key: str, taken: Container[str]) -> str:
    """For a new line in rewritten notes, where an older line may have kept the key that its words would give."""
    while key in taken:
        key = hashlib.blake2s(key.encode(), digest_size=6).hexdigest()
    return key


def keys_once_varied(text: str) -> bool:
    """Whether 0.1.0 may have given these notes other keys, as it did for newer characters on a newer Python."""
    return any(character > "\xff" for character in _UNPRINTABLE.findall(text))


def _identity(line: NoteLine) -> str:
    conditions = ", ".join(map(_quoted, line.conditions)) + ("," if len(line.conditions) == 1 else "")
    return (
        f"Jotting(kind={_quoted(line.kind)}, text={_quoted(line.text)}, detail={_quoted(line.detail)}, "
        f"rating={_quoted(line.rating)}, count={_number(line.count)}, resilience={_number(line.resilience)}, "
        f"left={_number(line.left)}, most={_number(line.most)}, conditions=({conditions}))"
    )


def _number(number: int | None) -> str:
    return "None" if number is None else f"{number:d}"


def _quoted(text: str | None) -> str:
    if text is None:
        return "None"
    quote = '"' if "'" in text and '"' not in text else "'"
    text = text.replace("\\", "\\\\").replace(quote, f"\\{quote}")
    return f"{quote}{_UNPRINTABLE.sub(_escaped, text)}{quote}"


def _escaped(found: re.Match[str]) -> str:
    code = ord(found[0])
    if code <= 0xFF:
        return _ESCAPES.get(found[0], f"\\x{code:02x}")
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"
