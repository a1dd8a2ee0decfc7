"""A request as a view sees it, and who may make it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mucki.base.context import Context
from mucki.base.http.inputs import Environ, Key, is_storable
from mucki.base.http.languages import TIME_ZONE, translator_for
from mucki.base.http.limits import Rate, RateLimits
from mucki.base.http.problems import (
    INSUFFICIENT_SCOPE,
    NOT_FOR_PUPILS,
    NOT_FOUND,
    SUSPENDED,
    UNAUTHENTICATED,
    Problem,
    ProblemType,
    challenge,
)
from mucki.jsontext import Json
from mucki.words import Translator, Words

# Each may do all that those before it may.
SCOPES = ("read", "play", "account")


class Caller(NamedTuple):
    """Who is behind a token: the account's id and name, the token's id and scope, and more of the account."""

    id: str
    name: str
    token_id: str
    scope: str
    time_zone: str
    is_bot: bool = False
    # The id of the club that looks after it.
    pupil_of: str | None = None
    is_suspended: bool = False

    def may(self, scope: str) -> bool:
        return SCOPES.index(self.scope) >= SCOPES.index(scope)

    def check_scope(self, scope: str) -> None:
        if not self.may(scope):
            detail = Words("This token has the scope {has}. Use one with the scope {needs}.").format(
                has=self.scope, needs=scope
            )
            raise INSUFFICIENT_SCOPE(detail, headers=challenge(error="insufficient_scope", scope=scope))

    def check_no_pupil(self) -> None:
        if self.pupil_of:
            raise NOT_FOR_PUPILS(Words("Your club looks after this account. Ask one of its leaders."))


def check_storable(part_of_path: str) -> None:
    if not is_storable(part_of_path):
        raise NOT_FOUND(Words("The address holds a NUL character (%00), which no id or code has. Copy it again."))


def suspended() -> Problem:
    return SUSPENDED(Words("The server's operator has suspended this account. Ask them about it."))


def invalid_token() -> Problem:
    detail = Words("That token is unknown or revoked. Sign in again, by POST /v1/sessions or by OAuth.")
    return UNAUTHENTICATED(detail, headers=challenge(error="invalid_token"))


Authenticate = Callable[[Context, str], Caller | None]


class Access(NamedTuple):
    """Loads the thing that a path names, and checks that the caller may use it. The view gets the thing, not its id."""

    # Gives the thing, or raises. Where `call.ctx.db.writing`, it takes the lock under which the thing is changed.
    admit: Callable[["Call", str], Any]
    errors: Sequence[ProblemType] = (NOT_FOUND,)
    # Of the path parameter, for the OpenAPI document.
    description: str = "Its id."
    # A query parameter that may stand in place of a token, and its description. `admit` finds it in the credentials.
    code_parameter: tuple[str, str] | None = None
    # Whether `admit` looks for a code in the body.
    reads_body: bool = False
    # Given the id in the path and the token, it loads the thing and the caller in one statement. If it returns None,
    # the token is looked up as usual. Otherwise `admit` finds the thing in `call.loaded`.
    load_with_caller: Callable[[Context, str, str], tuple[Any, Caller] | None] | None = None


class Credentials(NamedTuple):
    """The request's token or code, together with what its operation requires."""

    authenticate: Authenticate
    token: str | None
    scope: str | None
    access: Access | None
    path_value: str
    code: str | None = None


@dataclass(slots=True)
class Call:
    # For an operation that writes, the context of its transaction.
    ctx: Context
    credentials: Credentials
    environ: Environ
    query: Json = field(default_factory=dict)
    body: Json = field(default_factory=dict)
    raw_body: Any = None
    key: Key | None = None
    # What is wrong with the request's shape. It is raised once the token and the access have been checked.
    malformed: Problem | None = None
    # None without a token.
    viewer: Caller | None = None
    # The response to this GET, or its address, holds a code, so no browser may keep it. No write's response is kept.
    holds_code: bool = False
    # For a view that counts more than one thing, or only some requests.
    limits: RateLimits | None = None
    # See `Access.load_with_caller`.
    loaded: Any = None
    # The hub's clock before the request's first query. A wait that follows misses no change since.
    since: int = 0
    # The account whose code stands in place of a token.
    granted_by: str | None = None

    @property
    def caller(self) -> Caller:
        """In an operation that needs a token."""
        assert self.viewer is not None
        return self.viewer

    @property
    def viewer_id(self) -> str | None:
        return self.viewer.id if self.viewer else None

    @property
    def translator(self) -> Translator:
        """For all that the response says in words."""
        return translator_for(self.environ)

    def count(self, rate: Rate, things: int = 1) -> None:
        """The count is taken back if the request fails, or is a replay."""
        assert self.limits is not None
        self.limits.count(rate, self.viewer_id, self.environ, things)

    def count_attempt(self, rate: Rate) -> None:
        """Unlike `count`, this is never taken back. Call it outside a write."""
        assert self.limits is not None
        self.limits.count_attempt(rate, self.caller.id)

    def includes(self, part: str) -> bool:
        return part in self.query.get("include", ())

    def check_token(self) -> None:
        authenticate, token, scope, access, path_value, _ = self.credentials
        if token is None:
            return
        both = None
        if access and access.load_with_caller and is_storable(path_value):
            both = access.load_with_caller(self.ctx, path_value, token)
        self.loaded, viewer = both or (None, authenticate(self.ctx, token))
        self.viewer = viewer
        if viewer is None:
            raise invalid_token()
        if viewer.is_suspended:
            raise suspended()
        self.environ[TIME_ZONE] = viewer.time_zone
        if scope:
            viewer.check_scope(scope)

    def check_access(self) -> Any:
        """Gives the thing that the path names, if it names one."""
        access, value = self.credentials.access, self.credentials.path_value
        check_storable(value)
        return access.admit(self, value) if access else None
