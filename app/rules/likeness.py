"""Names that a person could not tell apart, by Unicode's confusables data (UTS #39).

Only a name that is being taken is held to this. A stored one never is, so a table that holds twins still opens.
"""

import unicodedata
from functools import cache, lru_cache

import regex
from confusable_homoglyphs.confusables import confusables_data  # type: ignore[import-untyped]

from app.rules.refusal import Malformed

_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}]")
# The braille blank and the null notehead are symbols that draw nothing.
_GAP = regex.compile(r"[\s\u2800\U0001d159\ufffc]+")
_SHOWS = regex.compile(r"[^\s\p{M}]")
_REORDERS = regex.compile(r"[\u202b\u202d\u202e\u2067]")
_RIGHT_TO_LEFT_MARK = regex.compile(r"[\u200f\u061c]")
_RIGHT_TO_LEFT_LETTER = regex.compile(r"(?=\p{L})[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")


@cache
def _prototypes() -> dict[int, str]:
    """Each character with the one that stands for all its look-alikes.

    The library lists every pair both ways round, so a prototype is the end of a pair that has the more partners.
    """
    prototypes = {}
    for listed, partners in confusables_data.items():
        other = partners[0]["c"]
        # It wraps right-to-left letters in left-to-right marks.
        letter, prototype = listed.strip("\u200e"), other.strip("\u200e")
        outranked = len(confusables_data[other]) > 1 or len(prototype) > 1 or prototype < letter
        if len(letter) == 1 and len(partners) == 1 and outranked:
            # Unicode reads "m" as "rn", but Amie and Arnie are two people.
            prototypes[ord(letter)] = prototype.replace("rn", "m")
    # In Turkish the dotless ı is a letter of its own: Sıla is not Sila.
    del prototypes[ord("ı")]
    return prototypes


def _visible(name: str) -> str:
    return _GAP.sub(" ", _UNSEEN.sub("", unicodedata.normalize("NFKC", name))).strip()


def _skeleton(text: str) -> str:
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(_prototypes()))


@lru_cache(maxsize=4096)
def shape(name: str) -> str:
    """What two names share when they are drawn alike, as Ian and lan are."""
    return _skeleton(_visible(name))


@lru_cache(maxsize=4096)
def caseless_shape(name: str) -> str:
    """The same, whatever their capitals. Plain letters are lowered first, which keeps Ian apart from Lan."""
    plain = "".join(letter if letter.isascii() else _skeleton(letter) for letter in _visible(name))
    return _skeleton(plain.casefold())


def check_reads_as_typed(name: str) -> None:
    if not _SHOWS.search(_visible(name)):
        raise Malformed("malformed", "A name needs at least one character that shows. Type it again.")
    if _REORDERS.search(name) or (_RIGHT_TO_LEFT_MARK.search(name) and not _RIGHT_TO_LEFT_LETTER.search(name)):
        raise Malformed("malformed", "That name holds a hidden character that reorders its letters. Type it by hand.")
