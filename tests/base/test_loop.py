import asyncio
import threading
import time
from contextlib import nullcontext

import pytest

from mucki.base import loop
from mucki.features.accounts import queries as accounts


def side_by_side(*functions):
    async def all_of_them():
        return await asyncio.gather(*map(loop.spawn, functions))

    return loop.wait(all_of_them())


@pytest.mark.parametrize("holding_locks", [False, True])
def test_long_work_that_gives_way_lets_another_finish_first(holding_locks):
    done, give_up = [], time.monotonic() + 20

    def slow():
        with loop.holding_locks() if holding_locks else nullcontext():
            while not done and time.monotonic() < give_up:
                loop.yield_if_slow()
        done.append("slow")

    side_by_side(slow, lambda: done.append("quick"))
    assert done == ["quick", "slow"]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_long_read_gives_way_by_itself(ctx):
    done, give_up = [], time.monotonic() + 20

    def slow():
        while not done and time.monotonic() < give_up:
            accounts.by_id(ctx.db, "nobody")
        done.append("slow")

    side_by_side(slow, lambda: done.append("quick"))
    assert done == ["quick", "slow"]


def test_a_call_that_blocks_does_so_off_the_loop():
    released = threading.Event()
    assert side_by_side(lambda: loop.in_thread(lambda: released.wait(20)), released.set) == [True, None]


def test_errors_reach_the_greenlet_and_from_there_its_caller():
    def fail_after_a_wait():
        with pytest.raises(ZeroDivisionError):
            loop.in_thread(lambda: 1 / 0)
        raise LookupError

    with pytest.raises(LookupError):
        loop.call(fail_after_a_wait)
    assert loop.call(int, "7") == 7
