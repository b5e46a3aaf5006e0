"""Storing a handout's picture."""

from app.play.open_table import OpenTable, Reply
from app.play.scene.uploads import keep_scaled
from app.play.uploads import Upload
from app.rules.handouts.handout import LONGEST_SIDE, Handout
from app.rules.handouts.preparing import set_handout_picture
from app.rules.line import Line
from app.rules.table import Table


async def keep_handout_picture(table: OpenTable, upload: Upload, id: str | None) -> Reply:
    """With no id, the picture makes a new handout."""

    def rule(draft: Table, jpeg: bytes) -> Line:
        return set_handout_picture(draft, id, upload.file_name, jpeg)

    return await keep_scaled(table, upload, Handout, id, rule, LONGEST_SIDE)
