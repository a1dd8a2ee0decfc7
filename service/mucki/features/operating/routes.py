from flask import Response
from marshmallow import fields

from mucki.base.http.call import Call
from mucki.base.http.fields import ResponseSchema, required
from mucki.base.http.monitoring import metrics_text
from mucki.base.http.openapi.additions import Additions
from mucki.base.http.operation import Operation, Routes, Tag
from mucki.features.operating import figures, service
from mucki.jsontext import Json

ROUTES = Routes(Tag("service", "For whoever runs the server."), prefix="")


class Health(ResponseSchema):
    status = required(fields.String, "`ok`")


class Server(ResponseSchema):
    lobby = required(fields.Boolean, "There are public games and pairings.")
    needs_signup_code = required(fields.Boolean, "Signing up, and making pupils, need a `signup_code`.")
    needs_founder_code = required(fields.Boolean, "Founding a club needs a `founder_code`.")


@Operation(ROUTES, "GET", "/v1/server", Server, scope=None)
def get_server(call: Call) -> Json:
    """Read what this server allows

    For a front end, which can leave out what the operator has turned off.
    """
    settings = call.ctx.settings
    needs = {"needs_signup_code": bool(settings.signup_code), "needs_founder_code": bool(settings.founder_code)}
    return {"lobby": settings.lobby, **needs}


@Operation(ROUTES, "GET", "/healthz", Health, scope=None)
def check_health(call: Call) -> Json:
    """Is the process up?

    Answers once it serves, and does not touch the database.
    """
    return {"status": "ok"}


@Operation(ROUTES, "GET", "/readyz", Health, scope=None)
def check_readiness(call: Call) -> Json:
    """Can it serve games?

    Answers 503 while the database cannot be written: it is down, read-only, locked or full.
    """
    service.check_ready(call.ctx)
    return {"status": "ok"}


@Operation(ROUTES, "GET", "/metrics", scope=None, content_type="text/plain")
def get_metrics(call: Call) -> Response:
    """Read the metrics

    In Prometheus's text format. They hold counts and times, and nothing about any player.
    """
    text = metrics_text(figures.stored_metrics(call.ctx))
    return Response(text, content_type="text/plain; version=0.0.4; charset=utf-8")


def describe(additions: Additions) -> None:
    metrics = 'mucki_requests_total{operation="act",status="200"} 42.0\n'
    additions.examples["Server"] = {"lobby": True, "needs_signup_code": False, "needs_founder_code": False}
    additions.examples |= {"Health": {"status": "ok"}, "get_metrics": metrics}
