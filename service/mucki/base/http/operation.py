"""Declares an operation once, for both its checks and its OpenAPI description.

The declaration is the one check. It runs in the contract's order: token, access, the request's shape. Where the
operation writes, the checks and the view share one transaction, so what was checked still holds when it is changed.

A small body is parsed first, which is cheap and keeps that work out of the transaction. A large one is not looked at
until the token and the access have passed a first check, outside the transaction.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from flask import Flask, Response, request
from marshmallow import Schema, fields

from mucki.base import loop
from mucki.base.context import Context
from mucki.base.http import inputs, waits
from mucki.base.http.call import Access, Authenticate, Call, Credentials, check_storable
from mucki.base.http.fields import NoQuery
from mucki.base.http.languages import LANGUAGE
from mucki.base.http.limits import Rate, RateLimits
from mucki.base.http.problems import UNAUTHENTICATED, Problem, ProblemType, invalid
from mucki.base.http.responses import JSON, REPLAYED, json_response, with_etag
from mucki.base.live.dependencies import Dependencies, account_subject
from mucki.jsontext import Json
from mucki.words import Words

Result = Json | Response | None
# A view that writes may return a function that makes its result. That runs after the commit, and so holds no lock.
View = Callable[..., Result | Callable[[], Result]]
V = TypeVar("V", bound=View)
# Keys of the WSGI environment. `WATCHER` holds the `Call` of the `POST /v1/watch` that makes this request, if one does.
# `DEPENDENCIES` holds what a watchable response was made from.
WATCHER, DEPENDENCIES = "mucki.watcher", "mucki.dependencies"
_CHANGE_QUERY = waits.ChangeQuery()


class Tag(NamedTuple):
    """A heading of the API's reference. Generated clients name a module after it."""

    name: str
    description: str


@dataclass(frozen=True)
class Routes:
    tag: Tag
    prefix: str = "/v1"
    views: list[tuple["Operation", View]] = field(default_factory=list)


@dataclass(frozen=True)
class Operation:
    """Decorates a view. Its name becomes the operationId, and its docstring the summary and description."""

    routes: Routes
    method: str
    path: str
    response: type[Schema] | None = None
    # None where no token is needed.
    scope: str | None = "read"
    # Without a scope, whether a token is read all the same.
    optional_token: bool = False
    for_pupils: bool = True
    # Required if the path has a parameter: it loads that thing for the view. A second parameter is passed as text.
    access: Access | None = None
    query: Schema = field(default_factory=NoQuery)
    body: inputs.Body | inputs.TextBody | None = None
    file: inputs.TableFile | None = None
    # Costly work on the parsed body, which it may change. It runs after the checks, and outside any write.
    prepare: Callable[[Call], None] | None = None
    status: int = 200
    content_type: str = JSON
    # Every method but GET runs in a write. Turn that off where the view only reads, or must first wait for something.
    in_a_write: bool = True
    idempotent: bool = False
    # Gives the body without what must not be recoverable from the stored hash of the request.
    redact: Callable[[Json], Json] = lambda body: body
    # The query parameters that must also match for a request to count as a repeat.
    keyed_query: Sequence[str] = ()
    # A rate limit for each account, or for each address where there is no token. Idempotent replays and rejected
    # requests do not count against it. Wrong codes do, to slow down guessing.
    rate: Rate | None = None
    # For an operation that takes a code: the problems which mean that the code was wrong.
    wrong_code: Sequence[ProblemType] = ()
    # The errors that the view raises. Those that follow from the fields above are documented anyway.
    errors: Sequence[ProblemType] = ()
    # By status, the schemas of errors in another standard's format, such as OAuth's.
    own_errors: dict[int, type[Schema]] = field(default_factory=dict)
    # Further headers of a successful response, each with its description.
    headers: dict[str, str] = field(default_factory=dict)
    # The successes besides `status`, each with its description. All but 204 have the same body, or the one given here.
    other_statuses: dict[int, str] = field(default_factory=dict)
    other_response: type[Schema] | None = None
    # Whether the body is sent piece by piece, and so has no ETag.
    streamed: bool = False
    # For a GET whose queries call `Db.depends_on` for all that it shows: a client may wait until the response changes.
    watchable: bool = False
    # For a stream, the field that describes its items.
    items: fields.Field[Any] | None = None

    def __post_init__(self) -> None:
        if "<" in self.full_path and self.access is None:
            raise TypeError(f"{self.method} {self.full_path}: declare `access` for the first parameter of a path")

    def __call__(self, view: V) -> V:
        self.routes.views.append((self, view))
        return view

    @property
    def full_path(self) -> str:
        return self.routes.prefix + self.path

    @property
    def reads_token(self) -> bool:
        return bool(self.scope or self.optional_token)

    @property
    def waits_for_change(self) -> bool:
        """Whether `?wait=` is a conditional long poll. A `wait` in the operation's own query has another meaning."""
        return self.watchable and "wait" not in self.query.fields


