"""Walks a JSON file of any size, with only one value of it in memory at a time.

The values are left to the standard decoder, so that they read just as they would in a whole document.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from app.giving_way import give_way
from app.rules.refusal import TooLarge

_WINDOW = 2**16
_LONGEST_VALUE = 16_000_000
"""In characters. The largest picture is well under it."""
_MOST_PARTS = 500_000
"""In one value. Each costs far more memory to parse than its few bytes."""

_NOT_SPACE = re.compile(r"[^ \t\r\n]")
_DECODER = json.JSONDecoder()


def too_many_parts() -> TooLarge:
    return TooLarge("too_large", "That file has too many parts to be a table. Choose an exported one.")


class Scanner:
    """Raises `ValueError` or `RecursionError` where the file is not JSON."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._text = ""
        self._at = 0

    def peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while not (found := _NOT_SPACE.search(self._text, self._at)):
            give_way()
            self._text, self._at = self._file.read(_WINDOW), 0
            if not self._text:
                return ""
        self._at = found.start()
        return found[0]

    def value(self) -> tuple[Any, str]:
        """The next value, and how it was spelt."""
        give_way()
        self.peek()
        if len(self._text) - self._at < _WINDOW // 2:
            self._read_more()  # Or half of a number could pass for the whole.
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError:
                if not self._read_more():
                    raise
            else:
                start, self._at = self._at, end
                return value, self._text[start:end]

    def names(self) -> Iterator[str]:
        """Of an object's members. Read each one's value before asking for the next."""
        for _ in self._each("{", "}"):
            if self.peek() != '"':
                raise ValueError("a name is missing")
            name, _ = self.value()
            self._take(":")
            yield name

    def items(self) -> Iterator[tuple[Any, str]]:
        """Of an array, each as `value` gives it."""
        return (self.value() for _ in self._each("[", "]"))

    def _each(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._take(",")
                yield
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            raise ValueError(f"{mark} is missing")
        self._at += 1

    def _read_more(self) -> bool:
        give_way()
        kept = self._text[self._at :]
        more = self._file.read(max(_WINDOW, len(kept) // 2))
        self._text, self._at = kept + more, 0
        if len(kept) > _LONGEST_VALUE or sum(map(self._text.count, ",[{")) > _MOST_PARTS:
            raise too_many_parts()
        return bool(more)
