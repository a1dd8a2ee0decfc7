"""Writes the types of the API's answers from openapi.yaml: python scripts/generate_types.py."""

import json
import subprocess
import sys
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[1]
TYPESCRIPT_FILE = ROOT / "service/mucki/web/js/types.d.ts"
OPENAPI_TYPESCRIPT = ROOT / "node_modules/.bin/openapi-typescript"
NOTICE = "Generated from openapi.yaml by `.venv/bin/python scripts/generate_types.py`. Do not edit."

# Its options are in pyproject.toml.
DATAMODEL_CODEGEN = [sys.executable, "-m", "datamodel_code_generator"]


def load_schemas():
    return yaml.safe_load((ROOT / "openapi.yaml").read_text(encoding="utf-8"))["components"]["schemas"]


def typescript(schemas):
    def closed(schema):
        """Answers may gain fields, but a type that said so would let any misspelt field pass."""
        return {key: value for key, value in schema.items() if (key, value) != ("additionalProperties", True)}

    document = {"openapi": "3.1.0", "components": {"schemas": {name: closed(each) for name, each in schemas.items()}}}
    types = subprocess.check_output(OPENAPI_TYPESCRIPT, input=json.dumps(document), encoding="utf-8", cwd=ROOT)
    return f"// {NOTICE}\n\n{types[types.index('export ') :]}"


if __name__ == "__main__":
    if not OPENAPI_TYPESCRIPT.exists():
        sys.exit("openapi-typescript is missing. Run: npm install")
    subprocess.run(DATAMODEL_CODEGEN, cwd=ROOT, check=True)
    TYPESCRIPT_FILE.write_text(typescript(load_schemas()), encoding="utf-8")
