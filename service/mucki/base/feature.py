"""What a feature adds to the server."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from flask import Blueprint

from mucki.base.context import Hooked
from mucki.base.http.openapi.additions import Additions
from mucki.base.http.operation import Routes
from mucki.base.http.problems import Problem
from mucki.base.jobs.worker import JobKind, PeriodicTask


@dataclass(frozen=True)
class Feature:
    routes: Sequence[Routes] = ()
    # Adds to the OpenAPI document what the routes do not say: examples, and fields in other features' responses.
    describe: Callable[[Additions], None] | None = None
    hooks: Sequence[Hooked] = ()
    jobs: Sequence[JobKind] = ()
    periodic_tasks: Sequence[PeriodicTask] = ()
    # Done by each process that answers requests, whether or not it has a worker.
    serving_tasks: Sequence[PeriodicTask] = ()
    # Turns exceptions of the pure core into problems.
    refusals: Mapping[type[Exception], Callable[[Any], Problem]] = field(default_factory=dict)
    # Files for browsers, which are no part of the API.
    pages: Sequence[Blueprint] = ()
    # Called when the process has served its last request and job.
    at_exit: Sequence[Callable[[], None]] = ()
