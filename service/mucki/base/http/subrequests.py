"""Answers a GET from inside another request, with that request's token, address and language."""

import io
from urllib.parse import unquote

from flask import Response, current_app

from mucki.base.http.call import Call
from mucki.base.http.languages import LANGUAGE
from mucki.base.http.operation import DEPENDENCIES, WATCHER
from mucki.base.live.dependencies import Dependencies

_OF_THE_BODY = ("CONTENT_LENGTH", "CONTENT_TYPE", "HTTP_TRANSFER_ENCODING")


def get_if_changed(call: Call, url: str, etag: str | None) -> tuple[Response, Dependencies | None]:
    """Runs the endpoint with all its checks. It must be `watchable`. An error has no dependencies."""
    path, _, query = url.partition("?")
    inherited = {
        name: value for name, value in call.environ.items() if not (name in _OF_THE_BODY or name.startswith("mucki."))
    }
    environ = {
        **inherited,
        "REQUEST_METHOD": "GET",
        "PATH_INFO": unquote(path, "latin-1"),
        "QUERY_STRING": query,
        "HTTP_IF_NONE_MATCH": etag or "",
        "wsgi.input": io.BytesIO(),
        LANGUAGE: call.translator.language,
        WATCHER: call,
    }
    with current_app.request_context(environ):
        return current_app.full_dispatch_request(), environ.get(DEPENDENCIES)
