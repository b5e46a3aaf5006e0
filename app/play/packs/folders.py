"""A pack that comes with Cooltable is kept as a folder, so that its pictures are ordinary files."""

import json
from importlib.resources.abc import Traversable

from app.rules.packs.adding import read_notes_in
from app.rules.packs.pack import Pack


def pack_in(folder: Traversable) -> Pack:
    """`pack.json`, with each `NAME.jpg` beside it as the picture NAME."""
    files = (file for file in folder.iterdir() if file.name.endswith(".jpg"))
    pictures = {file.name.removesuffix(".jpg"): file.read_bytes() for file in files}
    pack = Pack.model_validate(json.loads((folder / "pack.json").read_bytes()) | {"pictures": pictures})
    read_notes_in(pack)
    return pack
