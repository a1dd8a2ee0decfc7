"""Any origin may call, as there are no cookies: a page can do nothing without a token that it was given."""

from mucki.base.http.inputs import Environ

EVERY_RESPONSE = [
    ("Access-Control-Allow-Origin", "*"),
    (
        "Access-Control-Expose-Headers",
        "Date, ETag, Location, Retry-After, Idempotent-Replayed, X-Request-Id, Allow, WWW-Authenticate",
    ),
    ("X-Content-Type-Options", "nosniff"),
]
PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    # The * does not cover Authorization, and older browsers do not know it.
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, *"),
    ("Access-Control-Max-Age", "86400"),
]


def is_preflight(environ: Environ) -> bool:
    """One for an unknown address is answered too, so that the browser goes on and gets to read the 404."""
    return environ["REQUEST_METHOD"] == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ
