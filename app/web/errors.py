"""Refusals as replies: JSON for the API, and escaped HTML for pages, since htmx puts any reply in the page."""

from dataclasses import dataclass

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from app.rules.entry import entry_id
from app.rules.refusal import Refusal
from app.rules.undo import Blocked
from app.web.access import tables_of
from app.web.addresses import prefix_of
from app.web.guards import Wait
from app.web.rendering import fragment, page

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 408: {"Connection": "close"}, 503: {"Retry-After": "2"}}


@dataclass(frozen=True)
class Error:
    error: str
    message: str
    blocking: list[str] | None = None
    """On a refused undo: the ids of the later log entries in its way, newest first."""
    suggestion: str | None = None
    """On a refused formula: the whole of it in a spelling that works, where there is one."""


def _answer(request: Request, status: int, error: Error, headers: dict[str, str]) -> Response:
    response: Response
    is_api = request.scope["path"].removeprefix(prefix_of(request)).startswith(("/api/", "/health"))
    if is_api or request.headers.get("accept") == "application/json":
        response = JSONResponse({name: value for name, value in vars(error).items() if value is not None}, status)
    elif "hx-request" in request.headers:
        response = fragment("table/toasts.html:refused", error.message, error.suggestion, status=status)
    else:
        response = page(request, "pages/error.html", status, message=error.message)
    response.headers.update(headers)
    return response


async def _refused(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    blocking = None
    if isinstance(refusal, Blocked) and (table := await tables_of(request).find(request.path_params["code"])):
        blocking = [entry_id(entry.revision, table.state.tag) for entry in refusal.blocking]
    headers = _HEADERS.get(refusal.status, {})
    if isinstance(refusal, Wait):
        headers = {"Retry-After": str(refusal.seconds)}
    error = Error(refusal.error, refusal.message, blocking, refusal.suggestion)
    return _answer(request, refusal.status, error, headers)


async def _invalid(request: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    first = error.errors()[0]
    return _answer(request, 422, Error("malformed", f"“{first['loc'][-1]}” is not right: {first['msg'].lower()}."), {})


async def _no_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code == 405:
        said = Error("wrong_method", "That address does not take that method. See the API reference.")
    else:
        said = Error("not_found", "There is nothing at that address. Check it and try again.")
    return _answer(request, error.status_code, said, dict(error.headers or {}))


def answer_errors(app: FastAPI) -> None:
    app.add_exception_handler(Refusal, _refused)
    app.add_exception_handler(RequestValidationError, _invalid)
    app.add_exception_handler(HTTPException, _no_route)
