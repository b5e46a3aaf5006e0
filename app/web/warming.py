"""Does before serving what would otherwise stall every table during the first page."""

import hashlib
from contextlib import suppress
from pathlib import Path

import jinja2
from fastapi import FastAPI
from jinja2.bccache import Bucket
from PIL import Image

from app.rules.catalogue import ACTIONS
from app.rules.refusal import Malformed
from app.web import assets, forms, rendering
from app.web.table_view import view_adapter


class _Compiled(jinja2.FileSystemBytecodeCache):
    """Caches compiled templates in the user's temporary folder. It saves only a second, so its faults are ignored."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def warm_up(app: FastAPI) -> None:
    templates = rendering.templates
    with suppress(OSError, RuntimeError):
        # Jinja notices that a template has changed, but not that the way of compiling it has.
        way = hashlib.sha256(Path(rendering.__file__).read_bytes() + jinja2.__version__.encode()).hexdigest()[:10]
        templates.bytecode_cache = _Compiled(pattern=f"cooltable-{way}-%s.cache")
    for name in templates.list_templates(["html"]):
        templates.get_template(name)
    for action in ACTIONS.values():
        with suppress(Malformed):
            forms.parse_form(action, b"")
    assets.prepare_all()
    view_adapter()
    Image.init()
    app.openapi()
