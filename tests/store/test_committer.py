"""Writes that are committed together behave as if each had its own transaction."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from mucki.problems import Problem
from mucki.store import accounts, inspection
from tests.support.servers import eventually

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])


def adding(name, then=None):
    def write(tx):
        accounts.add(tx, accounts.Account(name, name, 0), name)
        if then:
            raise then
        return name

    return write


def refusing(tx):
    raise Problem("not_found", "Nothing was changed.")


def in_one_group(store, writes):
    """Holds the committer up until all the writes wait. Gives each one's result or the type of its error."""
    began, go = threading.Event(), threading.Event()
    with ThreadPoolExecutor(len(writes) + 1) as pool:
        pool.submit(store.write, lambda tx: began.set() or go.wait())
        began.wait()
        futures = []
        for write in writes:
            futures.append(pool.submit(store.write, write))
            eventually(lambda: store._committer._queue.qsize() == len(futures))
        go.set()
    return [type(future.exception()) if future.exception() else future.result() for future in futures]


def names(store):
    return sorted(row[1] for row in store.read(inspection.all_accounts))


def test_no_write_of_a_group_is_visible_or_answered_before_its_commit(services):
    store = services.store
    assert in_one_group(store, [adding("a"), refusing, lambda tx: names(store), adding("b")]) == ["a", Problem, [], "b"]
    assert names(store) == ["a", "b"]


@pytest.mark.parametrize("failure", [Problem("game_full", "Too late."), ZeroDivisionError()])
def test_a_write_that_fails_halfway_stores_nothing_and_takes_no_other_with_it(services, failure):
    results = in_one_group(services.store, [adding("a"), adding("half", then=failure), adding("b")])
    assert (results, names(services.store)) == (["a", type(failure), "b"], ["a", "b"])
