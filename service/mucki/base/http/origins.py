"""The server's own address, for the links in a response."""

import re
from ipaddress import IPv6Address

from yarl import URL

from mucki.base.http.inputs import Environ
from mucki.base.settings import Settings

_HOST = re.compile(r"([A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(:[0-9]{1,5})?")


def own_origin(environ: Environ, settings: Settings) -> str:
    """Unless the operator has set it, it is what the request came to. A forged header misleads only its own sender."""
    if settings.public_url:
        return settings.public_url
    host = environ.get("HTTP_HOST", "")
    try:
        url = URL(f"//{host}")
        is_sound = _HOST.fullmatch(host) and url.explicit_port != 0 and ("[" not in host or IPv6Address(url.host))
    except ValueError:
        is_sound = False
    is_encrypted = environ.get("HTTP_X_FORWARDED_PROTO", "").lower().startswith("https")
    return f"{'https' if is_encrypted else 'http'}://{host if is_sound else f'localhost:{settings.port}'}"
