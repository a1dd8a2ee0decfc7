import re
import sys

import jsonschema_rs
import pytest
from openapi_spec_validator import validate

from mucki import engine
from mucki.app import DOCUMENT
from mucki.base.http.problems import ProblemType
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
        assert "application/problem+json" in operation["responses"]["422"]["content"]


@pytest.mark.slow
def test_every_body_and_answer_has_an_example_that_fits_its_schema():
    for operation in OPERATIONS:
        for message in (operation.get("requestBody", {}), *operation["responses"].values()):
            for media in message.get("content", {}).values():
                schema = {**media["schema"], "components": DOCUMENT.as_json()["components"]}
                assert jsonschema_rs.is_valid(schema, media["example"]), operation["operationId"]


@pytest.mark.parametrize("union", ["Action", "Event"])
def test_actions_and_events_are_discriminated_unions(union):
    for tag, reference in SCHEMAS[union]["discriminator"]["mapping"].items():
        assert {"$ref": reference} in SCHEMAS[union]["oneOf"]
        assert SCHEMAS[reference.split("/")[-1]]["properties"]["type"]["const"] == tag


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
