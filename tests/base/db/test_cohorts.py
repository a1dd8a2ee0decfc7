import asyncio

from mucki.base import loop
from mucki.base.db import cohorts


def start_writes(count, gate):
    """Returns the numbers of those that have begun, and for each an event that ends it."""
    begun, ends = [], [asyncio.Event() for _ in range(count)]

    def write(number):
        with gate.join():
            begun.append(number)
            loop.wait(ends[number].wait())

    return begun, ends, [loop.spawn(write, number) for number in range(count)]


async def settle():
    for _ in range(5):
        await asyncio.sleep(0)


async def finish(ends, tasks):
    for end in ends:
        end.set()
    await asyncio.gather(*tasks)


def test_writes_that_arrive_in_a_busy_process_start_together_once_it_is_less_busy(monkeypatch):
    monkeypatch.setattr(cohorts, "LONGEST_WAIT_SECONDS", 600)

    async def check():
        begun, ends, tasks = start_writes(cohorts.BUSY + 3, cohorts.Cohorts())
        await settle()
        assert begun == list(range(cohorts.BUSY))
        ends[0].set()
        await settle()
        assert begun == list(range(cohorts.BUSY + 3))
        await finish(ends, tasks)

    loop.wait(check())


def test_writes_that_are_stuck_do_not_keep_others_from_starting():
    async def check():
        begun, ends, tasks = start_writes(cohorts.BUSY + 3, cohorts.Cohorts())
        await settle()
        await asyncio.sleep(2 * cohorts.LONGEST_WAIT_SECONDS)
        await settle()
        assert len(begun) == len(tasks)
        await finish(ends, tasks)

    loop.wait(check())
