import asyncio

import pytest
from click.testing import CliRunner
from sqlalchemy import Engine, event

from mucki.base import loop
from mucki.base.errors import Outage
from mucki.base.jobs import queue
from mucki.base.jobs.backoff import Backoff
from mucki.base.jobs.worker import JobKind, Worker
from mucki.cli import main
from mucki.match.times import HOUR, SECOND
from tests.support.backstage import sql
from tests.support.servers import eventually


def schedule(ctx, *subjects, **options):
    """A subject's first letter is its lane."""
    ctx.write(lambda ctx: [queue.schedule(ctx, "test", each, each[0], ctx.now(), **options) for each in subjects])


def worker_of(ctx, run, slots=1, **options):
    return Worker(ctx, [JobKind("test", run, lambda _: slots, **options)], [])


def test_a_job_is_claimed_by_one_worker_only(ctx):
    schedule(ctx, "a")
    job = queue.first_in_lane(ctx.db, "test", "a", can_wait=False)
    claims = [ctx.write(lambda ctx, who=who: queue.claim(ctx.db, job, who, job.due_at + SECOND)) for who in "ab"]
    assert [claim and claim.claim for claim in claims] == ["a", None]


def test_lanes_take_turns(ctx):
    done = []
    schedule(ctx, "b1", "b2", "b3", "c1", "d1", "d2")
    loop.call(worker_of(ctx, lambda _, job: done.append(job.subject)).drain)
    assert done == ["b1", "c1", "d1", "b2", "d2", "b3"]


@pytest.mark.parametrize(
    ("after", "most", "lanes"),
    [("", 2, "bc"), ("", 9, "bcd"), ("a", 9, "bcd"), ("b", 9, "cdb"), ("c", 2, "db"), ("d", 1, "b")],
)
def test_ready_lanes_wrap_around_and_come_once_each(ctx, after, most, lanes):
    schedule(ctx, "b1", "b2", "c1", "d1")
    schedule(ctx, "e1", can_wait=True)
    assert queue.ready_lanes(ctx.db, "test", can_wait=False, after=after, most=most) == list(lanes)


def test_what_can_wait_takes_no_slot_from_what_cannot(ctx):
    started, go_on = [], asyncio.Event()

    def run(_, job):
        started.append(job.subject)
        loop.wait(go_on.wait())

    schedule(ctx, "a1", "b1", can_wait=True)
    worker = worker_of(ctx, run)
    loop.wait(worker.start())
    try:
        eventually(lambda: started)
        schedule(ctx, "z1")
        eventually(lambda: "z1" in started)
        assert started == ["a1", "z1"]
    finally:
        loop.call(go_on.set)
        loop.wait(worker.stop())


@pytest.mark.slow
def test_lanes_that_hang_hold_up_no_other_and_outlast_their_first_claim(ctx, clock):
    started, go_on = [], asyncio.Event()

    def run(_, job):
        started.append(job.subject)
        if job.lane != "z":
            loop.wait(go_on.wait())

    schedule(ctx, "a1", "a2", "b1", "b2")
    worker = worker_of(ctx, run, slots=3, one_per_lane=True)
    loop.wait(worker.start())
    try:
        eventually(lambda: len(started) == 2)
        clock.advance(3 * SECOND)
        eventually(lambda: sql(ctx, f"SELECT 1 FROM jobs WHERE subject = 'b1' AND due_at > {clock.time + 2 * SECOND}"))
        schedule(ctx, "z1", "z2")
        eventually(lambda: len(started) == 4)
        assert started == ["a1", "b1", "z1", "z2"]
    finally:
        loop.call(go_on.set)
        loop.wait(worker.stop())


@pytest.mark.slow
def test_a_job_that_keeps_failing_is_set_aside_where_the_operator_sees_and_retries_it(ctx, clock, database_url, caplog):
    attempts, is_mended = [], False

    def run(_, job):
        attempts.append(job.subject)
        if not is_mended:
            raise ValueError("a bug\x1b[2J\nwith a second line")

    def operator(*arguments):
        result = CliRunner().invoke(main, ["jobs", *arguments, "--database", database_url])
        return result.exit_code, result.output

    worker = worker_of(ctx, run)
    schedule(ctx, "a", "b")
    assert operator("list") == (0, "No job is set aside.\n")
    for _ in range(15):
        loop.call(worker.drain)
        clock.advance(HOUR)
    assert (attempts.count("a"), caplog.text.count("Traceback"), caplog.text.count("is set aside")) == (10, 20, 2)
    listed = operator("list")[1].splitlines()
    assert listed[0].startswith("test a: failed 10 times, last at 2027-01-15T17:00:0")
    assert (len(listed), listed[1]) == (4, r"    ValueError: a bug\x1b[2J")

    is_mended = True
    assert operator("retry", "test", "c")[0] == 1
    assert operator("retry", "test", "a") == (0, "1 job will be tried again.\n")
    loop.call(worker.drain)
    assert sql(ctx, "SELECT subject FROM jobs") == [("b",)]
    assert operator("retry")[0] == 0
    loop.call(worker.drain)
    assert sql(ctx, "SELECT subject FROM jobs") == []


def test_an_outage_is_no_failure_of_the_job(ctx, clock):
    def run(*_):
        raise Outage("the disk is full")

    schedule(ctx, "a")
    for _ in range(2):
        with pytest.raises(Outage):
            loop.call(worker_of(ctx, run, backoff=Backoff(give_up_after=0)).drain)
        clock.advance(5 * SECOND)
    assert sql(ctx, "SELECT state, failures FROM jobs") == [("later", 0)]


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_job_costs_no_more_steps_behind_a_backlog(ctx):
    def steps_for(subject):
        steps, backend = [], ctx.database.backend
        ctx.write(lambda _: None)  # So that a merge of the log is over.
        for connection in (backend._reading, backend._writing):
            # On the loop, as from this thread it could deadlock with a statement that is calling the last handler.
            loop.call(connection.connection.driver_connection.set_progress_handler, lambda: steps.append(1), 1)
        schedule(ctx, subject)
        (runner,) = worker_of(ctx, lambda *_: None)._runners
        loop.call(lambda: runner.work(*runner.claim()))
        return len(steps)

    schedule(ctx, "z")
    alone = steps_for("a1")
    schedule(ctx, *(f"z{number}" for number in range(2000)))
    assert steps_for("a2") < 1.5 * alone


def test_busy_lanes_are_passed_over_without_a_statement_for_each(ctx):
    def statements_to_find(subject):
        schedule(ctx, subject)
        statements = []

        def note(connection, cursor, statement, *_):
            statements.append(statement)

        event.listen(Engine, "before_cursor_execute", note)
        try:
            (job,) = loop.call(runner._choose)
        finally:
            event.remove(Engine, "before_cursor_execute", note)
        assert job.subject == subject
        ctx.write(lambda ctx: queue.cancel(ctx.db, "test", subject))
        return sum("FROM jobs" in statement for statement in statements)

    (runner,) = worker_of(ctx, lambda *_: None, slots=30, one_per_lane=True)._runners
    statements_to_find("z0")  # From here on, each search starts after the last lane.
    alone = statements_to_find("z1")
    busy = "abcdefghijklmnopqrst"
    schedule(ctx, *busy)
    runner.running = dict.fromkeys(queue.Job("test", f"{lane}0", lane, 0) for lane in busy)
    assert statements_to_find("z2") == alone > 0
