from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms

from app.play.scene.backdrop import make_backdrop
from app.rules.refusal import Malformed, TooLarge


def saved(picture, kind="PNG", **options):
    data = BytesIO()
    picture.save(data, kind, **options)
    return data.getvalue()


def backdrop_of(data):
    return Image.open(BytesIO(make_backdrop(data)))


def test_a_phone_photo_is_turned_upright_scaled_down_and_stripped():
    photo = Image.new("RGB", (4000, 3000), "blue")
    photo.paste("red", (0, 0, 2000, 3000))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "private"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 30.0, 0.0)
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()

    data = make_backdrop(saved(photo, "JPEG", exif=exif, comment="private", xmp=b"private", icc_profile=profile))

    backdrop = Image.open(BytesIO(data))
    assert backdrop.size == (1440, 1920)
    assert backdrop.getpixel((700, 100)) == pytest.approx((255, 0, 0), abs=5)
    assert b"private" not in data
    assert not backdrop.getexif()
    assert "icc_profile" not in backdrop.info


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "seen"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", (255, 255, 255)),
        ("LA", (0, 255), "PNG", (0, 0, 0)),
        ("I;16", 128 * 257, "PNG", (128, 128, 128)),
        ("CMYK", (255, 0, 0, 0), "JPEG", (0, 255, 255)),
        ("P", (0, 128, 0), "GIF", (0, 128, 0)),
        ("RGB", (200, 100, 0), "WEBP", (200, 100, 0)),
        ("1", 1, "BMP", (255, 255, 255)),
    ],
)
def test_every_usual_kind_of_picture_keeps_its_colour_and_is_never_enlarged(mode, colour, kind, seen):
    backdrop = backdrop_of(saved(Image.new(mode, (40, 30), colour), kind))
    assert (backdrop.format, backdrop.size) == ("JPEG", (40, 30))
    assert backdrop.getpixel((20, 15)) == pytest.approx(seen, abs=5)


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"", "is not a picture"),
        (b":: Mill", "is not a picture"),
        (b"%PDF-1.7", "is a PDF"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "is an SVG drawing"),
        (b"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00", "is a HEIC photo"),
        (saved(Image.effect_mandelbrot((200, 200), (-2, -1, 1, 1), 50), "JPEG")[:900], "is a JPEG .* cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_shown_is_refused_by_name(data, named):
    with pytest.raises(Malformed, match=f"“weir.jpg” {named}"):
        make_backdrop(data, "weir.jpg")


def test_a_picture_can_be_60_megapixels_and_20_mb_at_most():
    with pytest.raises(TooLarge, match="60 megapixels"):
        make_backdrop(saved(Image.new("1", (10_000, 6_001))))
    with pytest.raises(TooLarge, match="20 MB"):
        make_backdrop(bytes(20_000_001))
