"""Where a code may be sent, and what that place is called."""

import re
from contextlib import suppress
from typing import Literal, NamedTuple
from urllib.parse import urlencode

from yarl import URL

from mucki.base.outbound.addresses import is_loopback

# RFC 3986's characters without the fragment's. A browser and Python disagree on others, such as the backslash.
_URI = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:[A-Za-z0-9._~:/?\[\]@!$&'()*+,;=%-]+")
_AUTHORITY = re.compile(r"([a-z0-9_.-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")
# An app's own scheme is a domain name in reverse, as in org.example.moles (RFC 8252, section 8.4). Apple, Android and
# Microsoft use that form for parts of their systems too.
_APPS_OWN = re.compile(r"(?!(com\.)?(android|apple|microsoft)\.)[a-z]+(\.[a-z0-9-]+)+")


class Destination(NamedTuple):
    kind: Literal["site", "loopback", "app"]
    # For an app, its scheme.
    origin: str


def destination_of(uri: str) -> Destination | None:
    """None unless it is https, loopback, or an app's own scheme."""
    with suppress(ValueError):
        parts = URL(uri, encoded=True)
        scheme, authority = parts.scheme, parts.raw_authority.lower()
        # With an `iss` of its own, the address could pass our code off as another server's.
        if not _URI.fullmatch(uri) or "iss" in parts.query:
            return None
        if scheme not in ("http", "https"):
            has_lost_its_http = parts.raw_path[:1].isdigit()  # As in moles.example.org:9000/back.
            return Destination("app", f"{scheme}:") if _APPS_OWN.fullmatch(scheme) and not has_lost_its_http else None
        if _AUTHORITY.fullmatch(authority) and parts.port != 0:
            origin = f"{scheme}://{authority.removesuffix(':443' if scheme == 'https' else ':80')}"
            if is_loopback((parts.raw_host or "").lower()):
                return Destination("loopback", origin)
            return Destination("site", origin) if scheme == "https" else None
    return None


def with_answer(uri: str, **answer: str | None) -> str:
    """The app's own query stays as it wrote it."""
    return f"{uri}{'&' if '?' in uri else '?'}{urlencode({name: value for name, value in answer.items() if value})}"
