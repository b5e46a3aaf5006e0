"""How many sockets and streams one key may have open. The two are counted together."""

from app.play.log_follower import LogFollower
from app.play.open_table import OpenTable
from app.web.live.audience import Audience

MOST_SOCKETS_A_KEY = 10


def has_room(table: OpenTable, key: str) -> bool:
    streams = sum(follower.key == key for follower in table.followers.of_kind(LogFollower))
    return streams + Audience.of(table).sockets_of(key) < MOST_SOCKETS_A_KEY
