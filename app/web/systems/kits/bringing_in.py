"""Where the notes meet the kits on the GM screen."""

from fastapi import APIRouter, Request, Response

from app.play.demo import Demo
from app.rules.scene.scenario import running_scenario
from app.views.kits.bringing_in import Bringing, bring_in_form, threats_with_foes
from app.web.access import Viewing
from app.web.forms import parse_form
from app.web.rendering import fragment
from app.web.system import Region

router = APIRouter(include_in_schema=False)

REGIONS = [Region("threats", "points/threats.html:board", threats_with_foes, "gm.play")]


@router.get("/t/{code}/bring-in")
async def form_to_bring_in(request: Request, access: Viewing) -> Response:
    access.check_is_gm()
    asked = parse_form(Bringing, request.url.query.encode())
    return fragment("kits/bringing_in.html:form", bring_in_form(access.look(), asked))


async def bring_in_the_archers(play: Demo) -> None:
    """For the demo table: those who shoot from the tower become foes, with their threat."""
    scenario = running_scenario(play.table.reader)
    assert scenario
    archers = next(piece for piece in scenario.script.pieces.values() if piece.note_line.text == "Archers")
    await play.act("GM", "bring_in", scenario=scenario.id, line=archers.key, cost=1)
