"""Writes that are committed together behave as if each had its own transaction."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mucki.base import loop
from mucki.base.codes import new_id
from mucki.base.db import sqlite
from mucki.base.http.problems import NOT_FOUND, Problem
from mucki.features.accounts import queries as accounts
from mucki.features.accounts.access import authenticate
from mucki.features.accounts.export import export
from tests.support.backstage import sql

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])


def adding(name, then=None):
    def write(ctx):
        accounts.add(ctx.db, accounts.Account(name, name, 0, name))
        if then:
            raise then
        return name

    return write


def refusing(ctx):
    raise NOT_FOUND("Nothing was changed.")


def in_one_group(ctx, writes):
    """All are queued before the first is run. Gives each one's result or the type of its error."""

    async def together():
        return await asyncio.gather(*(loop.spawn(ctx.write, write) for write in writes), return_exceptions=True)

    return [type(result) if isinstance(result, Exception) else result for result in loop.wait(together())]


def names(ctx):
    return [name for (name,) in sql(ctx, "SELECT name FROM accounts ORDER BY name")]


def test_no_write_of_a_group_is_visible_or_answered_before_its_commit(ctx):
    assert in_one_group(ctx, [adding("a"), refusing, names, adding("b")]) == ["a", Problem, [], "b"]
    assert names(ctx) == ["a", "b"]


@pytest.mark.parametrize("failure", [NOT_FOUND("Too late."), ZeroDivisionError()])
def test_a_write_that_fails_halfway_stores_nothing_and_takes_no_other_with_it(ctx, failure):
    results = in_one_group(ctx, [adding("a"), adding("half", then=failure), adding("b")])
    assert (results, names(ctx)) == (["a", type(failure), "b"], ["a", "b"])


def test_a_write_is_committed_before_a_step_of_long_work_that_is_queued_behind_it(ctx):
    async def together():
        return await asyncio.gather(
            loop.spawn(ctx.write, adding("a")), loop.spawn(ctx.write_step, lambda _: names(ctx))
        )

    assert loop.wait(together()) == ["a", ["a"]]


def add_accounts(ctx, count):
    def write(ctx):
        for _ in range(count):
            accounts.add(ctx.db, accounts.Account(new_id(), "x" * 2000, 0, new_id()))

    ctx.write(write)


@pytest.mark.slow
def test_the_log_is_merged_only_while_nobody_else_can_write(ctx, monkeypatch):
    """Which is what keeps SQLite's WAL-reset bug away."""
    path, checkpoint, rivals = Path(ctx.database.location), sqlite._checkpoint, []
    size = path.stat().st_size

    def beside_a_rival(connection):
        with closing(sqlite3.connect(path, timeout=0)) as rival, pytest.raises(sqlite3.Error) as refusal:
            rival.execute("BEGIN IMMEDIATE")
        rivals.append((str(refusal.value), path.stat().st_size))
        checkpoint(connection)

    monkeypatch.setattr(sqlite, "_checkpoint", beside_a_rival)
    add_accounts(ctx, 3000)  # Far more than SQLite would leave unmerged by itself.
    ctx.write(names)
    assert rivals == [("database is locked", size)]
    assert path.stat().st_size > size + 6_000_000


@pytest.mark.slow
def test_the_log_does_not_grow_while_a_long_answer_is_being_read(ctx, ada):
    for _ in range(60):
        ada.create()
    reading = export(ctx, authenticate(ctx, ada.token))
    read_so_far = next(reading).count(b'"events"')
    sizes = []
    for _ in range(4):
        add_accounts(ctx, 1000)
        sizes.append(Path(f"{ctx.database.location}-wal").stat().st_size)
    assert sizes[-1] < 1.5 * sizes[0]
    assert 0 < b"".join(reading).count(b'"events"') == 60 - read_so_far < 60
