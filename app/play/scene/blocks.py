"""What Markdown, Word and a web page have in common: a flat list of blocks of plain words."""

from dataclasses import dataclass
from typing import Literal

from app.rules.refusal import Malformed, TooLarge

MOST_BLOCKS = 50_000


@dataclass(frozen=True, slots=True)
class Block:
    kind: Literal["title", "heading", "paragraph", "item", "row"]
    lines: tuple[str, ...]
    """Tidy, and none blank. A paragraph has several where the source broke it, and a row has one for each cell."""
    level: int = 0
    """Of a heading, from 1 to 6."""
    quote: int = 0
    """Shared by the blocks of one block quote, and 0 outside any."""
    lead: str = ""
    """The bold words with which it starts."""
    verbatim: bool = False
    """Whether it was a code block."""

    @property
    def text(self) -> str:
        return (" | " if self.kind == "row" else " ").join(self.lines)


def too_deep() -> Malformed:
    return Malformed("too_deep", "Those notes are nested too deeply to read. Flatten their lists and quotes.")


def too_many_blocks() -> TooLarge:
    return TooLarge("too_large", "Those notes have too many paragraphs. Split them into two scenarios.")
