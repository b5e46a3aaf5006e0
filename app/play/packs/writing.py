"""A pack as its file."""

import hashlib
import io
import json
from collections.abc import Mapping
from typing import Any

from app.giving_way import giving_way
from app.rules.packs.pack import FORMAT, VERSION, Pack


def pack_file(pack: Pack) -> bytes:
    document = pack.but(checksum=None).model_dump(mode="json", exclude_defaults=True)
    # Pictures come last, so that the rest can be read in an editor.
    document = {"format": FORMAT, "version": VERSION, "checksum": checksum_of(document), **document}
    file = io.BytesIO()
    for part in giving_way(json.JSONEncoder(ensure_ascii=False, indent=1).iterencode(document)):
        file.write(part.encode())
    return file.getvalue() + b"\n"


def checksum_of(document: Mapping[str, Any]) -> str:
    """Spacing and the order of fields do not count."""
    digest = hashlib.sha256()
    counted = {name: value for name, value in document.items() if name != "checksum"}
    for part in giving_way(json.JSONEncoder(sort_keys=True).iterencode(counted)):
        digest.update(part.encode())
    return digest.hexdigest()
