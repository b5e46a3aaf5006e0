"""The API's view of a table, put together from each system's fields."""

from dataclasses import fields, make_dataclass
from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from app.views.look import Look
from app.web.systems import all_systems


@cache
def table_view_type() -> Any:
    parts = (get_type_hints(system.fields)["return"] for system in all_systems() if system.fields)
    return make_dataclass("TableView", [field for part in parts for field in get_type_hints(part).items()])


@cache
def view_adapter() -> TypeAdapter[Any]:
    return TypeAdapter(table_view_type())


def view_as_json(look: Look) -> bytes:
    parts = [system.fields(look) for system in all_systems() if system.fields]
    whole = table_view_type()(**{field.name: getattr(part, field.name) for part in parts for field in fields(part)})
    return view_adapter().dump_json(whole)
