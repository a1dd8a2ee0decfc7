"""The metrics that are read from the database, and so are the same from every process and server."""

from collections.abc import Iterator, Sequence

from prometheus_client import Metric
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from sqlalchemy import func, select

from mucki.base.context import Context
from mucki.base.errors import Outage
from mucki.base.jobs import queue
from mucki.base.jobs.worker import JOB_KIND
from mucki.base.outbound import failures
from mucki.features.games.tables import games
from mucki.match.model import UNFINISHED
from mucki.match.times import SECOND

_DELIVERIES = ("mail", "push", "webhook")


def stored_metrics(ctx: Context) -> Sequence[Metric]:
    """While the database is down, only that."""
    try:
        metrics = list(_read(ctx))
    except Outage:
        metrics = []
    return [GaugeMetricFamily("mucki_database_up", "Whether the database can be read.", bool(metrics)), *metrics]


def seconds_late(ctx: Context) -> dict[str, float]:
    """By kind, for how long the oldest job that is due has waited for a worker."""
    now = ctx.now()
    due = {kind.name: queue.next_due(ctx.db, kind.name) or now for kind in ctx.hooked(JOB_KIND)}
    return {name: max(now - due_at, 0) / SECOND for name, due_at in due.items()}


def set_aside(ctx: Context) -> dict[str, int]:
    return {kind.name: queue.count_set_aside(ctx.db, kind.name) for kind in ctx.hooked(JOB_KIND)}


def _read(ctx: Context) -> Iterator[Metric]:
    # `listed` is named so that its index is used.
    running = {
        status: ctx.db.scalar(select(func.count()).where(games.c.listed.in_((False, True)), games.c.status == status))
        for status in UNFINISHED
    }
    failed = dict.fromkeys(_DELIVERIES, 0) | failures.by_kind(ctx.db)
    for family, name, meaning, label, values in (
        (GaugeMetricFamily, "games", "Unfinished games.", "status", running),
        (GaugeMetricFamily, "job_lateness_seconds", "The wait of the oldest due job.", "kind", seconds_late(ctx)),
        (GaugeMetricFamily, "jobs_set_aside", "Jobs that kept failing.", "kind", set_aside(ctx)),
        (CounterMetricFamily, "failed_deliveries", "Attempts to deliver that failed.", "kind", failed),
    ):
        metric = family(f"mucki_{name}", meaning, labels=[label])
        for key, value in values.items():
            metric.add_metric([key], value)
        yield metric
