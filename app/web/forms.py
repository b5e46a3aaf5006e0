"""Forms parse into the same models as JSON. A form has only text, so this gives it shape first."""

import re
from collections import defaultdict
from functools import cache
from typing import Annotated, Any
from urllib.parse import parse_qsl

from pydantic import BaseModel, StringConstraints, ValidationError

from app.rules.action import Action
from app.rules.catalogue import ACTIONS
from app.rules.complaints import complaint
from app.rules.record import Value
from app.rules.refusal import Malformed
from app.web.bodies import M

Schema = dict[str, Any]

_FATE_FACES = {"+": 1, "-": -1, "−": -1, "–": -1, "0": 0}


class LinkToOpen(Value):
    link: Annotated[str, StringConstraints(min_length=1, max_length=500)]


def _pairs(body: bytes) -> list[tuple[str, str]]:
    try:
        pairs = parse_qsl(body.decode(), keep_blank_values=True, errors="strict", max_num_fields=1000)
    except ValueError:
        raise Malformed("malformed", "That form could not be read. Reload the page and try again.") from None
    return [(name, value.replace("\r\n", "\n")) for name, value in pairs]


def parse_form(model: type[M], body: bytes) -> M:
    schema = _schema(model)
    try:
        data = _shape(schema, _pairs(body), schema.get("$defs", {}))
        return model.model_validate(data or {}, context={"form": True})
    except ValidationError as error:
        raise complaint(error, form=True) from None


def parse_action_form(body: bytes) -> Action:
    action = ACTIONS.get(dict(_pairs(body)).get("type", ""))
    if action is None:
        raise Malformed("malformed", "There is no such move. Reload the page and try again.")
    return parse_form(action, body)


@cache
def _schema(model: type[BaseModel]) -> Schema:
    return model.model_json_schema()


def _plain(schema: Schema, definitions: Schema) -> Schema:
    """Past references, and past the `null` of an optional field."""
    if "$ref" in schema:
        return _plain(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    return _plain(schema["anyOf"][0], definitions) if "anyOf" in schema else schema


def _shape(schema: Schema, pairs: list[tuple[str, str]], definitions: Schema) -> object:
    """The value of one field, from the pairs under it, whose names are what follows its own. `None` leaves it out."""
    schema = _plain(schema, definitions)
    if not any(name for name, _ in pairs):
        return _leaf(schema, [value for _, value in pairs], definitions)
    grouped = defaultdict(list)
    for name, value in pairs:
        head, _, rest = name.partition(".")
        grouped[head].append((rest[:200], value))
    shaped = {head: _shape(_part(schema, head), under, definitions) for head, under in grouped.items()}
    given = {head: value for head, value in shaped.items() if value is not None}
    if places := _places_of_lists(schema, definitions):
        return list(({place: [] for place in places} | given).values())
    return list(given.values()) if schema.get("type") == "array" else given


def _places_of_lists(schema: Schema, definitions: Schema) -> list[str]:
    """In a tuple of lists, such as each side's allies, a list that is left out must not move the later ones up."""
    parts = [_plain(part, definitions) for part in schema.get("prefixItems", ())]
    return [str(at) for at in range(len(parts))] if all(part.get("type") == "array" for part in parts) else []


def _part(schema: Schema, name: str) -> Schema:
    fallback: Schema = (
        schema.get("additionalProperties") or schema.get("items") or next(iter(schema.get("prefixItems", ())), {})
    )
    part = schema.get("properties", {}).get(name, fallback)
    return part if isinstance(part, dict) else {}


def _leaf(schema: Schema, values: list[str], definitions: Schema) -> object:
    if schema.get("type") == "array":
        item = _plain(_part(schema, ""), definitions)
        if item.get("type") == "integer":
            values = [word for value in values for word in re.split(r"[\s,;]+", value)]
        if _takes_fate_dice(item):
            values = [face for word in values for face in (word if _is_fate_run(word) else [word])]
        return [_leaf(item, [value], definitions) for value in values if value.strip()] or None
    # The last wins, so a ticked box overrides the hidden "false" before it.
    value = values[-1] if values else ""
    if not value.strip():
        takes_blank = schema.get("type") == "string" and not schema.get("minLength") and "enum" not in schema
        return "" if takes_blank else None
    if _takes_fate_dice(schema) and value.strip() in _FATE_FACES:
        return _FATE_FACES[value.strip()]
    if schema.get("type") == "integer" and re.fullmatch(r"\s*[-−+]?[0-9]{1,18}\s*", value):
        return int(value.replace("−", "-"))
    return value


def _takes_fate_dice(schema: Schema) -> bool:
    """The face of a die is the one kind of number that starts from -1."""
    return schema.get("type") == "integer" and schema.get("minimum") == -1


def _is_fate_run(word: str) -> bool:
    """Such as `+-0+`, typed without spaces. `00` is a d% and not two blanks."""
    return set(word) <= _FATE_FACES.keys() and set(word) != {"0"}
