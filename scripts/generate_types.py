"""Writes the types of the API's answers from openapi.yaml: python scripts/generate_types.py."""

import json
import keyword
import subprocess
import sys
import textwrap
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[1]
PYTHON_FILE = ROOT / "service/mucki/client/shapes.py"
TYPESCRIPT_FILE = ROOT / "service/mucki/web/js/types.d.ts"
OPENAPI_TYPESCRIPT = ROOT / "node_modules/.bin/openapi-typescript"
NOTICE = "Generated from openapi.yaml by `.venv/bin/python scripts/generate_types.py`. Do not edit."

# What mucki.client's methods give. The schemas that these refer to come along.
CLIENT_ANSWERS = ("Account", "NewAccount", "Session", "Game", "MoveResult", "Hint", "FeedItem")
CLIENT_ANSWERS += ("Opponent", "Profile", "OnlineBot", "Block", "Place", "PastRating", "Analysis")
# Typed programs rely on these released shapes, which let them index by any key and meet types that are yet to come.
PLAIN_DICTS = {"Event": "Any", "FeedItem": "Any", "Options": "Any", "Pile": "int"}
# The client asks for these, so programs read them without a check.
ALWAYS_ASKED_FOR = {"Game": ["legal_actions"]}
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}


def load_schemas():
    return yaml.safe_load((ROOT / "openapi.yaml").read_text(encoding="utf-8"))["components"]["schemas"]


def name_in(reference):
    return reference["$ref"].rpartition("/")[2]


def piped(text, *command):
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", cwd=ROOT, check=True).stdout


def typescript(schemas):
    def closed(schema):
        """Answers may gain fields, but a type that said so would let any misspelt field pass."""
        return {key: value for key, value in schema.items() if (key, value) != ("additionalProperties", True)}

    document = {"openapi": "3.1.0", "components": {"schemas": {name: closed(each) for name, each in schemas.items()}}}
    types = piped(json.dumps(document), OPENAPI_TYPESCRIPT)
    return f"// {NOTICE}\n\n{types[types.index('export ') :]}"


def python(schemas):
    definitions = {}

    def annotation(schema):
        if "$ref" in schema:
            return define(name_in(schema))
        if "anyOf" in schema:
            return " | ".join(map(annotation, schema["anyOf"]))
        kind = schema["type"]
        if isinstance(kind, list):
            return " | ".join(annotation({**schema, "type": each}) for each in kind)
        if kind == "array":
            return f"list[{annotation(schema['items'])}]"
        if kind == "object":
            return f"dict[str, {annotation(schema['additionalProperties'])}]"
        # An enum stays `str`: a `Literal` would refuse a program's own strings.
        return SCALARS[kind]

    def define(name):
        if name in PLAIN_DICTS:
            definitions[name] = f"{name} = dict[str, {PLAIN_DICTS[name]}]"
        elif name not in definitions:
            schema = schemas[name]
            if "oneOf" in schema:
                schema = merged([schemas[name_in(member)] for member in schema["oneOf"]])
            required = {*schema["required"], *ALWAYS_ASKED_FOR.get(name, ())}
            fields = [
                (key, annotation(each) if key in required else f"NotRequired[{annotation(each)}]", comment(each))
                for key, each in schema["properties"].items()
            ]
            definitions[name] = typed_dict(name, fields)
        return name

    for name in CLIENT_ANSWERS:
        define(name)
    head = f'''# {NOTICE}
"""The answers' types. They are plain dicts, so fields that a later server adds do no harm."""

from typing import Any, NotRequired, TypedDict
'''
    source = "\n".join([head, *definitions.values()])
    return piped(source, sys.executable, "-m", "ruff", "format", "--stdin-filename", PYTHON_FILE)


def merged(members):
    """One object with the fields of all, so that `action["at"]` needs no narrowing."""
    return {
        "properties": {key: {"type": each["type"]} for member in members for key, each in member["properties"].items()},
        "required": set.intersection(*(set(member["required"]) for member in members)),
    }


def comment(schema):
    return "".join(f"    # {line}\n" for line in textwrap.wrap(schema.get("description", ""), 110))


def typed_dict(name, fields):
    if any(keyword.iskeyword(key) for key, _, _ in fields):
        entries = "".join(f'{remark}    "{key}": {kind},\n' for key, kind, remark in fields)
        return f'{name} = TypedDict("{name}", {{\n{entries}}})'
    return f"class {name}(TypedDict):\n" + "".join(f"{remark}    {key}: {kind}\n" for key, kind, remark in fields)


if __name__ == "__main__":
    if not OPENAPI_TYPESCRIPT.exists():
        sys.exit("openapi-typescript is missing. Run: npm install")
    for file, generate in ((PYTHON_FILE, python), (TYPESCRIPT_FILE, typescript)):
        file.write_text(generate(load_schemas()), encoding="utf-8")
