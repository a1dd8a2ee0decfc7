"""The committed types of the answers are those that openapi.yaml gives."""

import shutil
import subprocess
from pathlib import Path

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


def test_a_small_client_compiles_with_the_types_that_openapi_typescript_makes_by_default(tmp_path):
    if not generate_types.OPENAPI_TYPESCRIPT.exists():
        skip_without("openapi-typescript (npm install)")
    shutil.copy(Path(__file__).with_name("small_client.ts"), tmp_path)
    tsc = [generate_types.OPENAPI_TYPESCRIPT.with_name("tsc"), "--strict", "--noEmit", "--target", "es2022"]
    for command in (
        [generate_types.OPENAPI_TYPESCRIPT, generate_types.ROOT / "openapi.yaml", "--output", "api.ts"],
        [*tsc, "--module", "preserve", "--skipLibCheck", "small_client.ts"],
    ):
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout + run.stderr
