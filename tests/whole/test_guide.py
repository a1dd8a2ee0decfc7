"""The guide that adds an endpoint, followed in a copy of the project."""

import re
import shutil

from tests.support.manual import blocks, run_script
from tests.support.servers import ROOT

GUIDE = "docs/developing.md"


def test_the_guide_adds_an_endpoint_whose_test_passes(tmp_path):
    for name in ("service", "migrations", "scripts", "tests/support"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("pyproject.toml", "tests/conftest.py", "openapi.yaml"):
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")

    feature = tmp_path / "service/mucki/features/notes"
    feature.mkdir()
    *files, test, _ = blocks(GUIDE, "python")
    names = re.findall(r"^\*\*\d\. [^*]+\*\*, in `(\w+\.py)`", (ROOT / GUIDE).read_text(), re.MULTILINE)
    for name, text in zip(["__init__.py", *names], ["", *files], strict=True):
        (feature / name).write_text(text)
    (tmp_path / "tests/test_notes.py").write_text(test)
    app = tmp_path / "service/mucki/app.py"
    listed = app.read_text().replace(",\n)\n\nDOCUMENT", ",\n    NOTES,\n)\n\nDOCUMENT")
    app.write_text(listed.replace("\n\n# Each", "\nfrom mucki.features.notes.feature import NOTES\n\n# Each"))

    script = "".join(blocks(GUIDE, "bash")) + "pytest -q -p no:cacheprovider -k sqlite tests/test_notes.py"
    assert "1 passed" in run_script(script, tmp_path, PYTHONPATH=str(tmp_path / "service"))
    assert "NewNote" in (tmp_path / "service/mucki/web/js/types.d.ts").read_text()
