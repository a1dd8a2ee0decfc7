"""The mail server, and this server as players reach it."""

import ssl
from collections.abc import Iterator
from contextlib import suppress

import httpx
from yarl import URL

from mucki.base.db.failures import first_line
from mucki.base.outbound import smtp
from mucki.base.settings import Settings
from mucki.cli.checkups.findings import BROKEN, OK, UNSET, WARNING, Finding

_TIMEOUT_SECONDS = 15
# By words in the failure, the first that fit.
_MAIL_ADVICE = {
    "certificate": "Use the host name that its certificate has. SSL_CERT_FILE names a private authority.",
    "STARTTLS": "A password is sent only over TLS. Port 587 usually goes with smtp://, and 465 with smtps://.",
    "the login": "Check the user and the password in MUCKI_SMTP_URL. Percent-encode / ? # and % in them.",
    "the sender": "Set MUCKI_MAIL_FROM to an address that this server sends for, and log in if it asks for that.",
    "": "Check the host, the port, and smtp:// or smtps:// in MUCKI_SMTP_URL. Many hosters block port 25.",
}


def check_mail(settings: Settings) -> Iterator[Finding]:
    if not settings.smtp_url:
        yield Finding(UNSET, "No mail is sent. MUCKI_SMTP_URL would turn that on.")
        return
    host = URL(settings.smtp_url).raw_host
    try:
        smtp.send(settings.smtp_url, settings.sender, None)
    except smtp.Deferred as error:
        yield Finding(
            WARNING, f"At {host}, {error}.", "That code means 'not now'. Mails are retried. Check again later."
        )
    except smtp.NotSent as error:
        advice = next(advice for words, advice in _MAIL_ADVICE.items() if words in str(error))
        yield Finding(BROKEN, f"At {host}, {error}.", advice)
    else:
        advice = "Inboxes also want SPF and DKIM for its domain, which this cannot check: see docs/operating.md."
        yield Finding(OK, f"{host} accepts the sender {settings.sender}. No mail was sent.", advice)


def check_public_url(settings: Settings) -> Iterator[Finding]:
    if not (url := settings.public_url):
        yield Finding(UNSET, "Links use the address that each request came to. MUCKI_PUBLIC_URL would fix one.")
        return
    parts = URL(url, encoded=True)
    if parts.raw_path_qs != "/" or parts.fragment or "@" in parts.raw_authority:
        advice = "mucki needs a host name to itself. Keep only the scheme, the host and the port in MUCKI_PUBLIC_URL."
        yield Finding(BROKEN, "It has more than a host, so the web game and its links will not work.", advice)
        return
    try:
        with httpx.Client(timeout=_TIMEOUT_SECONDS, verify=ssl.create_default_context(), trust_env=False) as http:
            yield (finding := _of_the_answer(http.get(f"{url}/readyz"), url, settings))
            if finding.level == OK and parts.scheme == "https" and b"mucki_" in http.get(f"{url}/metrics").content:
                advice = "It names nobody, but tells how busy the server is. Have the proxy answer it with 404."
                yield Finding(WARNING, "Everybody can read /metrics.", advice)
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        advice = "Check that its name leads to this machine, that the server and its proxy run, and the firewall."
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            advice = "Get or renew the proxy's certificate for that name. SSL_CERT_FILE names a private authority."
        yield Finding(BROKEN, f"{url} cannot be reached: {first_line(error)}.", advice)


def _of_the_answer(answer: httpx.Response, url: str, settings: Settings) -> Finding:
    body = None
    with suppress(ValueError):
        body = answer.json()
    if answer.is_success and body == {"status": "ok"}:
        return Finding(OK, f"{url} answers, and is ready.")
    if answer.has_redirect_location:
        advice = "Set MUCKI_PUBLIC_URL to the address that answers by itself, as clients follow no redirect."
        return Finding(BROKEN, f"{url} points on to {answer.headers['Location'].removesuffix('/readyz')}.", advice)
    if isinstance(body, dict) and body.get("code") == "unavailable":
        return Finding(BROKEN, f"{url} answers, but cannot write to its database.", "The server's log says why.")
    if answer.status_code in (502, 503, 504):
        advice = f"Start the server, and check that the proxy passes requests to port {settings.port}."
        return Finding(BROKEN, f"The proxy at {url} cannot reach mucki (status {answer.status_code}).", advice)
    advice = "Check the name in MUCKI_PUBLIC_URL, and the proxy's configuration for it."
    return Finding(BROKEN, f"What answers at {url} is not mucki (status {answer.status_code}).", advice)
