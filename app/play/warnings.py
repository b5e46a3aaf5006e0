"""A move that warns of something waits until whoever made it has read just those words."""

from zlib import crc32

from app.rules.change import Change
from app.rules.refusal import NotNow


class AskFirst(NotNow):
    """Sent again with this `token` as `agreed`, the move goes ahead, unless by then it would lose something else."""

    def __init__(self, question: str) -> None:
        super().__init__("ask_first", question)
        self.token = f"{crc32(question.encode()):08x}"


def check_agreed(change: Change, agreed: str) -> None:
    if change.warnings:
        asked = AskFirst(" ".join(change.warnings))
        if asked.token != agreed:
            raise asked
