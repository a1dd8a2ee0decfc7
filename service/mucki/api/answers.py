"""Turns results and errors into HTTP answers."""

import hashlib
import logging
from typing import Any

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from mucki.problems import Problem
from mucki.store.database import Unavailable

JSON, PROBLEM_JSON = "application/json", "application/problem+json"

logger = logging.getLogger(__name__)


class _WholeResponse(Response):
    """Hands its body over as a list, which granian sends in one step. Any other iterable it streams."""

    def get_wsgi_response(self, environ: dict[str, Any]) -> tuple[Any, str, list[tuple[str, str]]]:
        return [] if environ["REQUEST_METHOD"] == "HEAD" else self.response, self.status, list(self.headers)


def json_answer(value: Any, status: int = 200, content_type: str = JSON) -> Response:
    return _WholeResponse(orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE), status, content_type=content_type)


def with_etag(response: Response) -> Response:
    """The tag is the body's hash, so it changes exactly when this caller's answer does."""
    tag = hashlib.blake2b(response.get_data(), digest_size=12).hexdigest()
    if "HTTP_IF_NONE_MATCH" in request.environ and request.if_none_match.contains_weak(tag):
        response = Response(status=304)
    response.headers.extend({"ETag": f'"{tag}"', "Cache-Control": "private, no-cache", "Vary": "Authorization"})
    return response


def problem_answer(problem: Problem) -> Response:
    response = json_answer(problem.to_json(), problem.status, PROBLEM_JSON)
    if problem.retry_after is not None:
        response.headers["Retry-After"] = str(problem.retry_after)
    if isinstance(problem, Unavailable):
        logger.warning("The database is unavailable: %s", problem.cause)
    if problem.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def handle_errors(app: Flask) -> None:
    app.register_error_handler(Problem, problem_answer)
    app.register_error_handler(Exception, _other_error)


def _other_error(error: Exception) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem_answer(Problem("method_not_allowed", f"Use one of these methods here: {allowed}."))
        response.headers["Allow"] = allowed
        return response
    if isinstance(error, HTTPException) and error.code == 404:
        return problem_answer(Problem("not_found", "There is nothing at this address. /docs lists every route."))
    if isinstance(error, HTTPException) and (error.code or 500) < 500:
        return problem_answer(Problem("invalid_request", str(error.description), errors={"request": [error.name]}))
    logger.error("A request to %s failed", request.endpoint, exc_info=error)
    return problem_answer(Problem("internal_error", "This is a fault in mucki. Please tell the server's operator."))
