"""Reading a stretch of the war from the store. However long the war, a stretch costs the same."""

from typing import NamedTuple

import sqlalchemy as sa

from app.play.open_table import OpenTable
from app.play.past import PAGES
from app.rules.battle.battle import Battle
from app.rules.battle.mission import PastMission
from app.rules.battle.recruiting import Recruitment
from app.rules.viewer import Viewer
from app.store.history import newest_records

MOST_EVENTS = 60
MOST_MISSIONS = 300


class Stretch(NamedTuple):
    battles: list[Battle]
    recruitments: list[Recruitment]
    missions: list[PastMission]
    earlier: int | None
    """The `before` that gives the stretch before this one, if there is one."""
    missions_left_out: bool


def _read(connection: sa.Connection, code: str, viewer: Viewer, before: int | None) -> Stretch:
    battles = newest_records(connection, code, Battle, MOST_EVENTS + 1, before)
    # Secret ones are left out before counting, or the place where a page ends would tell of them.
    recruitments = newest_records(connection, code, Recruitment, MOST_EVENTS + 1, before, **Recruitment.seen_by(viewer))
    serials = sorted(event.serial for event in (*battles, *recruitments))
    earlier = serials[-MOST_EVENTS] if len(serials) > MOST_EVENTS else None
    battles = [battle for battle in battles if battle.serial >= (earlier or 0)]
    recruitments = [each for each in recruitments if each.serial >= (earlier or 0)]
    missions = newest_records(connection, code, PastMission, MOST_MISSIONS + 1, battle=[each.id for each in battles])
    return Stretch(battles, recruitments, missions[-MOST_MISSIONS:], earlier, len(missions) > MOST_MISSIONS)


async def read_stretch(table: OpenTable, viewer: Viewer, before: int | None) -> Stretch:
    """The newest battles and recruiting that this viewer knows of, with those battles' missions."""
    async with PAGES.turn(table.code):
        return await table.store.read(_read, table.code, viewer, before)
