"""The largest picture of each kind that is accepted, and one that is refused."""

from functools import partial
from io import BytesIO

from PIL import Image

from tests.support.group import Group

PICTURES = [
    ("PNG", "1", (1, 60_000_000), {}, 413),
    ("PNG", "RGB", (10_000, 6_000), {}, 204),
    ("PNG", "RGBA", (7_745, 7_745), {}, 204),
    ("JPEG", "RGB", (9_248, 6_936), {}, 204),
    ("JPEG", "RGB", (9_248, 6_936), {"progressive": True}, 204),
    ("TIFF", "F", (10_000, 6_000), {"compression": "tiff_adobe_deflate"}, 204),
    ("WEBP", "RGB", (5_000, 3_000), {}, 204),
    ("AVIF", "RGB", (4_000, 3_000), {"speed": 10}, 204),
]


def _upload(group, location, data, status):
    reply = group.request("GM", "PUT", f"/locations/{location}/picture", content=data, timeout=120)
    assert reply.status_code == status, reply.text


def rows(server):
    group = Group(server)
    for kind, mode, size, options, status in PICTURES:
        location, data = group.act("GM", "add_location", name="Weir")["created"], BytesIO()
        Image.linear_gradient("L").convert(mode).resize(size, Image.Resampling.NEAREST).save(data, kind, **options)
        title = f"{'progressive ' * ('progressive' in options)}{kind} ({mode}) of {size[0]:,} x {size[1]:,}"
        yield title, partial(_upload, group, location, data.getvalue(), status)
