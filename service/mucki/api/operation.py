"""Declares an operation once, for both its checks and its OpenAPI description.

The checks run in the contract's order: token, access to the game, the request's shape. The use case does the rest.
"""

import inspect
import re
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

from flask import Response, current_app, request
from flask_smorest import Blueprint
from marshmallow import Schema

from mucki.api import inputs
from mucki.api.answers import JSON, json_answer, with_etag
from mucki.api.limits import RateLimits
from mucki.api.schemas.queries import NoQuery
from mucki.match import views
from mucki.match.model import Change, Game, Json
from mucki.problems import Problem
from mucki.store.tokens import Caller
from mucki.store.transaction import Tx
from mucki.usecases import access, sessions
from mucki.usecases.idempotency import Key
from mucki.usecases.services import Services

View = Callable[..., Json | Response | None]

_ID = re.compile("[0-9a-z]{1,40}")
_NO_QUERY = NoQuery()


@dataclass(slots=True)
class Call:
    """A request, as far as it has passed the checks."""

    services: Services
    environ: inputs.Environ
    token: str | None
    scope: str
    query: Json
    body: Json = field(default_factory=dict)
    raw_body: Any = None
    key: Key | None = None
    caller: Caller | None = None

    def identify(self, tx: Tx) -> Caller:
        self.caller = sessions.authenticate(tx, self.token or "", self.scope)
        self.environ["mucki.account"] = self.caller.id
        return self.caller

    @property
    def account(self) -> Caller:
        assert self.caller is not None
        return self.caller

    @property
    def viewer(self) -> str | None:
        return self.caller.id if self.caller else None

    @property
    def legal_actions(self) -> bool:
        return "legal_actions" in self.query.get("include", ())

    def show(self, game: Game) -> Json:
        return views.game_view(game, self.viewer, legal_actions=self.legal_actions)

    def page(self, items: list[Json], key: str = "id") -> Json:
        """Of a list that is short enough to be read whole."""
        limit = self.query["limit"]
        rest = sorted((item for item in items if item[key] > self.query["after"]), key=itemgetter(key))
        return {"items": rest[:limit], "next": rest[limit - 1][key] if len(rest) > limit else None}

    def answer(self, change: Change, shown: Json, status: int = 200) -> Response:
        response = json_answer(shown, status)
        if status == 201:
            response.headers["Location"] = f"/v1/games/{change.game.id}"
        if change.replayed:
            response.headers["Idempotent-Replayed"] = "true"
        return response


@dataclass(frozen=True)
class Operation:
    """Decorates a view. Its name becomes the operationId, and its docstring the summary and description."""

    blueprint: Blueprint
    method: str
    path: str
    answer: type[Schema] | None = None
    # None where no token is needed.
    scope: str | None = "read"
    # Without a scope, whether a token is read all the same. It is for every operation on a game.
    optional_token: bool = False
    # The view hands `Call.identify` to its use case, which checks the token before anything else.
    identifies_itself: bool = False
    # What the caller must be to the game in the path: a key of `access.LEVELS`.
    game_access: str | None = None
    query: Schema = _NO_QUERY
    body: inputs.Body | None = None
    status: int = 200
    content_type: str = JSON
    idempotent: bool = False
    # A key of `limits.RATES`, counted by account, or by address where there is no token.
    rate: str | None = None
    # Whether it takes a code, so that wrong ones must be counted.
    takes_code: bool = False
    # The error codes that do not follow from the fields above.
    errors: Sequence[str] = ()

    @property
    def reads_token(self) -> bool:
        return bool(self.scope or self.game_access or self.optional_token)

    def __call__(self, view: View) -> View:
        defaults = self.query.load({})

        def endpoint(**path: str) -> Response:
            # Text that is no id finds nothing, and never reaches the database.
            path = {name: text if name == "code" or _ID.fullmatch(text) else "-" for name, text in path.items()}
            call = self._check(path, defaults)
            if not (self.rate or self.takes_code):
                return self._respond(view(call, **path))
            limits: RateLimits = current_app.extensions["mucki.limits"]
            address = limits.address(request.environ)
            if self.rate:
                limits.count(self.rate, call.viewer or address)
            with limits.guessing(address) if self.takes_code else nullcontext():
                return self._respond(view(call, **path))

        endpoint.__name__ = view.__name__
        endpoint.__doc__ = inspect.cleandoc(view.__doc__ or "")
        endpoint.operation = self  # type: ignore[attr-defined]
        self.blueprint.route(self.path, methods=[self.method])(endpoint)
        return view

    def _check(self, path: dict[str, str], query_defaults: Json) -> Call:
        services: Services = current_app.extensions["mucki"]
        environ = request.environ
        token = inputs.read_token(environ) if self.reads_token else None
        if token is None and self.scope:
            raise Problem(
                "unauthenticated", "Send the header Authorization: Bearer TOKEN. POST /v1/accounts gives one."
            )
        call = Call(services, environ, token, self.scope or "read", query_defaults)
        if token and not self.identifies_itself:
            services.store.read(call.identify)
        try:
            if environ.get("QUERY_STRING"):
                call.query = inputs.read_query(environ, self.query)
            if self.body:
                call.raw_body = inputs.read_json(environ)
                call.body = inputs.load(self.body, call.raw_body)
            if self.idempotent:
                call.key = inputs.read_key(environ, [self.path, path, call.body])
        except Problem:
            # What the use case would have checked is checked here, only so that it is refused first.
            if self.identifies_itself:
                services.store.read(call.identify)
            if level := self.game_access:
                # An invite in a body that cannot be used is not looked at, so that no guess goes uncounted.
                if level == "joinable" and not (isinstance(call.raw_body, dict) and "invite" not in call.raw_body):
                    level = "existing"
                access.require(services, level, path["game_id"], call.viewer)
            raise
        return call

    def _respond(self, result: Json | Response | None) -> Response:
        if result is None:
            return Response(status=204)
        response = result if isinstance(result, Response) else json_answer(result, self.status)
        return with_etag(response) if self.method == "GET" and not response.is_streamed else response
