"""Words added to a log line afterwards."""

from app.rules.fields import TextOrBlank
from app.rules.record import Record


class Reason(Record):
    """The newest for an entry replaces its line's remark, since the log is never edited."""

    stored_as = "reasons"
    noun = "reason"
    latest = 40
    found_by = ("revision",)

    revision: int
    text: TextOrBlank
