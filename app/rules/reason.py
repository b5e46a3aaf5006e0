"""Words added to a log line afterwards."""

from app.rules.fields import TextOrBlank
from app.rules.record import Record


class Reason(Record):
    """Why a move was made, said afterwards. The log is never edited, so the newest reason stands in for the remark."""

    stored_as = "reasons"
    noun = "reason"
    latest = 40
    found_by = ("revision",)

    revision: int
    text: TextOrBlank
