"""The form with every way to answer an ask."""

from fastapi import APIRouter, Request, Response

from app.views.asks.answering import AnswerDraft, answer_form
from app.web.access import Viewing
from app.web.forms import parse_form
from app.web.rendering import fragment

router = APIRouter(prefix="/t/{code}/asks", include_in_schema=False)


@router.get("/answer")
async def form_for_an_answer(request: Request, access: Viewing) -> Response:
    draft = parse_form(AnswerDraft, request.url.query.encode())
    return fragment("asks/answer.html:form", answer_form(access.look(), draft))
