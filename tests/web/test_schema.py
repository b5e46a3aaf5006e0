"""schemathesis makes up requests from the OpenAPI schema, right and wrong, and sends them with a table's real keys."""

import itertools
import json
import os
import random
from collections import Counter

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from tests.support.campaign import Campaign, exported

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]
EXAMPLES = int(os.environ.get("SCHEMA_EXAMPLES", "6"))
"""For each route and sort of request. The actions get twenty times as many."""


def ids_by_field(campaign):
    """Made-up ids would all end at a 404, short of the rules."""
    records = json.loads(exported(campaign))["records"]
    ids = {kind.removesuffix("s"): [record["id"] for record in found] for kind, found in records.items()}
    return {**ids, "to": ids["seat"], "army": ids["armie"], "entry": [entry["id"] for entry in campaign.log()]}


def fuzz(operation, mode, campaign, statuses):
    ids, serial, chance = ids_by_field(campaign), itertools.count(), random.Random(0)
    examples = EXAMPLES * (20 if operation.path.endswith("/actions") else 1)

    @settings(max_examples=examples, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(
        operation.as_strategy(generation_mode=mode),
    )
    def send(case):
        known = {"code": campaign.code, "id": chance.choice(ids["scenario" if "/notes" in case.path else "location"])}
        case.path_parameters = {name: known.get(name, value) for name, value in (case.path_parameters or {}).items()}
        by = "GM"
        if isinstance(case.body, dict) and mode is GenerationMode.POSITIVE and "type" in case.body:
            real = {name: chance.choice(ids[name]) for name in ids if isinstance(case.body.get(name), str)}
            case.body = {**case.body, **real, "id": f"fuzz-{next(serial)}", "as_seat": None}
            by = chance.choice(["GM", "GM", "Ana"])
            if case.body["type"] in ("sign_out", "remove_seat"):
                case.body["seat"] = campaign.seat["Dee"]
        response = case.call(base_url=campaign.server.url, headers=campaign.headers(by))
        statuses[response.status_code] += 1
        case.validate_response(response, checks=CHECKS)

    send()


def test_no_request_that_the_schema_suggests_gets_a_500_or_an_undocumented_reply(sqlite_server):
    schema = schemathesis.openapi.from_dict(sqlite_server.http.get("/openapi.json").json())
    schema.config.generation.update(with_security_parameters=False)
    campaign, statuses = Campaign(sqlite_server), Counter()
    operations = [result.ok() for result in schema.get_all_operations()]
    for operation in operations:
        # A stream has no end to wait for. test_events.py gives it bad input.
        if operation.method.upper() != "DELETE" and not operation.path.endswith("/events"):
            for mode in GenerationMode if operation.body or list(operation.query) else [GenerationMode.POSITIVE]:
                fuzz(operation, mode, campaign, statuses)
    assert {200, 201, 404, 409, 422} <= statuses.keys()
    assert statuses[401] == 0
