"""Opening a picture file, and refusing from its header alone one that would take too much memory to decode."""

import struct
import zlib
from io import BytesIO

from PIL import ExifTags, Image, PngImagePlugin, TiffImagePlugin
from PIL.JpegImagePlugin import JpegImageFile

from app.rules.refusal import TooLarge

FORMATS = ("PNG", "WEBP", "GIF", "AVIF", "BMP", "TIFF")
MOST_PIXELS = 60_000_000
MOST_PIXELS_A_SIDE = 20_000
MOST_MEMORY = 4 * MOST_PIXELS
# These decoders keep several copies of the whole picture.
_BYTES_A_PIXEL = {"WEBP": ("A WebP picture", 16), "AVIF": ("An AVIF picture", 20)}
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
    if isinstance(picture, TiffImagePlugin.TiffImageFile):
        _check_memory(picture, "A picture", 4)
        _check_memory(picture, "A TIFF saved this way", _tiff_bytes_a_pixel(picture))
    else:
        _check_memory(picture, *_BYTES_A_PIXEL.get(picture.format or "", ("A picture", 4)))
    return picture


def _open_jpeg(data: bytes, side_needed: int) -> Image.Image:
    # `Image.open` would refuse the largest phone photos for pixels that are never decoded.
    picture = JpegImageFile(BytesIO(data))
    _check_sides(picture)
    if picture.info.get("progressive"):
        # Its decoder holds two bytes for every sample, however small the result.
        samples = [across * down for _, across, down, _ in picture.layer]
        _check_memory(picture, "A progressive JPEG like this one", 2 * sum(samples) / max(samples) + 0.25)
    shrink = max(picture.size) / side_needed
    picture.draft(None, (max(1, int(picture.width / shrink)), max(1, int(picture.height / shrink))))
    return picture


def _tiff_bytes_a_pixel(picture: TiffImagePlugin.TiffImageFile) -> float:
    """A strip or a tile, which may be the whole picture, is unpacked beside it. Turning it upright copies it."""
    tags, tag = picture.tag_v2, ExifTags.Base
    rows = tags.get(tag.TileLength) or min(tags.get(tag.RowsPerStrip, picture.height), picture.height)
    share = rows * tags.get(tag.TileWidth, picture.width) / (picture.width * picture.height)
    own = 1 if picture.mode in ("1", "L", "P") else 4
    unpacked = share * max(own, max(tags.get(tag.BitsPerSample, (1,))) * tags.get(tag.SamplesPerPixel, 1) / 8)
    return float(round(own + max(unpacked, own if tags.get(tag.Orientation, 1) != 1 else 0), 1))


def _check_sides(picture: Image.Image) -> None:
    if max(picture.size) > MOST_PIXELS_A_SIDE:
        raise TooLarge(
            "too_large",
            f"A picture can be up to {MOST_PIXELS_A_SIDE:,} pixels on a side, and this one is "
            f"{picture.width:,} by {picture.height:,}. Scale it down and try again.",
        )


def _check_memory(picture: Image.Image, called: str, bytes_a_pixel: float) -> None:
    if picture.width * picture.height * bytes_a_pixel > MOST_MEMORY:
        raise _too_many_pixels(called, MOST_MEMORY / bytes_a_pixel)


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
