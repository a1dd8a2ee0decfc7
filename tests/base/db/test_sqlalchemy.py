"""Statements and column types behave as SQLAlchemy's manual says, on both databases."""

import pytest
from sqlalchemy import JSON, Boolean, Column, Float, Integer, MetaData, Table, Text, insert, select, update

from mucki.base.db.connect import direct_connection

things = Table(
    "things",
    MetaData(),
    Column("id", Text, primary_key=True),
    Column("n", Integer, default=7),
    Column("weight", Float),
    Column("is_new", Boolean, default=True),
    Column("details", JSON),
)


@pytest.fixture(autouse=True)
def _things(ctx):
    with direct_connection(ctx.database.url) as connection:
        things.create(connection)


def test_in_a_default_null_a_float_and_json(ctx):
    details = {"name": "Zoë 100% $1 %(x)s", "cells": ["c1", None], "share": 0.5}

    def write(ctx):
        ctx.db.execute(insert(things).values(id="a", weight=0.1, details=details))
        ctx.db.execute(insert(things), [{"id": "b"}, {"id": "c"}])
        return ctx.db.execute(update(things).where(things.c.id == "b").values(n=None)).rowcount

    assert ctx.write(write) == 1
    a, b = ctx.db.execute(select(things).where(things.c.id.in_(["a", "b", "z"])).order_by(things.c.id))
    assert a._asdict() == {"id": "a", "n": 7, "weight": 0.1, "is_new": True, "details": details}
    assert (type(a.weight), type(a.is_new), b.n) == (float, bool, None)
    assert ctx.db.scalars(select(things.c.id).where(things.c.details["share"].as_float() > 0.25)).all() == ["a"]
    assert ctx.db.execute(select(things).where(things.c.id.in_([]))).all() == []


def test_a_result_that_is_not_read_to_its_end_hides_no_later_write(ctx):
    ctx.write(lambda ctx: ctx.db.execute(insert(things), [{"id": str(number)} for number in range(5)]))
    unfinished = ctx.db.execute(select(things))
    next(unfinished)
    ctx.write(lambda ctx: ctx.db.execute(insert(things).values(id="later")))
    assert ctx.db.exists(things.c.id == "later")
    assert len(unfinished.all()) == 4
