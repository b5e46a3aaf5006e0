"""Checking the pictures in a pack."""

from contextlib import closing

from app.play.packs.refusals import damaged
from app.play.scene.backdrop import MOST_BYTES_KEPT, make_backdrop
from app.play.scene.picture_files import open_picture
from app.rules.handouts.handout import LONGEST_SIDE
from app.rules.refusal import Refusal


def checked_picture(id: str, jpeg: bytes) -> bytes:
    """A small JPEG with no metadata is kept byte for byte, since encoding it again at each table would lose detail."""
    try:
        with closing(open_picture(jpeg, LONGEST_SIDE * 2)) as picture:
            if picture.format != "JPEG" or max(picture.size) > LONGEST_SIDE:
                raise damaged(f"the picture “{id[:40]}” must be a JPEG of up to {LONGEST_SIDE:,} pixels a side")
            picture.load()
            is_bare = picture.mode == "RGB" and not picture.info.keys() & {"exif", "xmp", "comment", "photoshop"}
    except Refusal:
        raise
    except Exception:  # Pillow's decoders raise nearly every kind of error on a damaged file.
        raise damaged(f"the picture “{id[:40]}” is damaged, or is not a JPEG") from None
    return jpeg if is_bare and len(jpeg) <= MOST_BYTES_KEPT else make_backdrop(jpeg, None, LONGEST_SIDE)
