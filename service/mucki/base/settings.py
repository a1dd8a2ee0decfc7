"""The operator's settings. Each is a MUCKI_* variable, and some are also flags."""

import os
import re
import string
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from email.policy import SMTP
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import Any
from urllib.parse import quote

from platformdirs import user_data_path
from yarl import URL

from mucki.base.errors import OperatorError


def _default_database() -> str:
    return f"sqlite:///{user_data_path('mucki', appauthor=False) / 'mucki.db'}"


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    database_url: str = field(default_factory=_default_database, repr=False)
    listen_database_url: str | None = field(default=None, repr=False)
    processes: int = 1
    bot_processes: int = max(1, min(4, (os.cpu_count() or 1) - 1))
    run_worker: bool = True
    rate_limits: bool = True
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    signup_code: str | None = field(default=None, repr=False)
    founder_code: str | None = field(default=None, repr=False)
    lobby: bool = True
    max_streams: int = 15_000
    webhooks_allow_private: bool = False
    public_url: str | None = None
    smtp_url: str | None = field(default=None, repr=False)
    mail_from: str | None = None
    mail_delay_seconds: int = 600
    # No variable sets it: `mucki serve` makes it, for what its processes count together.
    shared_folder: str | None = None
    # Nor this one. It is off in `mucki worker` and the other commands that answer no requests.
    serves: bool = True

    @property
    def sender(self) -> str:
        host = (URL(self.public_url or "").raw_host or "").rstrip(".")
        with suppress(ValueError):  # In a mail address, an IP address stands in brackets.
            host = f"[IPv6:{host}]" if ip_address(host).version == 6 else f"[{host}]"
        return self.mail_from or f"mucki@{host}"


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 10 and low <= int(text) <= high):
            raise ValueError(f"a whole number from {low} to {high}, not {text!r}")
        return int(text)

    return read


def _switch(text: str) -> bool:
    if text.lower() not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        raise ValueError(f"on or off, not {text!r}")
    return text.lower() in ("on", "true", "yes", "1")


def _networks(text: str) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(part.strip(), strict=False) for part in text.split(","))
    except ValueError:
        raise ValueError(
            f"addresses or networks with commas between them, as in 127.0.0.1,10.0.0.0/8, not {text!r}"
        ) from None


def _code(text: str) -> str:
    if len(text) > 100 or not text.isprintable() or not any(map(str.isalnum, text)):
        raise ValueError("up to 100 characters, with letters or digits among them")
    return text


def _url(*schemes: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        with suppress(ValueError):
            url = URL(text)
            if url.scheme in schemes and url.raw_host and url.explicit_port != 0 and re.fullmatch("[!-~]+", text):
                return text.rstrip("/")
        raise ValueError(f"a URL that begins with {' or '.join(f'{scheme}://' for scheme in schemes)}")

    return read


def _smtp_url(text: str) -> str:
    """A password may have backslashes and characters beyond ASCII without percent-encoding."""
    url = _url("smtp", "smtps")(quote(text, safe=string.punctuation.replace("\\", ""), errors="surrogateescape"))
    parts = URL(url)
    if parts.query_string not in ("", "tls=required") or "@" in parts.fragment + parts.path:
        raise ValueError(
            "a URL with no option but ?tls=required, and with any / ? or # in its password percent-encoded"
        )
    return url


def bare_address(sender: str) -> str:
    """Without the name, or "" if there is none. In newer Pythons, `parseaddr` drops one at an IP address."""
    try:
        return str(SMTP.header_factory("From", sender).addresses[0].addr_spec)
    except Exception:  # The parser stumbles over broken addresses in many ways.
        return ""


def _sender(text: str) -> str:
    from mucki.base import email_addresses  # It takes 50 ms to import, and every command loads the settings.

    address = bare_address(text)  # The parser also completes a broken one, which is then not in the text.
    if not (email_addresses.is_valid(address, allow_ip_address=True) and address in text and text.isprintable()):
        raise ValueError(f"an e-mail address in ASCII, with or without a name, not {text!r}")
    return text


_READERS: dict[str, Callable[[str], Any]] = {
    "host": str,
    "port": _whole(1, 65535),
    "database_url": str,
    "listen_database_url": str,
    "processes": _whole(1, 64),
    "bot_processes": _whole(1, 64),
    "run_worker": _switch,
    "rate_limits": _switch,
    "trusted_proxies": _networks,
    "signup_code": _code,
    "founder_code": _code,
    "lobby": _switch,
    "max_streams": _whole(1, 1_000_000),
    "webhooks_allow_private": _switch,
    "public_url": _url("https", "http"),
    "smtp_url": _smtp_url,
    "mail_from": _sender,
    "mail_delay_seconds": _whole(0, 86_400),
}
VARIABLES = {f"MUCKI_{name.upper()}": name for name in _READERS}


def load_settings(**flags: str | None) -> Settings:
    """A flag wins over its variable, and an empty variable counts as not set."""
    values, faults = read_settings(**flags)
    if faults:
        raise OperatorError(next(iter(faults.values())))
    return Settings(**values)


def read_settings(**flags: str | None) -> tuple[dict[str, Any], dict[str, str]]:
    """By name, the values that can be used, and what is wrong with each of the others."""
    given = {name: (variable, os.environ[variable]) for variable, name in VARIABLES.items() if os.environ.get(variable)}
    given |= {name: (f"--{name}", text) for name, text in flags.items() if text is not None}
    values, faults = {}, {}
    for name, (source, text) in given.items():
        if text.strip():
            try:
                values[name] = _READERS[name](text.strip())
            except ValueError as error:
                faults[name] = f"{source} must be {error}."
    if "smtp_url" in values and "public_url" not in values:
        del values["smtp_url"]
        faults["smtp_url"] = "MUCKI_SMTP_URL needs MUCKI_PUBLIC_URL: the server's address, for the links in mails."
    return values, faults
