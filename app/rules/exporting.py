"""Whether the GM may take the whole table away just now."""

from app.rules.reader import Reader
from app.rules.record import KINDS, Record
from app.rules.refusal import Refusal


def export_refusal(table: Reader) -> Refusal | None:
    # Only the kinds that can refuse are read, so a screen that asks is not redrawn at every move.
    kinds = (kind for kind in KINDS.values() if kind.export_refusal is not Record.export_refusal)
    refusals = (record.export_refusal(table) for kind in kinds for record in table.all(kind))
    return next(filter(None, refusals), None)
