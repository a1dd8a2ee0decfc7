import asyncio
import os
import signal
import time
from concurrent.futures import Future

import pebble
import psutil
import pytest

from mucki import engine
from mucki.base import loop
from mucki.base import process_pool as pool_module
from mucki.base.process_pool import ProcessPool
from mucki.base.processes import ProcessTimedOut
from mucki.cli.bot_thinking import Thinker
from tests.support.servers import eventually


@pytest.fixture
def pool():
    pool = ProcessPool(1, niceness=0)
    yield pool
    loop.call(pool.close)


@pytest.fixture
def first_call_is_lost(monkeypatch):
    """As when the pool finds a dead process between accepting a call and passing it on."""
    schedule = pebble.ProcessPool.schedule

    def lose(processes, *arguments, **options):
        monkeypatch.setattr(pebble.ProcessPool, "schedule", schedule)
        os.kill(schedule(processes, os.getpid).result(), signal.SIGKILL)
        return Future()

    monkeypatch.setattr(pebble.ProcessPool, "schedule", lose)


def run(pool, function, *arguments):
    return loop.call(pool.run, "ada", function, *arguments)


def has_ended(pid):
    return eventually(lambda: not psutil.pid_exists(pid))


@pytest.mark.slow
def test_a_process_that_hangs_is_ended_at_the_time_limit_and_another_takes_over(pool, monkeypatch):
    hung = run(pool, os.getpid)
    with monkeypatch.context() as patch, pytest.raises(ProcessTimedOut):  # noqa: PT012
        patch.setattr(pool_module, "TIME_LIMIT_SECONDS", 0.2)
        run(pool, time.sleep, 300)
    assert run(pool, os.getpid) != hung
    assert has_ended(hung)


@pytest.mark.slow
def test_so_is_one_that_hangs_before_it_takes_a_call_up(pool, monkeypatch):
    hung = run(pool, os.getpid)
    os.kill(hung, signal.SIGSTOP)
    with monkeypatch.context() as patch, pytest.raises(ProcessTimedOut):  # noqa: PT012
        patch.setattr(pool_module, "TIME_LIMIT_SECONDS", 0.1)
        patch.setattr(pool_module, "_QUEUE_SECONDS", 0.1)
        run(pool, os.getpid)
    assert run(pool, os.getpid) != hung
    assert has_ended(hung)


@pytest.mark.slow
def test_one_that_was_killed_while_idle_costs_no_answer(pool):
    killed = run(pool, os.getpid)
    os.kill(killed, signal.SIGKILL)
    assert run(pool, os.getpid) != killed


@pytest.mark.slow
def test_a_call_that_is_lost_as_the_pool_breaks_is_made_again(pool, first_call_is_lost):
    assert run(pool, abs, -1) == 1


@pytest.mark.slow
def test_mucki_bot_makes_a_lost_call_again(first_call_is_lost, background):
    thinker, state = Thinker("easy", jobs=1, seconds=30), engine.new_game()
    try:
        assert background(thinker.think, state).result(30)[0] in engine.legal_actions(state)
    finally:
        thinker.stop()


def test_one_that_has_nothing_to_do_is_ended(pool, monkeypatch):
    monkeypatch.setattr(pool_module, "_IDLE_SECONDS", 0.05)
    assert has_ended(run(pool, os.getpid))


def test_askers_take_turns(pool):
    answered = []

    def ask(asker):
        answered.append(pool.run(asker, str, asker))

    async def all_at_once():
        await asyncio.gather(*(loop.spawn(ask, asker) for asker in ["ada"] * 4 + ["bo"]))

    run(pool, os.getpid)
    loop.wait(all_at_once())
    assert answered == ["ada", "bo", "ada", "ada", "ada"]
