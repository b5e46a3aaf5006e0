"""A notes file's bytes to text, however Notepad, Word or anything else saved it."""

import codecs
import re

from charset_normalizer import from_bytes

from app.play.scene.file_kinds import called, kind_of
from app.rules.refusal import Malformed, TooLarge
from app.rules.scene.scenario import LONGEST_NOTES

MOST_BYTES = LONGEST_NOTES
TOO_LONG = "Notes can be up to 500 kB. Split them into two scenarios."

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "mac_roman": "Western European (old Mac)",
}
# Hungarian and Turkish pass for Western text, but for their own few letters: ő and ű; ı, İ, ş and ğ.
ALPHABETS = {"cp1250": ("áéíóöúüÁÉÍÓÖÚÜ", "őűŐŰ"), "cp1254": ("âçîöûüÂÇÎÖÛÜ", "ıİşŞğĞ")}

BINARY = re.compile("[\x01-\x08\x0e-\x19\x1c\x1d]")
TERMINAL_COLOUR = re.compile("\x1b\\[[0-9;]*m")
STRAY_BYTE = re.compile("[\udc80-\udcff]")
# No Western language has these: a run of accented letters, a symbol inside a word, or a byte that is not assigned.
NOT_WESTERN = re.compile("[À-ÿ]{4}|[a-z][ƒ†‡ˆ‰˜¢£¤¥¦§¨¯±³µ¶¸¹¼¾¿ŽŸÕ][a-z]|\ufffd")


def decode_notes(data: bytes, file_name: str | None = None) -> str:
    return decode_file(data, file_name)[0]


def decode_file(data: bytes, file_name: str | None, code_page: str | None = None) -> tuple[str, str | None]:
    """As `decode_text`, for a file that may be too long, or of another kind altogether."""
    if (kind := kind_of(data)) == "a PDF":
        raise Malformed(
            "not_text", f"{called(file_name)} is a PDF. Copy its text and paste it, or save it as plain text."
        )
    if len(data) > MOST_BYTES:
        raise TooLarge("too_large", TOO_LONG)
    if kind:
        raise _not_text(f"{called(file_name)} is {kind}, not plain text.")
    return decode_text(data, file_name, code_page)


def decode_text(data: bytes, file_name: str | None, code_page: str | None = None) -> tuple[str, str | None]:
    """The text, and its code page unless it is Unicode. With no `code_page` given, that is a guess."""
    if code_page is not None and code_page not in CODE_PAGES:
        raise Malformed("no_such_code_page", f"Choose one of these code pages: {', '.join(CODE_PAGES)}.")
    if (text := _as_unicode(data)) is None:
        code_page = code_page or _guess(data)
        text = data.decode(code_page, "replace")
    else:
        code_page = None
    text = TERMINAL_COLOUR.sub("", text.rstrip("\x00\x1a"))
    if len(BINARY.findall(text)) > len(text) // 100:
        raise _not_text(f"{called(file_name)} is not text.")
    if "\x00" in text:
        line = len(text[: text.index("\x00") + 1].splitlines())
        raise _not_text(f"{called(file_name)} is not text: line {line} holds a NUL character.")
    return text.removeprefix("\ufeff"), code_page


def _not_text(what: str) -> Malformed:
    return Malformed("not_text", f"{what} Save the notes as plain text (.txt), or copy and paste them.")


def _as_unicode(data: bytes) -> str | None:
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    text = data.decode("utf-8", "surrogateescape")
    stray = len(STRAY_BYTE.findall(text))
    sound = len(text) - len(text.encode("ascii", "ignore")) - stray
    if stray <= sound:
        # UTF-8, perhaps with a line or two pasted in from an older file.
        return STRAY_BYTE.sub(lambda byte: bytes([ord(byte[0]) - 0xDC00]).decode("cp1252", "replace"), text)
    return None


def _guess(data: bytes) -> str:
    for code_page, (shared, own) in ALPHABETS.items():
        letters = {letter for letter in set(data.decode(code_page, "replace")) if letter.isalpha() and letter > "z"}
        if letters & set(own) and letters <= set(shared + own):
            return code_page
    # A detector is often wrong about a few Western accents, so it is asked only when the usual answer looks wrong.
    if NOT_WESTERN.search(data.decode("cp1252", "replace")):
        guess = from_bytes(data, cp_isolation=[each for each in CODE_PAGES if each not in ("cp1254", "cp1257")]).best()
        if guess and guess.encoding in CODE_PAGES:
            return guess.encoding
    return "cp1252"


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero half of each space, mark and Latin letter.
    even, odd = data.rstrip(b"\x00")[::2].count(0), data.rstrip(b"\x00")[1::2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > max(len(data) // 20, 4 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
