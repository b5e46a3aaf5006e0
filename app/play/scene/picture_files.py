"""Opening a picture file, and refusing from its header alone one that is too large to decode."""

import struct
import zlib
from io import BytesIO

from PIL import Image, PngImagePlugin
from PIL.JpegImagePlugin import JpegImageFile

from app.rules.refusal import TooLarge

FORMATS = ("PNG", "WEBP", "GIF", "AVIF", "BMP", "TIFF")
MOST_PIXELS = 60_000_000
"""Any picture may have this many, whatever memory it takes. Only a JPEG that is cheap to decode may have more."""
MOST_PIXELS_A_SIDE = 20_000
MOST_MEMORY = 4 * MOST_PIXELS
_PNG_START = b"\x89PNG\r\n\x1a\n"
_PNG_CHUNKS_USED = (b"IHDR", b"PLTE", b"tRNS", b"iCCP", b"eXIf", b"IDAT", b"IEND")


def open_picture(data: bytes, side_needed: int) -> Image.Image:
    """Not yet decoded. A JPEG is set to be decoded as small as leaves its longer side `side_needed` pixels."""
    if data.startswith(b"\xff\xd8\xff"):
        return _open_jpeg(data, side_needed)
    try:
        picture = Image.open(BytesIO(_bare_png(data) if data.startswith(_PNG_START) else data), formats=FORMATS)
    except Image.DecompressionBombError:
        raise _too_many_pixels("A picture", MOST_PIXELS) from None
    _check_sides(picture)
    _check_pixels(picture, "A picture", MOST_PIXELS)
    return picture


def _open_jpeg(data: bytes, side_needed: int) -> Image.Image:
    # `Image.open` would refuse the largest phone photos for pixels that are never decoded.
    file = BytesIO(data)
    picture = JpegImageFile(file)
    _check_sides(picture)
    progressive = picture.info.get("progressive")
    if progressive or _colours_in_first_scan(data[: file.tell()]) < len(picture.layer):
        # Between scans the decoder holds two bytes for every sample, however small the result.
        samples = [across * down for _, across, down, _ in picture.layer]
        affordable = MOST_MEMORY / (2 * sum(samples) / max(samples) + 0.25)
        called = "A progressive JPEG like this one" if progressive else "A JPEG saved one colour at a time"
        _check_pixels(picture, called, max(MOST_PIXELS, affordable))
    shrink = max(picture.size) / side_needed
    picture.draft(None, (max(1, int(picture.width / shrink)), max(1, int(picture.height / shrink))))
    return picture


def _colours_in_first_scan(head: bytes) -> int:
    """`head` is what Pillow reads on opening a JPEG, which ends with the first scan's header. 0 if that is unsound."""
    for colours in range(1, 5):
        length = 6 + 2 * colours
        if head[-length - 2 :].startswith(struct.pack(">HHB", 0xFFDA, length, colours)):
            return colours
    return 0


def _check_sides(picture: Image.Image) -> None:
    if max(picture.size) > MOST_PIXELS_A_SIDE:
        raise TooLarge(
            "too_large",
            f"A picture can be up to {MOST_PIXELS_A_SIDE:,} pixels on a side, and this one is "
            f"{picture.width:,} by {picture.height:,}. Scale it down and try again.",
        )


def _check_pixels(picture: Image.Image, called: str, most: float) -> None:
    if picture.width * picture.height > most:
        raise _too_many_pixels(called, most)


def _too_many_pixels(called: str, most: float) -> TooLarge:
    advice = "Scale it down, or save it as an ordinary JPEG, and try again."
    return TooLarge("too_large", f"{called} can be up to {int(most / 1_000_000)} megapixels. {advice}")


def _bare_png(data: bytes) -> bytes:
    """Without text, of which map makers store more than Pillow will unpack, or the later frames of an animation."""
    whole, bare = memoryview(data), BytesIO()
    at = bare.write(_PNG_START)
    while at + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        chunk = whole[at : at + length + 12]
        if kind in _PNG_CHUNKS_USED and (kind != b"iCCP" or _is_usable_profile(bytes(chunk[8:-4]))):
            bare.write(chunk)
        at += length + 12
    return bare.getvalue()


def _is_usable_profile(chunk: bytes) -> bool:
    unpacker = zlib.decompressobj()
    try:
        unpacker.decompress(chunk.partition(b"\0")[2][1:], PngImagePlugin.MAX_TEXT_CHUNK)
    except zlib.error:
        return False
    return unpacker.eof