class Endpoint:
    """What Flask calls for an operation."""

    def __init__(
        self, operation: Operation, view: View, ctx: Context, authenticate: Authenticate, limits: RateLimits
    ) -> None:
        self.operation = operation
        self._view = view
        self._ctx = ctx
        self._authenticate = authenticate
        self._limits = limits
        # None where the query is required.
        self._default_query = None if operation.query.validate({}) else operation.query.load({})
        self._writes = operation.in_a_write and operation.method != "GET"

    def add_to(self, app: Flask) -> None:
        app.add_url_rule(self.operation.full_path, self._view.__name__, self._respond, methods=[self.operation.method])

    def _respond(self, **path: str) -> Response:
        operation, (call, query), parts = self.operation, self._identify(path), [*path.values()][1:]
        dependencies = Dependencies(call.since) if operation.watchable else None
        try:
            if operation.prepare or not inputs.has_small_body(call.environ):
                self._read_when_admitted(call, query, path)
            else:
                self._read(call, query, path)
            if self._writes and not call.malformed:
                result = self._ctx.write(lambda ctx: self._check_and_run(call, ctx, parts), _about(call))
            else:
                ctx = self._ctx.recording(dependencies) if dependencies else self._ctx
                result = self._check_and_run(call, ctx, parts)
        except Exception as error:
            if not (isinstance(error, Problem) and error.kind in operation.wrong_code):
                self._limits.take_back(call.environ)
            raise
        if not isinstance(result, Response) and callable(result):
            call.ctx = self._ctx
            result = result()
        if result is None:
            return Response(status=204)
        response = result if isinstance(result, Response) else json_response(result, operation.status)
        if operation.rate and REPLAYED in response.headers:
            self._limits.take_back(call.environ)
        if operation.method == "GET" and not operation.streamed:
            size, response = response.content_length, with_etag(response, may_be_kept=not call.holds_code)
            if dependencies:
                dependencies.size = size or 0
                self._wait_if_unchanged(call, response, dependencies)
        else:
            response.headers.add("Cache-Control", "no-store")
        if LANGUAGE in call.environ:
            response.headers["Content-Language"] = call.environ[LANGUAGE]
        return response

    def _wait_if_unchanged(self, call: Call, response: Response, dependencies: Dependencies) -> None:
        """Holds a 304 until something changes that the queries have read, or the caller's account or access does."""
        dependencies.subjects.update(waits.access_subjects(call), map(account_subject, filter(None, [call.viewer_id])))
        call.environ[DEPENDENCIES] = dependencies
        if response.status_code == 304 and self.operation.waits_for_change:
            waits.wait_for_any(call, dependencies)

    def _identify(self, path: dict[str, str]) -> tuple[Call, dict[str, str]]:
        """Reads the credentials, and gives the rest of the query with them."""
        operation, environ = self.operation, request.environ
        authenticate = self._authenticate
        if watcher := environ.get(WATCHER):
            if not operation.watchable:
                raise invalid({"path": [Words("This resource cannot be watched. /docs lists those that can.")]})
            authenticate = lambda *_: watcher.viewer  # noqa: E731 (It has just checked the same token.)
        query = inputs.query_values(environ) if environ.get("QUERY_STRING") else {}
        in_place_of_token = operation.access and operation.access.code_parameter
        code = query.pop(in_place_of_token[0], None) if in_place_of_token else None
        token = inputs.read_token(environ) if operation.reads_token and code is None else None
        if token is None and operation.scope:
            raise UNAUTHENTICATED(Words("Send the header Authorization: Bearer TOKEN. POST /v1/accounts gives one."))
        named = next(iter(path.values()), "")
        credentials = Credentials(authenticate, token, operation.scope, operation.access, named, code)
        call = Call(
            self._ctx, credentials, environ, self._default_query or {}, holds_code=code is not None, limits=self._limits
        )
        call.since = self._ctx.database.hub.clock
        return call, query

    def _read_when_admitted(self, call: Call, query: dict[str, str], path: dict[str, str]) -> None:
        """An access that `reads_body` can only be checked afterwards, as the body holds the code that grants it."""
        operation = self.operation
        self._check_token(call)
        if not (operation.access and operation.access.reads_body):
            with self._guessing(call):
                self._check_access(call, [*path.values()][1:])
        if operation.prepare and operation.rate:
            call.count(operation.rate)
        loop.wait(loop.pause_slow_work())  # However many large bodies arrive at once, other requests run between them.
        self._read(call, query, path)

    def _read(self, call: Call, query: dict[str, str], path: dict[str, str]) -> None:
        operation, environ = self.operation, call.environ
        try:
            wait = query.pop("wait", None) if operation.waits_for_change else None
            if query or self._default_query is None:
                call.query = inputs.read_query(query, operation.query)
            if wait is not None:
                call.query = call.query | inputs.load(_CHANGE_QUERY, {"wait": wait})
            if isinstance(operation.body, inputs.TextBody):
                call.body = {"text": inputs.read_text(environ)}
            elif operation.body:
                call.raw_body = inputs.read_json(environ, operation.file)
                call.body = inputs.load(operation.body, call.raw_body)
            if operation.prepare:
                operation.prepare(call)
            if operation.idempotent:
                asked = [operation.path, path, operation.redact(call.body), *map(call.query.get, operation.keyed_query)]
                call.key = inputs.read_key(environ, asked)
        except Problem as problem:
            call.malformed = problem

    def _check_and_run(self, call: Call, ctx: Context, parts: list[str]) -> Result | Callable[[], Result]:
        call.ctx = ctx
        self._check_token(call)
        with self._guessing(call):
            named = self._check_access(call, parts)
            if call.malformed:
                raise call.malformed
            if self.operation.rate:
                call.count(self.operation.rate)
            return self._view(call, *named, *parts)

    def _check_token(self, call: Call) -> None:
        try:
            call.check_token()
        finally:
            call.environ["mucki.account"] = call.viewer_id

    def _check_access(self, call: Call, parts: list[str]) -> list[Any]:
        """Gives the thing that the path names, if any."""
        named = [call.check_access()] if self.operation.access else []
        for part in parts:
            check_storable(part)
        if not self.operation.for_pupils:
            call.caller.check_no_pupil()
        return named

    def _guessing(self, call: Call) -> AbstractContextManager[None]:
        wrong_code = self.operation.wrong_code
        return self._limits.guessing(call.environ, wrong_code) if wrong_code else nullcontext()


def _about(call: Call) -> str:
    """What the path names, or else the caller's own account, for which the token stands."""
    return call.credentials.path_value or call.credentials.token or ""
