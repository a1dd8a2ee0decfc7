"""Writes that are committed together behave as if each had its own transaction."""

import asyncio

import pytest

from mucki.base import loop
from mucki.base.http.problems import NOT_FOUND, Problem
from mucki.features.accounts import queries as accounts
from tests.support.backstage import sql

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])


def adding(name, then=None):
    def write(ctx):
        accounts.add(ctx.db, accounts.Account(name, name, 0), name)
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
