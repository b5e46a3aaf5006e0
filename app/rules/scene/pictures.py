"""Pictures are stored once and never changed. Only their labels are kept in memory."""

from pydantic import Field

from app.rules.fields import Id, Name
from app.rules.reader import Reader
from app.rules.record import Record
from app.rules.refusal import Malformed

ROOM = 40_000_000
_JPEG = b"\xff\xd8\xff"


class Picture(Record):
    stored_as = "pictures"
    noun = "picture"
    latest = 0

    jpeg: bytes

    @classmethod
    def check_history(cls, stored: Reader) -> None:
        pictures = stored.all(Picture)
        sizes = {picture.id: len(picture.jpeg) for picture in pictures}
        labelled = {label.id: label.size for label in stored.all(PictureLabel)}
        faults = {
            "a picture in it is missing, or is not the size that it should be": sizes != labelled,
            "a picture in it is not a JPEG": not all(picture.jpeg.startswith(_JPEG) for picture in pictures),
            f"it has more than {ROOM // 10**6} MB of pictures": sum(sizes.values()) > ROOM,
        }
        for fault, found in faults.items():
            if found:
                raise Malformed("damaged_export", fault)


class PictureLabel(Record):
    """Stands for the stored picture of the same id."""

    stored_as = "picture_labels"
    noun = "picture"

    size: int = Field(ge=1)
    """In bytes."""


class Pictured(Record):
    """Something that can be given a picture. A picture that none of these has may be cleared to make room."""

    name: Name
    picture: Id | None = None
