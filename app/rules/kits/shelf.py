"""The list of kits."""

from typing import Annotated

from pydantic import AfterValidator, Field

from app.rules.kits.games import (
    dead_running,
    dungeonpunk,
    dynamic_d6,
    excursion,
    fighting_fantasy,
    hack,
    magic_world,
    own,
    tiny_dungeon,
)
from app.rules.kits.kit import Kit

_GAMES = (hack, excursion, dead_running, fighting_fantasy, magic_world, tiny_dungeon, dungeonpunk, dynamic_d6, own)
KITS: dict[str, Kit] = {game.KIT.key: game.KIT for game in _GAMES}
WITH_NO_KIT = own.KIT
"""Whose foes a table with no kit uses."""


def _known_kit(key: str) -> str:
    if key not in KITS:
        raise ValueError(f"must be one of {', '.join(KITS)}")
    return key


KitKey = Annotated[str, AfterValidator(_known_kit), Field(json_schema_extra={"enum": [*KITS]})]
