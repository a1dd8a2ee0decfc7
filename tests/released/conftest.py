import json
from datetime import datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

from mucki.cli import main
from mucki.match.times import SECOND
from tests.support.databases import migrated, restored

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    """The folder that `freeze` wrote for a release."""
    return request.param


def without_dummy_values(item):
    """The releases gave feed items "" and 0 in the fields that did not apply."""
    if item.get("game") == "":
        del item["game"], item["game_version"]
    if item.get("rematch_of") == "":
        item["rematch_of"] = None
    return item


@pytest.fixture
def then(release, clock):
    facts = json.loads((release / "database.json").read_text(), object_hook=without_dummy_values)
    clock.time = int(datetime.fromisoformat(facts["time"]).timestamp() * SECOND)
    return facts


@pytest.fixture
def database_url(release, then, backend, new_database):
    url = migrated(restored(release / "database.sql", backend, new_database))
    yield url
    check = CliRunner().invoke(main, ["db", "check", "--database", url])
    assert (check.exit_code, check.output.endswith("all are sound.\n")) == (0, True), check.output
