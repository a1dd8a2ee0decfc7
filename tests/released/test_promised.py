"""Programs keep working: no route, field, name, flag or setting of a release has gone."""

import copy
import json

import pytest
import yaml

from mucki.base.settings import VARIABLES
from tests.released import surface
from tests.support.servers import ROOT

_PROSE = ("description", "summary", "example", "info")
# A limit may widen, and never narrow.
_AT_LEAST, _AT_MOST = ("maximum", "maxLength", "maxItems"), ("minimum", "minLength", "minItems")
# CHANGELOG.md has the upgrade step for each.
_CHANGED_ON_PURPOSE = (
    "paths /v1/me/blocks/{account} delete x-scope",
    "paths /v1/games/{game_id}/hint get parameters {'in': 'query', 'name': 'level'",
    "paths /v1/games/{game_id}/hint get responses 429",
)
_BOARD_TABLES = {f"mucki.engine.Board{name}" for name in ("", ".start_marks", ".card_marks", ".soil_numbers")}


def load(path):
    """Each request's body is spelt out, so that it may move to a schema of another name that takes more."""
    document = yaml.load(path.read_text().replace(" x-default:", " default:"), yaml.CSafeLoader)
    for operation in (each for item in document["paths"].values() for each in item.values() if "requestBody" in each):
        for media in operation["requestBody"]["content"].values():
            if reference := media["schema"].get("$ref"):
                media["schema"] = copy.deepcopy(document["components"]["schemas"][reference.rpartition("/")[2]])
    return document


def lost(old, new, where=""):
    """Each thing that the old part of an OpenAPI document has, and the new one lacks or has otherwise."""
    key = where.rpartition(" ")[2]
    if isinstance(old, dict) and isinstance(new, dict):
        if key == "requestBody" and not new["required"]:
            old = {name: value for name, value in old.items() if name != "required"}
        if old.get("additionalProperties") is False:
            if not set(new.get("required", ())) <= {*old.get("required", ())}:
                yield f"{where}: a request needs more"
            old = {name: value for name, value in old.items() if name != "required"}
        for name, value in old.items():
            # The words that an open union does not know shrink as it gains members.
            if key == "properties" or name not in (*_PROSE, "not"):
                yield from lost(value, new[name], f"{where} {name}") if name in new else [f"{where} {name}"]
    elif isinstance(old, list) and isinstance(new, list):
        yield from (f"{where} {item}" for item in old if all(any(lost(item, other, where)) for other in new))
    elif not (old == new or (key in _AT_LEAST and new > old) or (key in _AT_MOST and new < old)):
        yield f"{where}: {old!r} is now {new!r}"


@pytest.fixture
def promised(release):
    return json.loads((release / "surface.json").read_text())


def test_no_route_parameter_or_field_has_gone(release):
    found = lost(load(release / "openapi.yaml"), load(ROOT / "openapi.yaml"))
    assert [each for each in found if not each.strip().startswith(_CHANGED_ON_PURPOSE)] == []


def test_the_comparison_sees_what_has_gone(release):
    old, new = load(release / "openapi.yaml"), load(release / "openapi.yaml")
    schemas = new["components"]["schemas"]
    del new["paths"]["/v1/me"]["patch"], schemas["Game"]["properties"]["winner"]
    new["paths"]["/v1/games"]["get"]["parameters"].pop()
    schemas["NewGame"]["required"] = ["board"]
    schemas["SignUp"]["properties"]["name"]["maxLength"] = 39
    assert len(list(lost(old, new))) == 5


def test_no_public_name_or_argument_has_gone(promised):
    names = surface.public_names()
    kept = {name: before for name, before in promised["names"].items() if name not in _BOARD_TABLES}
    assert set(kept) - set(names) == set()
    for name, before in kept.items():
        now = {parameter: (kind, optional) for parameter, kind, optional in names[name] or ()}
        for place, (parameter, kind, optional) in enumerate(before or ()):
            assert now[parameter] in ((kind, optional), (kind, True)), name
            assert kind != "POSITIONAL_OR_KEYWORD" or list(now)[place] == parameter, name
        added = now.keys() - {parameter for parameter, _, _ in before or ()}
        assert before is None or all(now[parameter][1] for parameter in added), name


def test_no_command_flag_or_setting_has_gone(promised):
    commands = surface.commands()
    for name, before in promised["commands"].items():
        assert set(before["flags"]) <= set(commands[name]["flags"]), name
        assert commands[name]["arguments"] == before["arguments"], name
    assert set(promised["settings"]) <= set(VARIABLES)
