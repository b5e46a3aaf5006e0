"""A Markdown author's private comments, which must not reach the TV inside a room's name or its read-aloud text."""

import re
from collections.abc import Iterator

# One that is never closed runs to the end, so that the search goes through the text only once.
_COMMENT = re.compile(r"%%(?P<words>.*?)(?:(?P<end>%%)|\Z)|<!--.*?(?:(?P<html_end>-->)|\Z)", re.DOTALL)
_END_OF_BLOCK = re.compile(r"\n(?=[ \t]*\n| {0,3}#{1,6} )")


def with_comments_apart(text: str) -> str:
    """Each comment is moved to a paragraph of its own, after the block that held it."""
    return "".join(_parts(text))


def _parts(text: str) -> Iterator[str]:
    waiting: list[str] = []
    at = 0
    for comment in _COMMENT.finditer(text):
        if not (comment["end"] or comment["html_end"]):
            break
        yield from _between(text[at : comment.start()], waiting)
        if words := " ".join((comment["words"] if comment["end"] else comment[0]).split()):
            waiting.append(f"\n\nComment: {words}\n")
        at = comment.end()
    yield from _between(text[at:], waiting)
    yield from waiting


def _between(text: str, waiting: list[str]) -> Iterator[str]:
    end = _END_OF_BLOCK.search(text) if waiting else None
    if end:
        yield from (text[: end.start()], *waiting)
        waiting.clear()
    yield text[end.start() if end else 0 :]
