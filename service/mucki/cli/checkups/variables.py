import os
from collections.abc import Iterator
from difflib import get_close_matches

from yarl import URL

from mucki.base.errors import OperatorError
from mucki.base.settings import VARIABLES, Settings
from mucki.cli.checkups.findings import BROKEN, OK, WARNING, Finding
from mucki.cli.server import listen

THIS_MACHINE = ("127.0.0.1", "localhost", "::1")
# Those of the clients and of the tests.
_NOT_THE_SERVERS = ("MUCKI_TOKEN", "MUCKI_TEST_")


def check(settings: Settings, faults: dict[str, str]) -> Iterator[Finding]:
    findings = [Finding(BROKEN, fault, "The server does not start until that is changed.") for fault in faults.values()]
    findings += [*_unknown(), *_of_the_host(settings.host), *_risks(settings)]
    yield from findings or [
        Finding(OK, f"They can be used. It is set to listen on {settings.host}, port {settings.port}.")
    ]


def _unknown() -> Iterator[Finding]:
    for name in sorted(os.environ):
        if name.upper().startswith("MUCKI_") and name not in VARIABLES and not name.startswith(_NOT_THE_SERVERS):
            close = get_close_matches(name.upper(), VARIABLES, 1, 0.75)
            advice = f"Did you mean {close[0]}?" if close else "Remove it, or look its name up in docs/operating.md."
            yield Finding(WARNING, f"{name} is no setting, and has no effect.", advice)


def _of_the_host(host: str) -> Iterator[Finding]:
    """Its port is left alone, as the server may be running."""
    try:
        listen(host, 0).close()
    except OperatorError:
        advice = "Set MUCKI_HOST to an address of this machine, such as 127.0.0.1."
        yield Finding(BROKEN, f"The server cannot listen on {host!r}.", advice)


def _risks(settings: Settings) -> Iterator[Finding]:
    public = URL(settings.public_url or "")
    if public.scheme == "https" and not settings.trusted_proxies:
        text = "No proxy is trusted, so all players share the proxy's address in the rate limits."
        yield Finding(WARNING, text, "Set MUCKI_TRUSTED_PROXIES to the proxy's address, such as 127.0.0.1.")
    if any(network.prefixlen == 0 for network in settings.trusted_proxies):
        text = "Everybody counts as a proxy, so anybody can get round the rate limits."
        yield Finding(WARNING, text, "Name only your proxy in MUCKI_TRUSTED_PROXIES.")
    if public.scheme != "https" and not {settings.host, public.raw_host} <= {*THIS_MACHINE, None}:
        text = "Other machines reach the server without TLS, so tokens travel in the open."
        yield Finding(WARNING, text, "Beyond a home network, put a proxy with TLS in front: see docs/deploying.md.")
    if not settings.rate_limits:
        yield Finding(WARNING, "The rate limits are off, so codes can be guessed.", "Unset MUCKI_RATE_LIMITS.")
    if settings.webhooks_allow_private:
        text = "Players' webhooks can reach your private network."
        yield Finding(WARNING, text, "Unset MUCKI_WEBHOOKS_ALLOW_PRIVATE, unless you trust every player.")
