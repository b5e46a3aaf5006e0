"""Turns pydantic's findings into one sentence that says what to fix."""

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from app.rules.refusal import BadValue, Malformed

_WHOLE = "must be a whole number"
_FAULTS = {
    "missing": "is missing",
    "extra_forbidden": "is not a known field",
    "int_type": _WHOLE,
    "int_parsing": _WHOLE,
    "int_from_float": _WHOLE,
    "int_parsing_size": "is far too large",
    "greater_than_equal": "must be at least {ge:,}",
    "less_than_equal": "must be at most {le:,}",
    "string_type": "must be text",
    "string_unicode": "holds a character that cannot be stored",
    "string_too_short": "is empty",
    "string_too_long": "is too long",
    "bool_type": "must be true or false",
    "bool_parsing": "must be true or false",
    "literal_error": "must be {expected}",
    "enum": "must be {expected}",
    "tuple_type": "must be a list",
    "list_type": "must be a list",
    "too_short": "needs at least {min_length}",
    "too_long": "takes at most {max_length}",
    "value_error": "{error}",
}
_ADVICE = {
    "missing": "fill it in",
    "extra_forbidden": "leave it out",
    "string_unicode": "type it again",
    "string_too_short": "fill it in",
    "string_too_long": "keep it to {max_length:,} characters",
    "too_short": "choose more",
    "too_long": "choose fewer",
}
_WHOLE_BODY = {
    "json_invalid": "That is not valid JSON. Send one JSON object, in UTF-8.",
    "union_tag_not_found": "The action has no type. Add one from the API reference.",
    "union_tag_invalid": "There is no action of that type. Choose one from the API reference.",
}


def complaint(error: ValidationError, skip: int = 0, *, form: bool = False, advise: bool = True) -> Malformed:
    """`skip` drops the first steps of the field's path, such as the action's type. A `form` gets plainer words.

    Without `advise` it only says what is wrong, for a value that nobody has just typed.
    """
    first = error.errors(include_url=False, include_input=False)[0]
    kind, context = first["type"], first.get("ctx", {})
    path = [str(step)[:40] for step in first["loc"][skip:] if isinstance(step, str) and "[" not in step]
    if not path:
        whole = str(context["error"]) if kind == "value_error" else "Send one JSON object, with the fields it needs."
        return Malformed("malformed", _WHOLE_BODY.get(kind, whole))
    # The path can hold a key that the client made up, which might not be encodable.
    field = " ".join(path).encode(errors="replace").decode()
    if form and (field, kind) == ("to", "missing"):
        return Malformed("malformed", "Choose who it is for.")
    subject = field.replace("_", " ").capitalize() if form else f"“{field}”"
    fault, advice = _fault_and_advice(first)
    said = f"{fault}; {advice}" if advice and advise else fault
    return Malformed("malformed", f"{subject} {said.rstrip('.')}.")


def _fault_and_advice(finding: ErrorDetails) -> tuple[str, str]:
    kind, context = finding["type"], finding.get("ctx", {})
    if isinstance(raised := context.get("error"), BadValue):
        return raised.fault, raised.advice
    if kind not in _FAULTS:
        return f"is not right: {finding['msg'].lower()}", ""
    return _FAULTS[kind].format_map(context), _ADVICE.get(kind, "").format_map(context)
