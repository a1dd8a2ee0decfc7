"""The committed types of the answers are those that openapi.yaml gives."""

import pytest

from scripts import generate_types
from tests.support.databases import skip_without

STALE = "run: .venv/bin/python scripts/generate_types.py"


@pytest.fixture(scope="module")
def schemas():
    return generate_types.load_schemas()


def test_the_python_clients_types_are_current(schemas):
    assert generate_types.PYTHON_FILE.read_text(encoding="utf-8") == generate_types.python(schemas), STALE


def test_the_web_games_types_are_current(schemas):
    if not generate_types.OPENAPI_TYPESCRIPT.exists():
        skip_without("openapi-typescript (npm install)")
    assert generate_types.TYPESCRIPT_FILE.read_text(encoding="utf-8") == generate_types.typescript(schemas), STALE
