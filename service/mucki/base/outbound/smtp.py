"""Sends one mail through the operator's server."""

import re
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid
from html import escape
from typing import NamedTuple

import aiosmtplib
from yarl import URL

from mucki.base import loop
from mucki.base.errors import OperatorError
from mucki.base.settings import bare_address
from mucki.words import Translator, Words

_TIMEOUT_SECONDS = 20
_LONGEST_LINE = 76
# A long link in a header must not be folded into encoded words, in which no mail program would find it.
_HEADER_POLICY = SMTP.clone(max_line_length=998)
_ENHANCED_CODE = re.compile(r"[245]\.\d{1,3}\.\d{1,3}(?= |$)")
# RFC 3463's codes for a bad recipient: the mailbox, its domain, its form, moved, no mail for the domain, or its state.
_ABOUT_THE_RECIPIENT = re.compile(r"[45]\.(1\.(1|2|3|6|10)|2\.[12])")
# For a server that sends no such codes.
_NO_MAILBOX = re.compile(r"\b(user|mailbox|recipient|account|address|unknown)\b", re.IGNORECASE)
_ABOUT_US = re.compile("sender|relay|helo|auth|spf|polic|block|spam|denied", re.IGNORECASE)
# Named in a test, and sent nothing. It is outside any server's own domains, as players' addresses are.
_TEST_RECIPIENT = "mucki-doctor@example.org"


class Mail(NamedTuple):
    to: str
    subject: str
    text: str
    # None for a mail that the recipient has just asked for.
    unsubscribe_url: str | None
    language: str = "en"
    # A part of `text` that needs a font of fixed width. Many mail programs use another for plain text, so such a mail
    # also gets an HTML part.
    drawing: str | None = None


class NotSent(OperatorError):
    """It may work later. It never quotes the mail server, which would repeat the address."""


class Rejected(NotSent):
    """The server says that the recipient's address is wrong."""


class Deferred(NotSent):
    """The server asks to try again later, as one that greylists does."""


class _NoTls(NotSent):
    pass


def send(server_url: str, sender: str, mail: Mail | None) -> None:
    """STARTTLS is used wherever it works, and a password never travels without a checked certificate.

    Without a mail, it goes as far as naming a recipient, which tests the server.
    """
    server, envelope_sender = URL(server_url), bare_address(sender)
    is_implicit = server.scheme == "smtps"
    needs_tls = is_implicit or bool(server.user) or server.query_string == "tls=required"
    context = loop.in_thread(ssl.create_default_context)
    if not needs_tls:  # Whoever could forge the certificate could as well hide the offer, so a check would not help.
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE

    def attempt(*, starttls: bool) -> None:
        client = aiosmtplib.SMTP(
            hostname=server.raw_host,
            port=server.explicit_port or (465 if is_implicit else 25),
            local_hostname=envelope_sender.rpartition("@")[2],
            use_tls=is_implicit,
            start_tls=False,
            tls_context=context,
            timeout=_TIMEOUT_SECONDS,
        )
        loop.wait(_converse(client, server, starttls, sender, mail))

    try:
        attempt(starttls=not is_implicit)
    except _NoTls as error:
        if needs_tls:
            raise NotSent(*error.args) from None
        attempt(starttls=False)


async def _converse(client: aiosmtplib.SMTP, server: URL, starttls: bool, sender: str, mail: Mail | None) -> None:
    with closing(client):
        with _step("the connection"):
            await client.connect()
        if starttls:
            with _step("STARTTLS", otherwise=_NoTls):
                await client.starttls()
        if server.user:
            with _step("the login"):
                await client.login(server.user, server.password or "")
        with _step("the sender"):
            await client.mail(bare_address(sender))
        # Postfix, among others, waits until now to refuse the sender, or to refuse to relay.
        with _step("the sender or the route", about_this_mail=True):
            try:
                await client.rcpt(mail.to if mail else _TEST_RECIPIENT)
            except aiosmtplib.SMTPResponseException as refusal:
                if mail or not _is_about_the_recipient(refusal):
                    raise
        if mail:
            with _step("the mail", about_this_mail=True):
                await client.data(_message(sender, mail).as_bytes())
        with suppress(aiosmtplib.SMTPException, OSError):  # The mail has been accepted, whatever comes of this.
            await client.quit()


@contextmanager
def _step(name: str, *, about_this_mail: bool = False, otherwise: type[NotSent] = NotSent) -> Iterator[None]:
    """A refusal of anything but the recipient is the operator's to mend, and the mail waits for that."""
    try:
        yield
    except aiosmtplib.SMTPResponseException as refusal:
        is_recipient = about_this_mail and _is_about_the_recipient(refusal)
        codes = " ".join([str(refusal.code), *_ENHANCED_CODE.findall(refusal.message[:12])])
        kind = otherwise
        if about_this_mail and refusal.code < 500:
            kind = Deferred
        elif is_recipient:
            kind = Rejected
        raise kind(f"the mail server refused {'the recipient' if is_recipient else name} with {codes}") from None
    except (aiosmtplib.SMTPException, OSError) as error:
        raise otherwise(f"{name} failed: {type(error).__name__ if about_this_mail else error}") from None


def _is_about_the_recipient(refusal: aiosmtplib.SMTPResponseException) -> bool:
    if enhanced := _ENHANCED_CODE.match(refusal.message):
        return bool(_ABOUT_THE_RECIPIENT.fullmatch(enhanced[0]))
    is_reply_to_rcpt = isinstance(refusal, aiosmtplib.SMTPRecipientRefused)
    words = re.sub(r"\S+@\S+", "", refusal.message)
    return (
        is_reply_to_rcpt
        and refusal.code in (550, 551, 553)
        and bool(_NO_MAILBOX.search(words))
        and not _ABOUT_US.search(words)
    )


def _message(sender: str, mail: Mail) -> EmailMessage:
    message = EmailMessage(SMTP.clone(max_line_length=_LONGEST_LINE, cte_type="7bit"))
    way_out = Translator(mail.language).translate(Words("No more notices from this server:"))
    text = f"{mail.text}\n\n{way_out}\n{mail.unsubscribe_url}\n" if mail.unsubscribe_url else f"{mail.text}\n"
    message.set_content(text)
    if mail.drawing:
        message.add_alternative(_as_html(text, mail.drawing, mail.language), subtype="html")
    message["From"], message["To"], message["Subject"] = sender, mail.to, mail.subject
    message["Date"] = formatdate(usegmt=True)
    message["Message-ID"] = make_msgid(domain=bare_address(sender).rpartition("@")[2])
    message["Content-Language"] = mail.language
    message["Auto-Submitted"] = "auto-generated"
    if mail.unsubscribe_url:
        message["List-Unsubscribe"] = f"<{mail.unsubscribe_url}>"
        message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    message.policy = _HEADER_POLICY
    return message


def _as_html(text: str, drawing: str, language: str) -> str:
    """The same text. Only a line that is nothing but a URL becomes a link, so a player's name never does."""

    def line_of(line: str) -> str:
        return f'<a href="{escape(line)}">{escape(line)}</a>' if re.fullmatch(r"https?://\S+", line) else escape(line)

    def paragraph(lines: str) -> str:
        if lines == drawing:
            return f"<pre>{escape(lines)}</pre>"
        return "<p>" + "<br>\n".join(map(line_of, lines.splitlines())) + "</p>"

    return f'<!doctype html>\n<html lang="{language}">\n' + "\n".join(map(paragraph, text.split("\n\n")))
