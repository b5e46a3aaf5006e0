"""Gathers what every system has waiting for a seat, for its screen and for the API."""

from functools import cache

from app.views.look import Look
from app.views.waiting import Feeder, Strip, Wait, WaitingFields, WaitView, gathered, strip_of
from app.web.layout import panes_on, screen_of
from app.web.system import Pane
from app.web.systems import all_systems


@cache
def _feeders() -> tuple[Feeder, ...]:
    return tuple(feeder for system in all_systems() for feeder in system.waiting)


@cache
def _calling_panes(screen: str) -> tuple[Pane, ...]:
    return tuple(pane for pane in panes_on(screen) if pane.calls is not Pane.calls)


def strip(look: Look) -> Strip | None:
    waits = gathered(look, _feeders())
    for pane in _calling_panes(screen_of(look.viewer)):
        if pane.calls(look):
            waits.append(Wait(pane.id, pane.id, pane.label, pane.id, quiet=True))
    return strip_of(look, waits)


def waiting_fields(look: Look) -> WaitingFields:
    return WaitingFields(tuple(WaitView(wait.kind, wait.text) for wait in gathered(look, _feeders()) if not wait.quiet))
