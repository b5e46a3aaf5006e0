"""The OpenAPI schema. Routes read their own bodies, to refuse in the API's order, so they describe them here."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from app.rules.catalogue import ACTIONS
from app.web.errors import Error

_REFS = "#/components/schemas/{model}"
_REFUSALS = {
    "401": "No valid key for this table",
    "403": "Not yours to do",
    "404": "No such thing, or it is a secret from you",
    "408": "The body arrived too slowly",
    "409": "The rules refuse",
    "413": "Too large",
    "422": "Malformed, out of range, or with an unknown field",
    "429": "Too fast",
    "503": "Storage is down: send the same request again",
}
_definitions: dict[str, Any] = {}


def _json(kind: Any) -> dict[str, Any]:
    schema = TypeAdapter(kind).json_schema(ref_template=_REFS)
    _definitions.update(schema.pop("$defs", {}))
    return {"application/json": {"schema": schema}}


def takes(kind: Any, *, keyed: bool = True) -> dict[str, Any]:
    """A route's `openapi_extra`: its body is JSON of this type, or with `bytes` a file's bytes."""
    file = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    body = {"requestBody": {"required": True, "content": file if kind is bytes else _json(kind)}}
    return body if keyed else {**body, "security": []}


def describe(app: FastAPI) -> dict[str, Any]:
    schema = get_openapi(title=app.title, version=app.version, summary=app.summary, routes=app.routes)
    error = _json(Error)
    for path, operations in schema["paths"].items():
        for operation in operations.values():
            parameters = operation.setdefault("parameters", [])
            if "{code}" in path and not any(parameter["name"] == "code" for parameter in parameters):
                parameters.insert(0, {"name": "code", "in": "path", "required": True, "schema": {"type": "string"}})
            operation["responses"] |= {
                code: {"description": said, "content": error} for code, said in _REFUSALS.items()
            }
    components = schema.setdefault("components", {})
    components["schemas"] = {**components.get("schemas", {}), **_definitions}
    for name in ("HTTPValidationError", "ValidationError"):
        components["schemas"].pop(name, None)
    for action in ACTIONS.values():
        components["schemas"][action.__name__]["x-who"] = action.who.value
    components["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
    return {**schema, "security": [{"key": []}]}
