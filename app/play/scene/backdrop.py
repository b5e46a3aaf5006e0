"""Any photo or drawing to a backdrop: upright, no larger than a TV, and with none of its metadata."""

from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageOps

from app.play.scene.file_kinds import called, kind_of
from app.rules.refusal import Malformed, TooLarge

MOST_BYTES = 20_000_000
MOST_PIXELS = 60_000_000
TOO_HEAVY = "A picture can be up to 20 MB. Save a smaller copy and try again."
LONGEST_SIDE = 1920
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP", "TIFF")


def make_backdrop(data: bytes, file_name: str | None = None) -> bytes:
    """A JPEG, which even an old smart TV can show."""
    if len(data) > MOST_BYTES:
        raise TooLarge("too_large", TOO_HEAVY)
    try:
        picture = _scaled(data)
    except Image.DecompressionBombError:
        raise TooLarge("too_large", "A picture can be up to 60 megapixels. Scale it down and try again.") from None
    except Exception:  # Pillow's decoders raise nearly every kind of error on a damaged file.
        raise _not_a_picture(data, file_name) from None
    # Only pixels are copied to the new sheet. It is white so that a map drawn on nothing can still be read.
    sheet = Image.new("RGB", picture.size, "white")
    sheet.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    jpeg = BytesIO()
    sheet.save(jpeg, "JPEG", quality=82, optimize=True, progressive=True)
    return jpeg.getvalue()


def _scaled(data: bytes) -> Image.Image:
    picture: Image.Image = Image.open(BytesIO(data), formats=FORMATS)
    if picture.width * picture.height > MOST_PIXELS:
        raise Image.DecompressionBombError
    picture.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    profile = picture.info.get("icc_profile")
    picture.load()
    with suppress(Exception):  # Damaged metadata is no reason to refuse a sound picture.
        ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode.startswith("I;16"):
        picture = picture.convert("I").point(lambda level: level / 257).convert("L")
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if picture.mode != mode:
        picture = picture.convert(mode)
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    if profile:
        _to_srgb(picture, profile)
    return picture


def _to_srgb(picture: Image.Image, profile: bytes) -> None:
    """Phones shoot in a wider range of colours, which would look washed out once their profile is gone."""
    with suppress(ImageCms.PyCMSError, OSError):
        source = ImageCms.ImageCmsProfile(BytesIO(profile))
        ImageCms.profileToProfile(picture, source, ImageCms.createProfile("sRGB"), inPlace=True)


def _not_a_picture(data: bytes, file_name: str | None) -> Malformed:
    kind = kind_of(data)
    if kind is None:
        what = "is not a picture"
    elif kind.endswith("picture"):
        what = f"is {kind} that is damaged or cut short"
    else:
        what = f"is {kind}, which cannot be shown"
    return Malformed("not_a_picture", f"{called(file_name)} {what}. Choose a JPEG, PNG or WebP picture.")
