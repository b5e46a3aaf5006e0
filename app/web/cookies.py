"""A browser holds one cookie for each key, so one laptop can be both the GM and the TV."""

import re
from collections.abc import Iterator

from fastapi import Response
from starlette.requests import HTTPConnection

from app.play.tables import NewTable
from app.rules.viewer import TV_HOLDER
from app.web.addresses import is_https, prefix_of

LONGEST_SECONDS = 400 * 24 * 3600
RECOVERY_SHOWN_SECONDS = 3600
RECOVERY = "recovery"
"""In place of a holder: carries a new table's recovery link to the GM's first screen."""

_NAME = re.compile(r"cooltable_([A-Z0-9]{6})_([a-z0-9]+)")


def _name(code: str, holder: str) -> str:
    return f"cooltable_{code}_{holder}"


def held(connection: HTTPConnection) -> Iterator[tuple[str, str, str]]:
    """Each table's code, holder and key that this browser has."""
    for name, key in connection.cookies.items():
        if match := _NAME.fullmatch(name):
            yield match[1], match[2], key


def key_for(connection: HTTPConnection, code: str, holder: str) -> str | None:
    return connection.cookies.get(_name(code, holder))


def keep(
    connection: HTTPConnection, response: Response, code: str, holder: str, key: str, seconds: int = LONGEST_SECONDS
) -> None:
    response.set_cookie(
        _name(code, holder),
        key,
        max_age=seconds,
        path=prefix_of(connection) or "/",
        httponly=True,
        samesite="lax",
        secure=is_https(connection),
    )


def forget(connection: HTTPConnection, response: Response, code: str, holder: str) -> None:
    keep(connection, response, code, holder, "", seconds=0)


def keep_first_keys(connection: HTTPConnection, response: Response, made: NewTable) -> None:
    keep(connection, response, made.code, made.seat, made.key)
    keep(connection, response, made.code, TV_HOLDER, made.screen_key)
    keep(connection, response, made.code, RECOVERY, made.recovery_key, RECOVERY_SHOWN_SECONDS)
