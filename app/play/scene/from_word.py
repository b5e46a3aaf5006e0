"""A Word document to blocks. Its pictures are never opened, and nothing outside it is read."""

import zipfile
from io import BytesIO
from typing import IO, Any

import mammoth
from mammoth import documents
from mammoth.transforms import element_of_type

from app.play.scene.blocks import Block, too_deep
from app.play.scene.file_kinds import called
from app.play.scene.from_html import html_blocks
from app.rules.refusal import Malformed, Refusal, TooLarge

MOST_BYTES = 20_000_000
MOST_UNPACKED = 100_000_000
MOST_PARTS = 5000
# Mammoth holds its XML as two trees at once, so what it is given must be bounded well below the unpacked size.
MOST_XML = 12_000_000
MOST_NODES = 150_000

_QUOTES = ("Quote", "Intense Quote", "Block Text", "Quotations", "Block Quotation", "Read Aloud", "Boxed Text")
_STYLES = "\n".join(
    [
        "p[style-name='Title'] => h1.title:fresh",
        *(f"p[style-name='{style}'] => blockquote > p:fresh" for style in _QUOTES),
    ]
)
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


def is_word(data: bytes, file_name: str | None) -> bool:
    """Also one that is damaged or encrypted, so that its refusal can say so."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return _ENCRYPTED in data or _named_docx(file_name)
    return data.startswith(b"PK\x03\x04") and (b"word/" in data or _named_docx(file_name) or _is_cut_short(data))


def _named_docx(file_name: str | None) -> bool:
    return (file_name or "").lower().endswith(".docx")


def _is_cut_short(data: bytes) -> bool:
    return b"PK\x05\x06" not in data[-70_000:] and (b"[Content_Types]" in data or b"_rels/" in data)


def word_blocks(data: bytes, file_name: str | None) -> list[Block]:
    name = called(file_name)
    if len(data) > MOST_BYTES:
        raise TooLarge("too_large", f"{name} is too large. A Word document can be up to 20 MB.")
    if not data.startswith(b"PK"):
        raise _encrypted(name)
    try:
        html = mammoth.convert_to_html(
            _checked(data, name),
            style_map=_STYLES,
            transform_document=_without_references,
            include_embedded_style_map=False,
            external_file_access=False,
            convert_image=mammoth.images.img_element(_no_source),
        ).value
    except Refusal:
        raise
    except RecursionError:
        raise too_deep() from None
    except Exception:  # The zip, XML and Word readers each fail in many ways of their own.
        raise Malformed(
            "damaged", f"{name} is a damaged Word document. Save it again, or copy and paste its text."
        ) from None
    return html_blocks(html)


def _without_references(document: Any) -> Any:
    """Links become their words, and footnotes follow the text once each, however often they are referred to."""
    numbers: dict[tuple[str, str], int] = {}

    def numbered(reference: Any) -> Any:
        return documents.text(f"[^{numbers.setdefault((reference.note_type, reference.note_id), len(numbers) + 1)}]")

    number_notes = element_of_type(documents.NoteReference, numbered)
    children = list(number_notes(document).children)
    for note, number in list(numbers.items()):
        mark = documents.paragraph([documents.text(f"[^{number}]")])
        children += [mark, *map(number_notes, document.notes.find_note(*note).body)]
    unlink = element_of_type(documents.Hyperlink, lambda link: documents.run(link.children))
    return unlink(document.copy(children=children))


def _no_source(picture: Any) -> dict[str, str]:
    return {}


def _encrypted(name: str) -> Malformed:
    return Malformed(
        "encrypted", f"{name} is encrypted with a password. Save it without one, or copy and paste its text."
    )


def _checked(data: bytes, name: str) -> IO[bytes]:
    """A copy with only the XML parts, which is all that Mammoth can then open."""
    if data.count(b"PK\x01\x02") > MOST_PARTS:
        raise TooLarge("too_large", f"{name} has too many parts. Copy and paste its text.")
    copy, size, nodes = BytesIO(), 0, 0
    with zipfile.ZipFile(BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as kept:
        parts = archive.infolist()
        if any(part.flag_bits & 1 for part in parts):
            raise _encrypted(name)
        if sum(part.file_size for part in parts) > MOST_UNPACKED:
            raise TooLarge("too_large", f"{name} is too large: it unpacks to over 100 MB. Copy and paste its text.")
        for part in {part.filename: part for part in parts if part.filename.endswith((".xml", ".rels"))}.values():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("Word packs in no other way, and no other can be unpacked a little at a time.")
            with archive.open(part) as file:
                xml = file.read(MOST_XML - size + 1)
            size, nodes = size + len(xml), nodes + xml.count(b"<") - xml.count(b"</") + xml.count(b"=")
            if size > MOST_XML or nodes > MOST_NODES:
                raise TooLarge("too_large", f"{name} is too long. Split it in two, or copy and paste its text.")
            if b"<!DOCTYPE" in xml.replace(b"\x00", b""):
                raise ValueError("Word declares no entities, and they can swell without limit.")
            kept.writestr(part.filename, xml)
    return copy
