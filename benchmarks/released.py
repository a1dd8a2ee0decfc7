"""The released server, installed from this repository's history, to be measured beside the present one."""

import subprocess

from tests.support.servers import ROOT

COMMIT = "67d3680"


def released_command() -> list[str]:
    folder = ROOT / "benchmarks" / ".released" / COMMIT
    if not (folder / "pyproject.toml").exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
        subprocess.run(["tar", "x"], cwd=folder, input=archive, check=True)
    subprocess.run(["bash", "-ec", "source scripts/venv.sh && ensure_venv"], cwd=folder, check=True)
    return [str(folder / ".venv/bin/mucki")]
