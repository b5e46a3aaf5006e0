"""Any photo or drawing to a backdrop: upright, no larger than is needed, and with none of its metadata."""

import math
from contextlib import closing, suppress
from io import BytesIO

from PIL import ExifTags, Image, ImageCms, ImageOps

from app.play.scene.deep_greys import is_deep_grey, to_eight_bits
from app.play.scene.file_kinds import called, kind_of
from app.play.scene.picture_files import open_picture
from app.rules.refusal import Malformed, TooLarge

MOST_BYTES = 20_000_000
TOO_HEAVY = "A picture can be up to 20 MB. Save a smaller copy and try again."
MOST_BYTES_KEPT = 8_000_000
"""A large, grainy picture is squeezed harder, so that an export which holds it can be imported."""
LONGEST_SIDE = 1920
PIXELS_A_BAND = 500_000
LANCZOS_REACH = 3


def make_backdrop(data: bytes, file_name: str | None = None, longest_side: int = LONGEST_SIDE) -> bytes:
    """A JPEG, which even an old smart TV can show."""
    if len(data) > MOST_BYTES:
        raise TooLarge("too_large", TOO_HEAVY)
    try:
        picture = _shown(data, longest_side)
    except TooLarge:
        raise
    except Exception:  # Pillow's decoders raise nearly every kind of error on a damaged file.
        raise _not_a_picture(data, file_name) from None
    picture.info.clear()
    for quality in (82, 55, 25):
        jpeg = BytesIO()
        picture.save(jpeg, "JPEG", quality=quality, optimize=True, progressive=True)
        if jpeg.tell() <= MOST_BYTES_KEPT:
            break
    return jpeg.getvalue()


def _shown(data: bytes, longest_side: int) -> Image.Image:
    with closing(open_picture(data, longest_side)) as original:
        original.load()
        picture, profile = _scaled(original, longest_side), original.info.get("icc_profile")
        with suppress(Exception):  # Damaged metadata is no reason to refuse a sound picture.
            picture.getexif()[ExifTags.Base.Orientation] = original.getexif()[ExifTags.Base.Orientation]
            ImageOps.exif_transpose(picture, in_place=True)
    return _in_srgb(picture, profile)


def _scaled(original: Image.Image, longest_side: int) -> Image.Image:
    """A band at a time, since converting the whole of it would take as much memory again."""
    shrink = max(1, max(original.size) / longest_side)
    width, height = (max(1, round(side / shrink)) for side in original.size)
    mode = "CMYK" if original.mode == "CMYK" else "L" if Image.getmodebase(original.mode) == "L" else "RGB"
    mode = "RGB" if original.mode == "P" else mode
    scaled, step = Image.new(mode, (width, height)), original.height / height
    rows, margin = max(1, int(PIXELS_A_BAND / original.width / step)), math.ceil(LANCZOS_REACH * step)
    greys = to_eight_bits(original) if is_deep_grey(original) else None
    for row in range(0, height, rows):
        end = min(row + rows, height)
        top, bottom = max(0, int(row * step) - margin), min(original.height, math.ceil(end * step) + margin)
        band = original.crop((0, top, original.width, bottom))
        band = greys(band) if greys else _on_white(band).convert(mode)
        box = (0, row * step - top, band.width, min(end * step - top, band.height))
        scaled.paste(band.resize((width, end - row), Image.Resampling.LANCZOS, box), (0, row))
    return scaled


def _on_white(band: Image.Image) -> Image.Image:
    """So that a map drawn on nothing can still be read."""
    if not band.has_transparency_data:
        return band
    return Image.alpha_composite(Image.new("RGBA", band.size, "white"), band.convert("RGBA"))


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """A profile describes the picture's own inks or colours, so it is applied before any other conversion."""
    with suppress(ImageCms.PyCMSError, OSError, TypeError):
        if profile:
            source, srgb = ImageCms.ImageCmsProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, source, srgb, outputMode="RGB") or picture
    return picture.convert("RGB")


def _not_a_picture(data: bytes, file_name: str | None) -> Malformed:
    kind = kind_of(data)
    if kind is None:
        what = "is not a picture"
    elif kind.endswith("picture"):
        what = f"is {kind} that is damaged or cut short"
    else:
        what = f"is {kind}, which cannot be shown"
    return Malformed("not_a_picture", f"{called(file_name)} {what}. Choose a JPEG, PNG or WebP picture.")
