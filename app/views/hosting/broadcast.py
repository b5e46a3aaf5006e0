"""The TV's settings, and the overlay for a stream."""

from app.rules.game_session import running_session
from app.rules.tv import Theme, TvSettings
from app.views.look import Look, view
from app.views.points.stashes import Tile, everyone, pot


@view
class TvControls:
    theme: Theme
    shows_code: bool
    overlay_route: str


def tv_controls(look: Look) -> TvControls:
    settings = look.one(TvSettings)
    return TvControls(settings.theme, settings.shows_code, look.link("overlay-link"))


def tv_theme(look: Look) -> Theme:
    return look.one(TvSettings).theme


@view
class Points:
    tiles: tuple[Tile, ...]
    pot: int


def points(look: Look) -> Points | None:
    if running_session(look) is None:
        return None
    return Points(tuple(tile for tile in everyone(look) if tile.dealt_in or tile.person.is_gm), pot(look))
