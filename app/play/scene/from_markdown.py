"""Markdown to blocks, by way of HTML in which the source's own HTML is only text."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict

from app.play.scene.blocks import MOST_BLOCKS, Block, too_deep, too_many_blocks
from app.play.scene.comments import with_comments_apart
from app.play.scene.from_html import html_blocks
from app.rules.scene.notes.reader import tidy

DEEPEST = 40

_FRONT_MATTER = re.compile(
    r"\s*---[ \t]*\n(?=(?:[ \t]*(?:#.*)?\n){0,9}[\w-][\w -]*:)((?:.*\n){1,500}?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)"
)
_TITLE = re.compile(r"^title:(.*)", re.MULTILINE | re.IGNORECASE)
_TITLE_AGAIN = re.compile(r"^# \{\{ ?(?:page\.)?title ?\}\}$", re.MULTILINE)
_HEADING = re.compile(r"^ {0,3}#{2,6}[ \t]+\S", re.MULTILINE)
_SHORTHAND = re.compile(r"::(?!:|$)|: |:= |! |.*(?<![\[\]])\[ ?[0-9]{1,6} ?\]$")
_PIPED_LINK = re.compile(r"(\[\[[^\[\]|\\\n]{1,300})\|(?=[^\[\]\n]{1,300}\]\])")
_FOOTNOTE = re.compile(r"^\[(\^[^\]\n]{1,40})\]:", re.MULTILINE)
_HIGHLIGHT = re.compile(r"==(?=[^\s=])([^=\n]{1,500})==")
_BRACKET_OR_GAP = re.compile(r"[\[\]]|\n\n")
# The Homebrewery's boxes and page breaks.
_BOX_START = re.compile(r"\{\{([\w,:-]+)\s*")
_SPAN = re.compile(r"\{\{[\w,:-]{1,60} ([^{}]{1,300})\}\}")
_LAYOUT = re.compile(r"\\(?:page|column)\s*|\{\{pageNumber[^{}]*\}\}\s*|:+\s*")


def _alt_text(renderer: RendererHTML, tokens: Sequence[Token], index: int, options: OptionsDict, env: EnvType) -> str:
    return f" {renderer.renderInline(tokens[index].children or [], options, env)} "


_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True, "maxNesting": DEEPEST + 2})
_MARKDOWN.enable(["table", "strikethrough"])
# Left out, since one long address that is referred to many times would be written out each time.
_MARKDOWN.add_render_rule("link_open", lambda *_: "<a>")
_MARKDOWN.add_render_rule("image", _alt_text)


def is_markdown(text: str) -> bool:
    text = _with_plain_line_ends(text)
    front = _FRONT_MATTER.match(text)
    body = text[front.end() :] if front else text
    return bool(front or _HEADING.search(text)) and not any(_SHORTHAND.match(tidy(line)) for line in body.split("\n"))


def markdown_blocks(text: str) -> list[Block]:
    text, titles = _with_plain_line_ends(text), []
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        if (title := _TITLE.search(front[1])) and (words := tidy(title[1]).strip("\"'>| ")):
            titles.append(Block("title", (words,)))
            text = _TITLE_AGAIN.sub("", text, count=1)
    text = with_comments_apart(text)
    _check_brackets(text)
    if text.count("\n") > 2 * MOST_BLOCKS:
        raise too_many_blocks()
    # A table would split a wiki link at its bar, and a footnote of one word would vanish as a link's address.
    text = _FOOTNOTE.sub(r"\\[\1]:", _PIPED_LINK.sub(r"\1\\|", _HIGHLIGHT.sub(r"\1", text)))
    tokens = _MARKDOWN.parse("\n".join(_unboxed(text.split("\n"))))
    _check_depth(tokens)
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    # Markdown has no other way to break a line in a table's cell.
    return titles + html_blocks(re.sub(r"&lt;br ?/?&gt;", "<br>", html))


def _with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r\r?\n|[\r\x85\u2028\u2029]", "\n", text).replace("\u00a0", " ")


def _unboxed(lines: Sequence[str]) -> Iterator[str]:
    """The Homebrewery's `{{descriptive` box is a block quote, and its other boxes are only layout."""
    boxes: list[bool] = []
    for line in lines:
        if box := _BOX_START.fullmatch(line):
            boxes.append("descriptive" in box[1] or bool(boxes and boxes[-1]))
            yield ""
        elif boxes and line.strip() == "}}":
            boxes.pop()
            yield ""
        elif _LAYOUT.fullmatch(line):
            yield ""
        else:
            line = _SPAN.sub(r"\1", re.sub(r"(?<=\*\*) {1,20}:: ", " ", line))
            yield f"> {line}" if boxes and boxes[-1] else line


def _check_brackets(text: str) -> None:
    """The parser looks ahead from every open bracket, which is slow where they pile up."""
    depth = 0
    for mark in _BRACKET_OR_GAP.findall(text):
        depth = {"[": depth + 1, "]": max(0, depth - 1)}.get(mark, 0)
        if depth > DEEPEST:
            raise too_deep()


def _check_depth(tokens: Sequence[Token]) -> None:
    """Past its limit the parser would drop the words without saying so."""
    if any(token.level > DEEPEST for token in tokens):
        raise too_deep()
