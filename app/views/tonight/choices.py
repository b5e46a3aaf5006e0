"""What Play tonight offers on the home page."""

from app.rules.kits.shelf import KITS
from app.rules.tonight.starters import STARTERS
from app.rules.tonight.starters.casts import GAMES
from app.views.look import view


@view
class Choice:
    key: str
    name: str
    pitch: str


@view
class Choices:
    adventures: tuple[Choice, ...]
    games: tuple[Choice, ...]


def choices() -> Choices:
    return Choices(
        tuple(Choice(key, starter.title, starter.blurb) for key, starter in STARTERS.items()),
        tuple(Choice(key, KITS[key].name, KITS[key].pitch) for key in GAMES),
    )
