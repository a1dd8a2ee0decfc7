"""The committed types of the answers are those that openapi.yaml gives."""

import shutil
import subprocess
import sys
from pathlib import Path

from scripts import generate_types
from tests.support.databases import skip_without

STALE = "run: .venv/bin/python scripts/generate_types.py"


def test_the_python_clients_types_are_current():
    run = subprocess.run([*generate_types.DATAMODEL_CODEGEN, "--check"], cwd=generate_types.ROOT)
    assert run.returncode == 0, STALE


def test_a_typed_program_narrows_the_unions_by_their_type(tmp_path):
    (tmp_path / "program.py").write_text("""
from mucki.client import Event, FeedItem

def seat(news: Event | FeedItem) -> int | None:
    return news["seat"] if news["type"] == "action" or news["type"] == "your_turn" else None
""")
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", tmp_path / "program.py"]
    run = subprocess.run(command, cwd=generate_types.ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout


def test_the_web_games_types_are_current():
    if not generate_types.OPENAPI_TYPESCRIPT.exists():
        skip_without("openapi-typescript (npm install)")
    types = generate_types.typescript(generate_types.load_schemas())
    assert generate_types.TYPESCRIPT_FILE.read_text(encoding="utf-8") == types, STALE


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
