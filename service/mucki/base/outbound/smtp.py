"""Sends one plain-text mail through the operator's server."""

import re
import ssl
from contextlib import closing, suppress
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid, parseaddr
from typing import NamedTuple
from urllib.parse import SplitResult, unquote, urlsplit

import aiosmtplib

from mucki.base import loop

_TIMEOUT_SECONDS = 20
_LONGEST_LINE = 76
# A long link in a header must not be folded into encoded words, in which no mail program would find it.
_HEADER_POLICY = SMTP.clone(max_line_length=998)
_ENHANCED_CODE = re.compile(r"[245]\.\d{1,3}\.\d{1,3}(?= |$)")
_SIGN_IN_FIRST = 530


class Mail(NamedTuple):
    to: str
    subject: str
    text: str
    unsubscribe_url: str


class NotSent(Exception):
    """It may work later. Like its subclass, it never quotes the mail server, which would repeat the address."""


class Rejected(NotSent):
    """The server will never take this mail."""


def send(server_url: str, sender: str, mail: Mail) -> None:
    server, envelope_sender = urlsplit(server_url), parseaddr(sender)[1]
    client = _client(server, envelope_sender.rpartition("@")[2])
    loop.wait(_converse(client, server, envelope_sender, mail.to, _message(sender, mail).as_bytes()))


def _client(server: SplitResult, own_domain: str) -> aiosmtplib.SMTP:
    """STARTTLS is used wherever it is offered, and a password never travels without a checked certificate."""
    is_implicit = server.scheme == "smtps"
    needs_tls = is_implicit or bool(server.username) or server.query == "tls=required"
    context = loop.in_thread(ssl.create_default_context)
    if not needs_tls:  # Whoever could forge the certificate could as well hide the offer, so a check would not help.
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return aiosmtplib.SMTP(
        hostname=server.hostname,
        port=server.port or (465 if is_implicit else 25),
        local_hostname=own_domain,
        use_tls=is_implicit,
        start_tls=False if is_implicit else needs_tls or None,
        tls_context=context,
        timeout=_TIMEOUT_SECONDS,
    )


async def _converse(client: aiosmtplib.SMTP, server: SplitResult, sender: str, to: str, message: bytes) -> None:
    step = "the connection"
    with closing(client):
        try:
            await client.connect()
            if server.username:
                step = "the login"
                await client.login(unquote(server.username), unquote(server.password or ""))
            step = "the sender"
            await client.mail(sender)
            step = "the recipient"
            await client.rcpt(to)
            step = "the mail"
            await client.data(message)
        except aiosmtplib.SMTPResponseException as refusal:
            # A refusal of the login or the sender is the operator's to mend, and the mail waits for that.
            is_final = step in ("the recipient", "the mail") and refusal.code >= 500 and refusal.code != _SIGN_IN_FIRST
            codes = " ".join([str(refusal.code), *_ENHANCED_CODE.findall(refusal.message[:12])])
            raise (Rejected if is_final else NotSent)(f"the mail server refused {step} with {codes}") from None
        except (aiosmtplib.SMTPException, OSError) as error:
            cause = error if step in ("the connection", "the login") else type(error).__name__
            raise NotSent(f"{step} failed: {cause}") from None
        with suppress(aiosmtplib.SMTPException, OSError):  # The mail has been accepted, whatever comes of this.
            await client.quit()


def _message(sender: str, mail: Mail) -> EmailMessage:
    message = EmailMessage(SMTP.clone(max_line_length=_LONGEST_LINE))
    text = f"{mail.text}\n\nNo more mail from this server:\n{mail.unsubscribe_url}\n"
    is_plain = text.isascii() and max(map(len, text.splitlines())) <= _LONGEST_LINE
    message.set_content(text, cte="7bit" if is_plain else "quoted-printable")
    message["From"], message["To"], message["Subject"] = sender, mail.to, mail.subject
    message["Date"] = formatdate(usegmt=True)
    message["Message-ID"] = make_msgid(domain=parseaddr(sender)[1].rpartition("@")[2])
    message["Auto-Submitted"] = "auto-generated"
    message["List-Unsubscribe"] = f"<{mail.unsubscribe_url}>"
    message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    message.policy = _HEADER_POLICY
    return message
