import json
import time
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


# By release and backend, a database that has been migrated once, for the tests to copy, and the real time of that.
_UPGRADED = {}


@pytest.fixture
def database_url(request, release, then, backend, new_database):
    if (key := (release, backend)) not in _UPGRADED:
        upgraded = migrated(restored(release / "database.sql", backend, new_database))
        _UPGRADED[key] = request.getfixturevalue(f"{backend}_databases").keep(upgraded), time.time() * SECOND
    template, then["upgraded_at"] = _UPGRADED[key]
    url = new_database(backend, copy_of=template)
    yield url
    check = CliRunner().invoke(main, ["db", "check", "--database", url])
    assert (check.exit_code, check.output.endswith("all are sound.\n")) == (0, True), check.output
