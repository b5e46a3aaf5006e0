"""Grey pictures of more than eight bits, which Pillow would clip to white or black."""

import math
import sys
from collections.abc import Callable
from typing import cast

from PIL import ExifTags, Image

_UNSIGNED = (1,)


def is_deep_grey(picture: Image.Image) -> bool:
    return picture.mode in ("I", "F") or picture.mode.startswith("I;16")


def to_eight_bits(picture: Image.Image) -> Callable[[Image.Image], Image.Image]:
    """Gives what converts any part of this picture, so that all parts agree on black and white."""
    tags = getattr(picture, "tag_v2", {})
    if picture.mode.startswith("I;16"):
        black, white = 0.0, 2.0 ** tags.get(ExifTags.Base.BitsPerSample, (16,))[0] - 1
    else:
        darkest, lightest = cast("tuple[float, float]", picture.getextrema())
        # Pillow reads the upper half of unsigned levels as negative.
        if darkest < 0 and tags.get(ExifTags.Base.SampleFormat, _UNSIGNED) == _UNSIGNED:
            return _top_bytes
        black, white = _range_of(darkest, lightest, tags.get(ExifTags.Base.SampleFormat, _UNSIGNED) == _UNSIGNED)
    scale = 255 / (white - black)
    return lambda part: part.convert("F").point(lambda level: level * scale + (0.5 - black * scale)).convert("L")


def _range_of(darkest: float, lightest: float, unsigned: bool) -> tuple[float, float]:
    """The file does not say what is white, so take the usual range that it fills best, or else its own."""
    if not math.isfinite(lightest - darkest):
        return 0, 1
    for white in (1, 255, 2**16 - 1, 2**32 - 1 if unsigned else 2**31 - 1):
        if darkest >= 0 and white / 8 <= lightest <= white:
            return 0, white
    return (darkest, lightest) if darkest < lightest else (0, max(1, lightest))


def _top_bytes(part: Image.Image) -> Image.Image:
    return Image.frombytes("L", part.size, part.tobytes()[3 if sys.byteorder == "little" else 0 :: 4])
