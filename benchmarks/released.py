"""The released code, taken from this repository's history, to be measured beside the present one."""

import importlib
import subprocess
import sys
from pathlib import Path
from types import ModuleType

from tests.support.servers import MUCKI, ROOT

BOTS_COMMIT, SERVER_COMMIT = "67d3680", "ee18c69"


def _checkout(commit: str) -> Path:
    folder = ROOT / "benchmarks" / ".released" / commit
    if not (folder / "pyproject.toml").exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
        subprocess.run(["tar", "x"], cwd=folder, input=archive, check=True)
    return folder


def released_command() -> list[str]:
    """Its `mucki`, on the present dependencies."""
    return ["env", f"PYTHONPATH={_checkout(SERVER_COMMIT) / 'service'}", *MUCKI]


def released_bots() -> ModuleType:
    """Its `mucki.bots` under another name, on the present engine."""
    folder = _checkout(BOTS_COMMIT)
    if not (package := folder / "released_bots").exists():
        package.mkdir()
        for source in (folder / "service/mucki/bots").glob("*.py"):
            (package / source.name).write_text(source.read_text().replace("mucki.bots", package.name))
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    return importlib.import_module(package.name)
