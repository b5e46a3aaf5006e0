"""Notes in any format that a GM keeps them in, turned into the shorthand."""

from dataclasses import dataclass
from typing import Literal

from app.play.scene import decoding, from_word
from app.play.scene.arranging import arrange
from app.play.scene.blocks import Block
from app.play.scene.from_html import html_blocks
from app.play.scene.from_markdown import is_markdown, markdown_blocks
from app.rules.refusal import TooLarge
from app.rules.scene.notes.writer import write_notes
from app.rules.scene.scenario import LONGEST_NOTES

Asked = Literal["shorthand", "markdown", "html"]
Format = Literal["shorthand", "markdown", "html", "docx"]

MOST_BYTES = from_word.MOST_BYTES
MOST_HTML = 5_000_000
"""Rich text is mostly styles: ten times its words, and more."""


@dataclass(frozen=True, slots=True)
class Converted:
    text: str
    """The shorthand."""
    format: Format
    level: int | None = None
    """The level of heading that became locations. None if the headings were keyed, or there were none."""
    levels: tuple[int, ...] = ()
    code_page: str | None = None
    """None unless it was guessed, or chosen in place of a guess."""
    code_pages: tuple[tuple[str, str], ...] = ()
    """The id and label of each that could be chosen instead."""


def convert(
    data: bytes,
    file_name: str | None = None,
    *,
    format: Asked | None = None,
    level: int | None = None,
    code_page: str | None = None,
) -> Converted:
    """With no `format`, the bytes show whether they are Word, Markdown or the shorthand. HTML is never guessed."""
    if format is None and from_word.is_word(data, file_name):
        return _arranged(from_word.word_blocks(data, file_name), "docx", level, None)
    if format == "html":
        if len(data) > MOST_HTML:
            raise TooLarge("too_large", "That is too much rich text. Paste it in parts, or as plain text.")
        html, guess = decoding.decode_text(data, file_name, code_page)
        return _arranged(html_blocks(html), "html", level, guess)
    text, guess = decoding.decode_file(data, file_name, code_page)
    if format == "markdown" or (format is None and is_markdown(text)):
        return _arranged(markdown_blocks(text), "markdown", level, guess)
    return Converted(text, "shorthand", code_page=guess, code_pages=_offered(guess))


def _arranged(blocks: list[Block], format: Format, level: int | None, code_page: str | None) -> Converted:
    if sum(len(block.text) for block in blocks) > LONGEST_NOTES:
        raise TooLarge("too_large", decoding.TOO_LONG)
    arranged = arrange(blocks, level)
    text = write_notes(arranged.note_lines)
    if len(text) > LONGEST_NOTES:
        raise TooLarge("too_large", decoding.TOO_LONG)
    return Converted(text, format, arranged.level, arranged.levels, code_page, _offered(code_page))


def _offered(code_page: str | None) -> tuple[tuple[str, str], ...]:
    return tuple(decoding.CODE_PAGES.items()) if code_page else ()
