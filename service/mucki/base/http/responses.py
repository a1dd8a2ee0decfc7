"""Turns results and errors into HTTP responses."""

import hashlib
import logging
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, RequestedRangeNotSatisfiable
from werkzeug.http import unquote_etag

from mucki.base.db.failures import UnsupportedText
from mucki.base.errors import Outage
from mucki.base.http import pages
from mucki.base.http.inputs import Environ
from mucki.base.http.languages import translator_for
from mucki.base.http.problems import (
    INTERNAL_ERROR,
    METHOD_NOT_ALLOWED,
    NOT_FOUND,
    RANGE_NOT_SATISFIABLE,
    UNAVAILABLE,
    Problem,
    challenge,
    invalid,
)
from mucki.words import Words

JSON, PROBLEM_JSON = "application/json", "application/problem+json"
REPLAYED = "Idempotent-Replayed"
NO_STORE = {"Cache-Control": "no-store"}
_VARY = "Authorization, Accept-Language"

logger = logging.getLogger(__name__)


class _WholeResponse(Response):
    """Spares each move the work that Werkzeug does for redirects, streams and responses without a body."""

    def get_wsgi_response(self, environ: dict[str, Any]) -> tuple[Any, str, list[tuple[str, str]]]:
        return [] if environ["REQUEST_METHOD"] == "HEAD" else self.response, self.status, list(self.headers)


def json_response(value: Any, status: int = 200, content_type: str = JSON) -> Response:
    return _WholeResponse(orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE), status, content_type=content_type)


def created_response(shown: Any, *, replayed: bool) -> Response:
    response = json_response(shown, 201)
    if replayed:
        response.headers[REPLAYED] = "true"
    return response


def etag_of(data: bytes) -> str:
    return f'"{hashlib.blake2b(data, digest_size=12).hexdigest()}"'


def with_etag(response: Response, *, may_be_kept: bool = True) -> Response:
    """The tag is the body's hash, so it changes exactly when this caller's response does.

    A view may set its own tag, from `etag_of`. One that sends its response in pieces must.
    """
    tag = response.headers.get("ETag") or etag_of(response.get_data())
    if "HTTP_IF_NONE_MATCH" in request.environ and request.if_none_match.contains_weak(unquote_etag(tag)[0]):
        response = Response(status=304)
    response.headers["ETag"] = tag
    response.headers.extend({"Cache-Control": "private, no-cache", "Vary": _VARY})
    if not may_be_kept:
        response.headers.update(NO_STORE)
    return response


def problem_response(problem: Problem, environ: Environ) -> Response:
    translator, status = translator_for(environ), problem.kind.status
    if pages.wants_page(environ) and "errors" in problem.extra:
        faulty = Words("The app or link that sent you here has a fault. Nothing has been done.")
        response = pages.page(environ, faulty, status=status, detail=problem.detail)
    elif pages.wants_page(environ):
        response = pages.page(environ, problem.detail, status=status)
    else:
        response = json_response(problem.to_json(translator), status, PROBLEM_JSON)
    response.headers.extend((challenge() if status == 401 else {}) | NO_STORE | problem.headers)
    response.headers["Content-Language"] = translator.language
    return response


def handle_errors(app: Flask, refusals: Mapping[type[Exception], Callable[[Any], Problem]]) -> None:
    def handle(to_problem: Callable[[Any], Problem], error: Exception) -> Response:
        return problem_response(to_problem(error), request.environ)

    own: dict[type[Exception], Callable[[Any], Problem]] = {
        Problem: lambda problem: problem,
        Outage: _unavailable,
        UnsupportedText: _unsupported_text,
        Exception: _other_error,
    }
    for kind, to_problem in {**own, **refusals}.items():
        app.register_error_handler(kind, partial(handle, to_problem))


def _unavailable(outage: Outage) -> Problem:
    logger.warning("The database is unavailable: %s", outage)
    detail = Words("The database cannot be used just now. Wait, then repeat the request with the same Idempotency-Key.")
    return UNAVAILABLE(detail, retry_after=1)


def _unsupported_text(_: UnsupportedText) -> Problem:
    logger.error("The database's encoding is not UTF8, so a player's text was refused. Run `mucki doctor`.")
    fault = Words("This server's database cannot store one of those characters. Please tell its operator.")
    return invalid({"request": [fault]})


def _other_error(error: Exception) -> Problem:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        detail = Words("Use one of these methods here: {allowed}.").format(allowed=allowed)
        return METHOD_NOT_ALLOWED(detail, headers={"Allow": allowed})
    if isinstance(error, RequestedRangeNotSatisfiable):
        detail = Words("The file has {size} bytes. Ask for one range of them, or for the whole.")
        return RANGE_NOT_SATISFIABLE(
            detail.format(size=error.length), headers={"Content-Range": f"bytes */{error.length}"}
        )
    if isinstance(error, HTTPException) and error.code == 404:
        if pages.wants_page(request.environ):
            return NOT_FOUND(Words("There is nothing at this address. Check that the link is complete."))
        return NOT_FOUND(Words("There is nothing at this address. /docs lists every route."))
    if isinstance(error, HTTPException) and (error.code or 500) < 500:
        return invalid({"request": [Words("It is not usable HTTP ({status}).").format(status=error.code)]})
    logger.error("A request to %s failed", request.endpoint, exc_info=error)
    return INTERNAL_ERROR(Words("This is a fault in mucki. Please tell the server's operator."))
