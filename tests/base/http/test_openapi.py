import re
import sys

import jsonschema_rs
import pytest
from openapi_spec_validator import validate

from mucki import engine
from mucki.app import DOCUMENT
from mucki.base.http.inputs import WORKBOOKS
from mucki.base.http.problems import ProblemType
from tests.support.callers import resolved
from tests.support.servers import ROOT

OPERATIONS = [
    operation for item in DOCUMENT.as_json()["paths"].values() for key, operation in item.items() if key != "parameters"
]
SCHEMAS = DOCUMENT.as_json()["components"]["schemas"]


@pytest.mark.slow
def test_the_committed_document_is_current():
    assert (ROOT / "openapi.yaml").read_text() == DOCUMENT.as_yaml(), "run: mucki openapi > openapi.yaml"


@pytest.mark.slow
def test_it_is_valid_openapi_3_1():
    validate(DOCUMENT.as_json())
    assert DOCUMENT.as_json()["openapi"] == "3.1.0"


def test_every_operation_has_its_own_id_a_description_and_errors():
    assert len({operation["operationId"] for operation in OPERATIONS}) == len(OPERATIONS)
    for operation in OPERATIONS:
        assert operation["summary"]
        assert operation["description"]
        assert "application/problem+json" in resolved(operation["responses"]["422"])["content"]


@pytest.mark.slow
def test_every_body_and_answer_has_an_example_that_fits_its_schema():
    for operation in OPERATIONS:
        for message in (operation.get("requestBody", {}), *operation["responses"].values()):
            for content_type, media in resolved(message).get("content", {}).items():
                if content_type in WORKBOOKS:  # A zip file cannot be written as text.
                    continue
                example = media["example"] if "example" in media else resolved(media["examples"]["default"])["value"]
                schema = {**media["schema"], "components": DOCUMENT.as_json()["components"]}
                assert jsonschema_rs.is_valid(schema, example), operation["operationId"]


@pytest.mark.parametrize("union", ["Action", "Event"])
def test_actions_and_events_are_discriminated_unions(union):
    for tag, reference in SCHEMAS[union]["discriminator"]["mapping"].items():
        assert {"$ref": reference} in SCHEMAS[union]["oneOf"]
        assert tag == "OtherEvent" or SCHEMAS[reference.split("/")[-1]]["properties"]["type"]["const"] == tag


def test_errors_and_common_parameters_are_references():
    for operation in OPERATIONS:
        inlined = [status for status, response in operation["responses"].items() if "$ref" not in response]
        assert max(inlined) < "300" or operation["operationId"] == "exchange_code"
        assert {"$ref": "#/components/parameters/lang"} in operation["parameters"]


def test_oauth_is_offered_where_an_apps_token_is_enough():
    for operation in OPERATIONS:
        if scope := operation.get("x-scope"):
            assert ({"oauth": [scope]} in operation["security"]) == (scope != "account")


@pytest.mark.parametrize(("path", "item"), [("/v1/games/{game_id}/stream", "Event"), ("/v1/me/stream", "FeedItem")])
def test_a_streams_items_have_a_schema(path, item):
    media = DOCUMENT.as_json()["paths"][path]["get"]["responses"]["200"]["content"]["text/event-stream"]
    assert media["schema"]["contentSchema"]["items"] == {"$ref": f"#/components/schemas/{item}"}


def test_answers_may_gain_fields_and_event_types():
    def fits(name, value):
        return jsonschema_rs.is_valid(
            {"$ref": f"#/components/schemas/{name}", "components": DOCUMENT.as_json()["components"]}, value
        )

    assert fits("Event", {"seq": 1, "time": "2030-01-01T00:00:00Z", "type": "earthquake", "strength": 3})
    assert not fits("Event", {"seq": 1, "time": "2030-01-01T00:00:00Z", "type": "action"})
    assert fits("Action", {"type": "roll", "sound": "rattle"})
    assert SCHEMAS["Game"]["additionalProperties"] is True


def test_every_code_and_reason_is_listed():
    modules = [module for name, module in sys.modules.items() if name.startswith("mucki.")]
    declared = {value for module in modules for value in vars(module).values() if isinstance(value, ProblemType)}
    assert sorted(SCHEMAS["Problem"]["properties"]["code"]["x-known-values"]) == sorted(kind.code for kind in declared)
    assert SCHEMAS["Problem"]["properties"]["reason"]["x-known-values"] == list(engine.REASONS)


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_docs_page_loads_all_its_files_from_this_server(nobody):
    page = nobody.http.get("/docs", follow_redirects=True).text
    files = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert any("swagger-ui-bundle" in file for file in files)
    for file in files:
        assert file.startswith("/docs/")
        assert nobody.http.get(file).status_code == 200
    assert nobody.get("/openapi.json") == DOCUMENT.as_json()
