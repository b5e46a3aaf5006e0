"""A file that is sent to a table. It is too large to be an action, but like one it counts once."""

import hashlib
import json
from dataclasses import dataclass

from app.rules.viewer import Viewer
from app.store.rows import Receipt


@dataclass(frozen=True, slots=True)
class Upload:
    data: bytes
    file_name: str | None
    sender: Viewer
    key: str
    id: str | None = None
    """Made up by the client. It shares one space with the ids of that seat's actions."""
    agreed: str | None = None
    """As for `OpenTable.act`."""

    def receipt(self, purpose: str, target: str | None) -> Receipt | None:
        if self.id is None:
            return None
        digest = hashlib.sha256(json.dumps([purpose, target]).encode() + self.data)
        return Receipt(self.sender.holder, self.id, digest.hexdigest()[:32])
