import gc
import re
import time

import pytest
from sqlalchemy import text

from mucki.base import loop, stalls
from mucki.features.accounts import service as accounts
from mucki.features.operating import service as operating
from tests.base.test_loop import side_by_side
from tests.support.servers import eventually

on_sqlite_only = pytest.mark.parametrize("backend", ["sqlite"])
TOO_LONG = 1.2 * stalls.LIMIT_SECONDS


@pytest.fixture
def lags():
    found = []
    with stalls.watched(found.append, loop.started_loop()):
        eventually(lambda: found)
        yield found


def logged(caplog, pattern):
    return eventually(lambda: re.search(pattern, caplog.text), message=f"not logged: {pattern}")


@pytest.mark.slow
@on_sqlite_only
def test_a_request_that_blocks_the_loop_is_logged_with_its_operation(lags, caplog, nobody, monkeypatch):
    monkeypatch.setattr(operating, "check_ready", lambda _: time.sleep(3 * TOO_LONG))
    nobody.get("/readyz")
    assert int(logged(caplog, r"The event loop was blocked for (\d+) ms by check_readiness")[1]) >= 360
    assert max(lags) > TOO_LONG


@on_sqlite_only
def test_a_long_write_is_logged_with_its_operation_although_the_loop_is_free(lags, caplog, nobody, monkeypatch):
    monkeypatch.setattr(accounts, "check_signup_code", lambda *_: loop.sleep(TOO_LONG))
    nobody.sign_up()
    assert logged(caplog, r"All other writes waited for \d+ ms behind sign_up")


def test_shorter_steps_that_add_up_are_logged_too(lags, caplog):
    def slow_step():
        time.sleep(TOO_LONG / 4)

    side_by_side(*[slow_step] * 8)
    assert logged(caplog, r"blocked for \d+ ms by .*slow_step")


def test_a_garbage_collection_is_named_as_such(lags, caplog):
    class SlowToFree:
        def __del__(self):
            time.sleep(TOO_LONG)

    def collect():
        garbage = SlowToFree()
        garbage.itself = garbage
        del garbage
        gc.collect(0)

    loop.call(collect)
    assert logged(caplog, r"blocked for \d+ ms by garbage collection")


@pytest.mark.slow
@on_sqlite_only
def test_a_slow_statement_lets_others_run_meanwhile(ctx):
    done = []
    slow = text(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000) SELECT max(i) FROM n"
    )
    ctx.db.scalar(text("SELECT 1"))
    side_by_side(lambda: done.append(ctx.db.scalar(slow)), lambda: done.append(ctx.db.scalar(text("SELECT 7"))))
    assert done == [7, 1_000_000]
