"""Deferred statements have the same effect as those that run at once."""

import pytest
from sqlalchemy import bindparam, insert, select, update

from mucki.base.db.failures import BrokenKey
from mucki.base.outbound.failures import failed_deliveries as counters
from tests.support.backstage import sql

ADD, CHANGE = insert(counters), update(counters).where(counters.c.kind == bindparam("which"))


@pytest.mark.slow
def test_later_statements_see_them_in_their_order(ctx):
    def write(ctx):
        ctx.db.defer(ADD, {"kind": "a", "attempts": 1})
        ctx.db.defer(CHANGE, {"which": "a", "attempts": 2})
        seen = ctx.db.scalar(select(counters.c.attempts))
        ctx.db.defer(CHANGE, {"which": "a", "attempts": 3})
        ctx.db.defer(CHANGE, {"attempts": 4, "which": "a"})
        return seen

    assert (ctx.write(write), sql(ctx, "SELECT kind, attempts FROM failed_deliveries")) == (2, [("a", 4)])


def test_one_that_fails_rolls_the_write_back_and_has_it_retried(ctx):
    retries = []

    def write(ctx):
        retries.append(ctx.db.is_retry)
        ctx.db.execute(ADD, {"kind": "a", "attempts": 1})
        ctx.db.defer(ADD, {"kind": "a", "attempts": 1})

    with pytest.raises(BrokenKey):
        ctx.write(write)
    assert (retries, sql(ctx, "SELECT * FROM failed_deliveries")) == ([False, True, True, True, True], [])
