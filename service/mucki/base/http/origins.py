"""The server's own address, for the links in a response."""

import re
from ipaddress import IPv6Address, ip_address

import ifaddr
from yarl import URL

from mucki.base.http.inputs import Environ
from mucki.base.settings import Settings

_HOST = re.compile(r"([A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(:[0-9]{1,5})?")


def own_origin(environ: Environ, settings: Settings) -> str:
    """Unless the operator has set it, it is what the request came to. A forged header misleads only its own sender."""
    if settings.public_url:
        return settings.public_url
    host = environ.get("HTTP_HOST", "")
    is_encrypted = environ.get("HTTP_X_FORWARDED_PROTO", "").lower().startswith("https")
    return f"{'https' if is_encrypted else 'http'}://{host if _is_sound(host) else f'localhost:{settings.port}'}"


def origin_in(url: str) -> str | None:
    """The scheme, host and port of a web address. None if it is none."""
    found = re.match(r"(?i)(https?://)([^/?#]*)", url)
    return found[0].lower() if found and _is_sound(found[2]) else None


def is_local(origin: str) -> bool:
    """Whether the address leads to the server only from the server's own computer."""
    return _is_local_host((URL(origin).host or "").rstrip("."))


def network_origins(settings: Settings) -> list[str]:
    """This computer's IPv4 addresses at which the server listens, without those that are local."""
    hosts = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str))
    heard = [host for host in hosts if settings.host in (host, "0.0.0.0", "::", "")]
    return [
        f"http://{host}:{settings.port}"
        for host in heard
        if not (_is_local_host(host) or ip_address(host).is_link_local)
    ]


def _is_local_host(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _is_sound(host: str) -> bool:
    """`host` may have a port."""
    try:
        url = URL(f"//{host}")
        return bool(_HOST.fullmatch(host) and url.explicit_port != 0 and ("[" not in host or IPv6Address(url.host)))
    except ValueError:
        return False
