from flask import Response
from flask_smorest import Blueprint
from marshmallow import fields

from mucki.api.observing import metrics_text
from mucki.api.operation import Call, Operation
from mucki.api.schemas.base import Answer, given
from mucki.match.model import Json
from mucki.usecases import operating

blueprint = Blueprint("service", __name__, description="For whoever runs the server.")


class Health(Answer):
    status = given(fields.String, "`ok`")


@Operation(blueprint, "GET", "/healthz", Health, scope=None)
def check_health(call: Call) -> Json:
    """Is the process up?

    Answers once it serves, and does not touch the database.
    """
    return {"status": "ok"}


@Operation(blueprint, "GET", "/readyz", Health, scope=None)
def check_readiness(call: Call) -> Json:
    """Can it serve games?

    Answers 503 while the database cannot be read.
    """
    operating.check_ready(call.services)
    return {"status": "ok"}


@Operation(blueprint, "GET", "/metrics", scope=None, content_type="text/plain")
def get_metrics(call: Call) -> Response:
    """Read the metrics

    In Prometheus's text format. They hold counts and times, and nothing about any player.
    """
    return Response(metrics_text(), content_type="text/plain; version=0.0.4; charset=utf-8")
