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
OTHER_CODE_PAGES = ["cp1250", "cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "gb18030", "big5", "mac_roman"]

BINARY = re.compile("[\x01-\x08\x0e-\x19\x1c\x1d]")
TERMINAL_COLOUR = re.compile("\x1b\\[[0-9;]*m")
STRAY_BYTE = re.compile("[\udc80-\udcff]")
# No Western language has these: a run of accented letters, a symbol inside a word, or a byte that is not assigned.
NOT_WESTERN = re.compile("[À-ÿ]{4}|[a-z][ƒ†‡ˆ‰˜¢£¤¥¦§¨¯±³µ¶¸¹¼¾¿ŽŸÕ][a-z]|\ufffd")


def decode_notes(data: bytes, file_name: str | None = None) -> str:
    if len(data) > MOST_BYTES:
        raise TooLarge("too_large", TOO_LONG)
    if kind := kind_of(data):
        raise _not_text(f"{called(file_name)} is {kind}, not plain text.")
    text = TERMINAL_COLOUR.sub("", _decode(data).rstrip("\x00\x1a"))
    if len(BINARY.findall(text)) > len(text) // 100:
        raise _not_text(f"{called(file_name)} is not text.")
    if "\x00" in text:
        line = len(text[: text.index("\x00") + 1].splitlines())
        raise _not_text(f"{called(file_name)} is not text: line {line} holds a NUL character.")
    return text.removeprefix("\ufeff")


def _not_text(what: str) -> Malformed:
    return Malformed("not_text", f"{what} Save the notes as plain text (.txt), or copy and paste them.")


def _decode(data: bytes) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    text = data.decode("utf-8", "surrogateescape")
    stray = len(STRAY_BYTE.findall(text))
    sound = len(text) - len(text.encode("ascii", "ignore")) - stray
    if stray <= sound:
        # UTF-8, perhaps with a line or two pasted in from an older file.
        return STRAY_BYTE.sub(lambda byte: bytes([ord(byte[0]) - 0xDC00]).decode("cp1252", "replace"), text)
    western = data.decode("cp1252", "replace")
    # A detector is often wrong about a few Western accents, so it is asked only when the usual answer looks wrong.
    if NOT_WESTERN.search(western) and (guess := from_bytes(data, cp_isolation=["cp1252", *OTHER_CODE_PAGES]).best()):
        return str(guess)
    return western


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero half of each space, mark and Latin letter.
    even, odd = data.rstrip(b"\x00")[::2].count(0), data.rstrip(b"\x00")[1::2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > max(len(data) // 20, 4 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
