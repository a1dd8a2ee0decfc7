"""No operation does much work without a pause, or in one write, whatever it is sent and however much is stored.

Work is counted in function calls and changed rows, so the result does not depend on the machine's speed. A new route is
covered as soon as it is in the access table. If it can be sent something larger, add that to `worst_case.py`.
"""

import sys
from collections import Counter

import pytest

from mucki.base import loop
from mucki.base.db.sqlite import Sqlite
from mucki.features.accounts import queries as accounts
from tests.support.worst_case import FOR_TESTS, World
from tests.whole.access_table import routes

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])

# A move takes about 1,000 calls and changes 3 rows. Each of these limits is a few hundredths of a second.
CALLS_WITHOUT_A_PAUSE, CALLS_IN_A_WRITE, ROWS_IN_A_WRITE = 40_000, 100_000, 1000

_WRITE, _NAMING = Sqlite._run_in_savepoint.__code__, loop.name_operation.__code__
_PAUSES = [function.__code__ for function in (loop.yield_if_slow, loop.wait, loop._run_timed)]
_WATCHED = set(map(id, (_WRITE, _NAMING, *_PAUSES)))


@pytest.fixture
def settings():
    return {"rate_limits": False, "webhooks_allow_private": True}


class Work:
    """By operation, the most that it has done at a stretch."""

    def __init__(self, database):
        self.between_pauses, self.in_a_write, self.rows_in_a_write = Counter(), Counter(), Counter()
        self._database, self._calls, self._last_pause, self._write_began = database, 0, 0, (0, 0)
        self._operation = ""

    def __enter__(self):
        loop.call(sys.setprofile, self._count)
        return self

    def __exit__(self, *_):
        loop.call(sys.setprofile, None)

    def _count(self, frame, event, _):
        """This runs for every call and return, so it does as little as it can."""
        if event == "c_call":
            self._calls += 1
        elif event != "c_return":
            self._calls += event == "call"
            if id(frame.f_code) in _WATCHED and event != "c_exception":
                self._look(frame, event)

    def _look(self, frame, event):
        if frame.f_code is _WRITE and event == "call":
            self._write_began = self._calls, self._database._rows_written
        elif frame.f_code is _WRITE:
            self._note(self.in_a_write, self._calls - self._write_began[0])
            self._note(self.rows_in_a_write, self._database._rows_written - self._write_began[1])
        elif frame.f_code is _NAMING:
            self._operation = frame.f_locals["name"]
        else:
            self._note(self.between_pauses, self._calls - self._last_pause)
            self._last_pause = self._calls

    def _note(self, counter, amount):
        counter[self._operation] = max(counter[self._operation], amount)

    def excesses(self):
        limits = {
            "calls without a pause": (self.between_pauses, CALLS_WITHOUT_A_PAUSE),
            "calls in a write": (self.in_a_write, CALLS_IN_A_WRITE),
            "rows in a write": (self.rows_in_a_write, ROWS_IN_A_WRITE),
        }
        return {
            (operation, what): amount
            for what, (counter, most) in limits.items()
            for operation, amount in counter.items()
            if amount > most
        }


def test_no_operation_holds_the_others_up(app, ctx, nobody):
    world = World(ctx, nobody, FOR_TESTS)
    with Work(ctx.database.backend) as work:
        statuses = dict(world.ask_everything(routes(app)))
    assert work.excesses() == {}
    assert statuses.keys() <= work.between_pauses.keys()
    assert [name for name in world.largest_requests() if statuses[name] >= 300] == ["play_in_words"]


def test_the_count_finds_a_long_loop_and_a_long_write(ctx, ada):
    def rename_often(ctx):
        for _ in range(ROWS_IN_A_WRITE + 1):
            accounts.change(ctx.db, ada.id, name="Ada")
        for number in range(CALLS_IN_A_WRITE):
            abs(number)

    with Work(ctx.database.backend) as work:
        ctx.write(rename_often)
    assert {what for _, what in work.excesses()} == {"calls without a pause", "calls in a write", "rows in a write"}
