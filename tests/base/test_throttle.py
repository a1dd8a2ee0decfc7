import asyncio

from mucki.base import throttle
from mucki.base.throttle import Throttle


def order_of(places, seconds=lambda number: 0, cancelled=()):
    """Starts a task for each number of places, and gives the order in which they finish."""
    finished, limited = [], Throttle(2)

    async def task(number):
        async with limited.admit(places[number]):
            await asyncio.sleep(seconds(number))
        finished.append(number)

    async def run():
        tasks = [asyncio.create_task(task(number)) for number in range(len(places))]
        await asyncio.sleep(0)
        for number in cancelled:
            tasks[number].cancel()
        await asyncio.wait_for(asyncio.gather(*tasks, return_exceptions=True), 30)

    asyncio.run(run())
    return finished


def test_small_tasks_go_first_but_do_not_keep_a_large_one_waiting_for_ever(monkeypatch):
    monkeypatch.setattr(throttle, "_MOST_OVERTAKES", 3)
    assert order_of([2, 2, 1, 1, 1, 1, 1]) == [0, 2, 3, 4, 1, 5, 6]


def test_a_slow_task_and_a_cancelled_one_give_their_places_up():
    assert order_of([2, 2, 2], lambda number: 0 if number else 1, cancelled=[1]) == [2, 0]
    assert order_of([2, 2], cancelled=[0]) == [1]
