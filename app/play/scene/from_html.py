"""HTML to blocks. Only words are taken from it: nothing is run, and no address is followed."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser
from typing import Literal

from app.play.scene.blocks import MOST_BLOCKS, Block, too_deep, too_many_blocks
from app.rules.refusal import Malformed
from app.rules.scene.notes.reader import tidy

DEEPEST = 200

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_UNSEEN = {"script", "style", "title", "template", "svg", "noscript", "xml", "annotation"}
_BLOCKS = {
    *("p", "div", "li", "ul", "ol", "dl", "dt", "dd", "blockquote", "pre", "hr", "table", "caption", "tr"),
    *("section", "article", "aside", "header", "footer", "figure", "figcaption", "details", "summary", *_HEADINGS),
}
# Their end tags may be left out, so one ends where the next begins.
_ENDED_BY = {"p": {"p"}, "li": {"li", "p"}, "dt": {"dt", "dd"}, "dd": {"dt", "dd"}, "tr": {"tr", "td", "th", "p"}}
_ENDED_BY |= {"td": {"td", "th", "p"}, "th": {"td", "th", "p"}}
_READ_ALOUD = re.compile(r"read-?aloud|boxed-?text|descriptive|callout(?![\w-])|\bmso(intense)?quote", re.IGNORECASE)
_BOLD = re.compile(r"font-weight: ?(bold|[6-9]00)")
_NOT_BOLD = re.compile(r"font-weight: ?(normal|400)")
_CALLOUT = re.compile(r"^\[![\w-]{1,30}(?:\|[^\]]{0,60})?\][+-]? ?")
_WIKI_LINK = re.compile(r"(!?)\[\[(?:([^\[\]|]{0,300})\|)?([^\[\]]{1,300})\]\]")
_TYPED_BULLET = re.compile("^[•●◦○▪■·\uf0b7\uf0a7] ")
_ENDLESS_TAG = re.compile(r"(?:\A|>)(?:[^<>]*+<){1000}")
_BREAK = "\u2028"


@dataclass(frozen=True, slots=True)
class _Open:
    """An element that has not ended yet, with what it inherits from those around it."""

    tag: str
    kind: Literal["title", "heading", "paragraph", "item"] = "paragraph"
    level: int = 0
    quote: int = 0
    bold: bool = False
    unseen: bool = False
    in_cell: bool = False
    verbatim: bool = False


def html_blocks(html: str) -> list[Block]:
    if _ENDLESS_TAG.search(html):
        raise _damaged()
    parser = _Parser()
    try:
        # Never closed, as that takes quadratic time over unfinished tags. The space brings out the last words.
        parser.feed(f"{html} ")
    except AssertionError:  # How the parser refuses a mangled declaration.
        raise _damaged() from None
    parser.end_block()
    parser.end_row()
    return parser.blocks


def _damaged() -> Malformed:
    return Malformed("damaged", "That rich text is damaged. Paste it as plain text instead.")


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._open = [_Open("")]
        self._words: list[str] = []
        self._lead: list[str] = []
        self._past_lead = False
        self._cells: list[Block] = []
        self._cell_count = 0
        self._numbers: list[int | None] = []
        self._number = ""
        self._quotes = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        while self._open[-1].tag in _ENDED_BY.get(tag, ()):
            self.handle_endtag(self._open[-1].tag)
        if tag in _BLOCKS or tag in ("td", "th"):
            self.end_block()
        if tag == "br":
            self.handle_data(_BREAK)
        elif tag == "img":
            self.handle_data(f" {given.get('alt', '')} ")
        elif tag in ("td", "th"):
            self._cell_count += 1
        elif tag in ("ol", "ul"):
            start = given.get("start", "")
            self._numbers.append(None if tag == "ul" else int(start) if re.fullmatch("[0-9]{1,9}", start) else 1)
        elif tag == "li" and self._numbers and (number := self._numbers[-1]) is not None:
            self._number, self._numbers[-1] = f"{number}. ", number + 1
        if tag not in _VOID:
            self._open.append(self._opened(tag, given))
        if len(self._open) > DEEPEST:
            raise too_deep()

    def _opened(self, tag: str, given: dict[str, str]) -> _Open:
        outer, classes, style = self._open[-1], given.get("class", ""), given.get("style", "")
        kind, quote = outer.kind, outer.quote
        if tag in _BLOCKS and {"title", "MsoTitle"} & set(classes.split()) and tag in ("p", "h1"):
            kind = "title"
        elif tag in _HEADINGS:
            kind = "heading"
        elif tag == "li":
            kind = "item"
        if not quote and (tag == "blockquote" or (tag in _BLOCKS and _READ_ALOUD.search(classes))):
            quote = self._quotes = self._quotes + 1
        # Google Docs wraps all that it copies in a <b> that is not bold.
        bold = (outer.bold or tag in ("b", "strong") or bool(_BOLD.search(style))) and not _NOT_BOLD.search(style)
        return _Open(
            tag,
            kind,
            _HEADINGS.get(tag, outer.level),
            quote,
            bold,
            unseen=outer.unseen or tag in _UNSEEN,
            in_cell=outer.in_cell or tag in ("td", "th"),
            verbatim=outer.verbatim or tag == "pre",
        )

    def handle_endtag(self, tag: str) -> None:
        if all(each.tag != tag for each in reversed(self._open)):
            return
        ended = None
        while ended != tag:
            ended = self._open[-1].tag
            if ended in _BLOCKS or ended in ("td", "th"):
                self.end_block()
            if ended in ("tr", "table"):
                self.end_row()
            elif ended in ("ol", "ul"):
                self._numbers.pop()
            self._open.pop()

    def handle_data(self, data: str) -> None:
        inside = self._open[-1]
        if inside.unseen:
            return
        self._words.append(data.replace("\n", _BREAK) if inside.verbatim else data)
        if not self._past_lead:
            if inside.bold:
                self._lead.append(data)
            self._past_lead = _BREAK in data or bool(data.strip() and not inside.bold)

    def end_block(self) -> None:
        if not self._words:
            return
        inside = self._open[-1]
        lines = [line for line in map(_plain, "".join(self._words).split(_BREAK)) if line]
        lead = _plain("".join(self._lead))
        self._words, self._lead, self._past_lead = [], [], False
        if not lines:
            return
        lines[0], lead, self._number = self._number + lines[0], lead and self._number + lead, ""
        lead = lead if lines[0].startswith(lead) else ""
        block = Block(inside.kind, tuple(lines), inside.level, inside.quote, lead, inside.verbatim)
        (self._cells if inside.in_cell else self.blocks).append(block)
        if len(self.blocks) + len(self._cells) > MOST_BLOCKS:
            raise too_many_blocks()

    def end_row(self) -> None:
        cells, count, self._cells, self._cell_count = self._cells, self._cell_count, [], 0
        # A table of one column, or with headings in it, only lays out the page.
        if count == 1 or any(cell.kind == "heading" for cell in cells):
            self.blocks += cells
        elif cells:
            self.blocks.append(Block("row", tuple(cell.text for cell in cells), quote=cells[0].quote))


def _plain(line: str) -> str:
    """Obsidian's marks outlive its Markdown, in files saved and pages copied from it."""
    line = _TYPED_BULLET.sub("", _CALLOUT.sub("", tidy(line)))
    return tidy(_WIKI_LINK.sub(_link_words, line)) if "[[" in line else line


def _link_words(link: re.Match[str]) -> str:
    is_picture_size = link[1] and link[2] and re.fullmatch(r"\d+(x\d+)?", link[3])
    return link[2] if is_picture_size else link[3].replace("#", " ")
