import struct
from io import BytesIO
from itertools import product

import pytest
from PIL import ExifTags, Image, ImageChops, ImageCms, PngImagePlugin

from app.play.scene.backdrop import make_backdrop
from app.play.scene.picture_files import open_picture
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


def press_profile():
    """A CMYK profile whose coloured inks all print mid grey, which no plain conversion would give."""
    corners = b"".join(
        bytes((0 if inks[3] else 128 if any(inks) else 255, 128, 128)) for inks in product((0, 1), repeat=4)
    )
    ramp, identity = bytes(range(256)), struct.pack(">9i", *(65536 * (at % 4 == 0) for at in range(9)))
    table = b"mft1" + bytes(4) + bytes((4, 3, 2, 0)) + identity + ramp * 4 + corners + ramp * 3
    header = struct.pack(">I4xI12s12x4s", 144 + len(table), 0x02100000, b"prtrCMYKLab ", b"acsp").ljust(128, b"\0")
    return header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


@pytest.mark.parametrize("kind", ["JPEG", "TIFF"])
def test_a_print_map_is_converted_by_its_own_profile(kind):
    green = Image.new("CMYK", (40, 30), (255, 0, 255, 0))
    backdrop = backdrop_of(saved(green, kind, icc_profile=press_profile()))
    assert backdrop.getpixel((20, 15)) == pytest.approx((119, 119, 119), abs=6)


def test_a_64_megapixel_jpeg_is_decoded_small():
    assert backdrop_of(saved(Image.new("L", (9248, 6936)), "JPEG")).size == (1920, 1440)


@pytest.mark.parametrize("extra", ["text", "profile"])
def test_a_png_may_carry_megabytes_beside_its_pixels(extra):
    text = PngImagePlugin.PngInfo()
    text.add_text("map", "x" * 2_000_000, zip=True)
    options = {"pnginfo": text} if extra == "text" else {"icc_profile": bytes(2_000_000)}
    backdrop = backdrop_of(saved(Image.new("RGB", (40, 30), "red"), **options))
    assert backdrop.getpixel((20, 15)) == pytest.approx((255, 0, 0), abs=5)


@pytest.mark.parametrize(
    ("mode", "levels"),
    [
        ("I", (0, 128, 255)),
        ("I", (0, 2**15, 2**16 - 1)),
        ("I", (0, 2**30, 2**31 - 1)),
        ("I", (-400, 300, 1000)),
        ("unsigned", (0, -(2**31), -1)),
        ("F", (0, 0.5, 1)),
        ("F", (0, 2**15, 2**16 - 1)),
        ("F", (1000, 2000, 3000)),
        ("I;16B", (0, 128 * 257, 2**16 - 1)),
    ],
)
def test_deep_greys_run_from_black_to_white(mode, levels):
    picture = Image.new("I" if mode == "unsigned" else mode, (48, 16))
    picture.putdata([level for level in levels for _ in range(16)] * 16)
    data = saved(picture, "TIFF")
    if mode == "unsigned":
        data = data.replace(*(struct.pack("<HHIH", ExifTags.Base.SampleFormat, 3, 1, sort) for sort in (2, 1)))
    backdrop = backdrop_of(data)
    assert [backdrop.getpixel((x, 8))[0] for x in (8, 24, 40)] == pytest.approx([0, 128, 255], abs=5)


@pytest.mark.parametrize("kind", ["PNG", "TIFF", "WEBP"])
def test_other_kinds_are_turned_upright_once(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    assert backdrop_of(saved(Image.new("RGB", (40, 30)), kind, exif=exif)).size == (30, 40)


def test_scaling_in_bands_leaves_no_seams():
    picture = Image.linear_gradient("L").resize((2501, 1777))
    whole = picture.resize((1920, 1364), Image.Resampling.LANCZOS)
    assert ImageChops.difference(backdrop_of(saved(picture, "BMP")).convert("L"), whole).getextrema()[1] <= 3


@pytest.mark.parametrize(
    ("size", "kind", "options", "cause"),
    [
        ((1, 20_001), "PNG", {}, "20,000 pixels on a side, and this one is 1 by 20,001"),
        ((20_001, 1), "JPEG", {}, "20,000 pixels on a side"),
    ],
)
def test_what_would_take_too_much_memory_is_refused_with_its_cause(size, kind, options, cause):
    with pytest.raises(TooLarge, match=cause):
        make_backdrop(saved(Image.new("L", size), kind, **options))


def test_a_progressive_jpeg_is_refused_by_the_size_in_its_header():
    small = saved(Image.new("RGB", (40, 30)), "JPEG", progressive=True)
    with pytest.raises(TooLarge, match=r"progressive JPEG .* 73 megapixels"):
        make_backdrop(small.replace(struct.pack(">BHH", 8, 30, 40), struct.pack(">BHH", 8, 9000, 9000)))


def claiming(jpeg, width, height):
    return jpeg.replace(struct.pack(">BHH", 8, 30, 40), struct.pack(">BHH", 8, height, width))


def test_a_huge_jpeg_is_refused_only_if_its_colours_come_in_separate_scans():
    huge = claiming(saved(Image.new("RGB", (40, 30)), "JPEG"), 20_000, 20_000)
    assert open_picture(huge, 1920).size == (2500, 2500)
    scan = huge.index(b"\xff\xda")
    with pytest.raises(TooLarge, match="one colour at a time"):
        open_picture(huge[:scan] + bytes.fromhex("ffda0008010100003f00") + huge[scan + 14 :], 1920)


def test_a_picture_that_is_costly_to_decode_may_still_have_60_megapixels():
    jpeg = saved(Image.new("CMYK", (40, 30)), "JPEG", progressive=True)
    assert open_picture(claiming(jpeg, 10_000, 6000), 1920).format == "JPEG"
    webp = saved(Image.new("L", (4000, 3800)), "WEBP", lossless=True, method=0)
    assert open_picture(webp, 1920).size == (4000, 3800)
