import re
import subprocess

import pytest

from tests.support.servers import ROOT


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_readmes_commands_play_a_game(server):
    blocks = re.findall(r"```bash\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    script = "\n".join(blocks).replace("http://127.0.0.1:8000", server.url)

    run = subprocess.run(["bash", "-euo", "pipefail", "-c", script], capture_output=True, text=True)

    assert (run.returncode, run.stderr) == (0, "")
    assert "urn:mucki:problem" not in run.stdout
    assert run.stdout.startswith("active\n")
    assert " 1  S  . RS  . BS  .  S  1\n" in run.stdout
    assert run.stdout.endswith("The game ended by a resignation. Ada (red) won.\nwaiting\n")
