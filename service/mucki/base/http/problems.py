"""The errors that the service answers with. Their codes are part of the API. A feature declares its own likewise."""

from typing import Any, NamedTuple

from mucki.jsontext import Json
from mucki.match.times import DAY
from mucki.words import Translator, Words, joined


class ProblemType(NamedTuple):
    """Call it to get a problem to raise."""

    status: int
    code: str
    title: Words

    def __call__(
        self, detail: Words, *, retry_after: int | None = None, headers: dict[str, str] | None = None, **extra: Any
    ) -> "Problem":
        return Problem(
            self, detail, (headers or {}) | ({"Retry-After": str(retry_after)} if retry_after else {}), extra
        )


class Problem(Exception):
    """A refusal. `detail` says what to do about it, and `extra` becomes further members of the response."""

    def __init__(self, kind: ProblemType, detail: Words, headers: dict[str, str], extra: Json) -> None:
        super().__init__(detail)
        self.kind = kind
        self.detail = detail
        self.headers = headers
        self.extra = extra

    def to_json(self, translator: Translator) -> Json:
        status, code, title = self.kind
        head = {"type": f"urn:mucki:problem:{code}", "title": translator.translate(title), "status": status}
        problem = {**head, "detail": translator.translate(self.detail), "code": code, **self.extra}
        if errors := self.extra.get("errors"):
            problem["errors"] = {field: [*map(translator.translate, messages)] for field, messages in errors.items()}
        return problem


MALFORMED_JSON = ProblemType(400, "malformed_json", Words("The body is not JSON"))
UNAUTHENTICATED = ProblemType(401, "unauthenticated", Words("No valid token or code"))
INSUFFICIENT_SCOPE = ProblemType(403, "insufficient_scope", Words("The token may not do this"))
SUSPENDED = ProblemType(403, "suspended", Words("The account is suspended"))
NOT_FOR_PUPILS = ProblemType(403, "not_for_pupils", Words("A pupil may not do this"))
NOT_FOUND = ProblemType(404, "not_found", Words("Not found"))
METHOD_NOT_ALLOWED = ProblemType(405, "method_not_allowed", Words("Method not allowed"))
REQUEST_TIMEOUT = ProblemType(408, "request_timeout", Words("The body did not arrive in time"))
LIMIT_REACHED = ProblemType(409, "limit_reached", Words("The account has as many of these as it may"))
TOO_LARGE = ProblemType(413, "too_large", Words("The body is too large"))
RANGE_NOT_SATISFIABLE = ProblemType(416, "range_not_satisfiable", Words("The file has no such range"))
INVALID_REQUEST = ProblemType(422, "invalid_request", Words("The request has a wrong shape or value"))
IDEMPOTENCY_KEY_REUSED = ProblemType(422, "idempotency_key_reused", Words("The key was used for another request"))
RATE_LIMITED = ProblemType(429, "rate_limited", Words("Too many requests"))
INTERNAL_ERROR = ProblemType(500, "internal_error", Words("The server has a fault"))
UNAVAILABLE = ProblemType(503, "unavailable", Words("The service is unavailable"))


def challenge(**parameters: str) -> dict[str, str]:
    """The header that RFC 6750 asks of a response which refuses a token, or the lack of one."""
    named = (f'{name}="{value}"' for name, value in {"realm": "mucki", **parameters}.items())
    return {"WWW-Authenticate": f"Bearer {', '.join(named)}"}


def check_time_ahead(field: str, time: int | None, now: int, longest: int) -> None:
    """For a field of the request that must lie in the future, if it is given."""
    if time is not None and not now < time <= now + longest:
        advice = Words("Must be in the future, and at most {days} days from now.").format(days=longest // DAY)
        raise invalid({field: [advice]})


def invalid(errors: dict[str, list[Words]], **extra: Any) -> Problem:
    each = Words("{field}: {fault}")
    shown = joined(" ", [each.format(field=field, fault=faults[0]) for field, faults in list(errors.items())[:3]])
    detail = Words("Correct the request and send it again. {faults}").format(faults=shown)
    return INVALID_REQUEST(detail, errors=errors, **extra)
