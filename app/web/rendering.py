"""Templates to HTML."""

import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache, lru_cache
from urllib.parse import urlencode

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from app.files import TEMPLATES
from app.rules import fields
from app.rules.words import counted, listed
from app.views.markdown import markdown_text
from app.web import assets
from app.web.addresses import prefix_of, qr_svg


@lru_cache(maxsize=4096, typed=True)
def act(type: str, /, **fields: object) -> Markup:
    """The attribute that makes a button or a form take an action. A tuple gives a field several values."""
    given = {name: value for name, value in fields.items() if value is not None}
    return Markup('data-act="{}"').format(urlencode({"type": type, **given}, doseq=True))


_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+(?: [\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+)*"
)


def isolated(sentence: str) -> Markup:
    """Keeps an Arabic or Hebrew name from changing places with the number beside it."""
    if sentence.isascii():
        return escape(sentence)
    return Markup(_RIGHT_TO_LEFT.sub(r"<bdi>\g<0></bdi>", str(escape(sentence))))


def moment(at: float, show: str = "time") -> Markup:
    """In UTC, until the page rewrites it in the reader's own zone."""
    when = datetime.fromtimestamp(at, UTC)
    text = f"{when:%d %B %Y}" if show == "date" else f"{when:%H:%M} UTC"
    return Markup('<time datetime="{}" data-show="{}">{}</time>').format(when.isoformat(timespec="seconds"), show, text)


templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    cache_size=-1,
)
templates.globals.update(act=act, icon=assets.icon, counted=counted, moment=moment, qr=qr_svg, assets=assets)
templates.globals.update(LONGEST_NAME=fields.LONGEST_NAME, LONGEST_TEXT=fields.LONGEST_TEXT)
templates.filters.update(isolated=isolated, listed=listed, markdown=markdown_text, thousands="{:,}".format)


@cache
def macro(name: str) -> Callable[..., Markup]:
    """`points/threats.html:board`."""
    template, _, inside = name.partition(":")
    found: Callable[..., Markup] = getattr(templates.get_template(template).module, inside)
    return found


def fragment(name: str, /, *args: object, status: int = 200, **kwargs: object) -> HTMLResponse:
    return HTMLResponse(macro(name)(*args, **kwargs), status)


def page(request: Request, template: str, /, status: int = 200, **context: object) -> HTMLResponse:
    root = prefix_of(request)
    html = templates.get_template(template).render(root=root, static=f"{root}/static/{assets.version()}", **context)
    return HTMLResponse(html, status)
