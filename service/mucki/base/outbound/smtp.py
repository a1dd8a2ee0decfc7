"""Sends one plain-text mail through the operator's server."""

import smtplib
import ssl
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid, parseaddr
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

_TIMEOUT_SECONDS = 20
# A long link must not be folded into encoded words, in which no mail program would find it.
_POLICY = SMTP.clone(max_line_length=998)


class Mail(NamedTuple):
    to: str
    subject: str
    text: str
    unsubscribe_url: str


class Rejected(Exception):
    """The server will never take this mail."""


def send(server_url: str, sender: str, mail: Mail) -> None:
    server = urlsplit(server_url)
    assert server.hostname
    if server.scheme == "smtps":
        context = ssl.create_default_context()
        client: smtplib.SMTP = smtplib.SMTP_SSL(
            server.hostname, server.port or 465, timeout=_TIMEOUT_SECONDS, context=context
        )
    else:
        client = smtplib.SMTP(server.hostname, server.port or 25, timeout=_TIMEOUT_SECONDS)
    with client:
        if server.username:
            if server.scheme == "smtp":  # A password never travels in the clear.
                client.starttls(context=ssl.create_default_context())
            client.login(unquote(server.username), unquote(server.password or ""))
        try:
            client.send_message(_message(sender, mail))
        except smtplib.SMTPRecipientsRefused as refusal:
            code = next(iter(refusal.recipients.values()))[0]
            # Raised anew, as the original holds the address and would put it into the log.
            raise (Rejected if code >= 500 else OSError)(f"the recipient was refused with {code}") from None


def _message(sender: str, mail: Mail) -> EmailMessage:
    message = EmailMessage(_POLICY)
    message["From"], message["To"], message["Subject"] = sender, mail.to, mail.subject
    message["Date"] = formatdate(usegmt=True)
    message["Message-ID"] = make_msgid(domain=parseaddr(sender)[1].rpartition("@")[2])
    message["Auto-Submitted"] = "auto-generated"
    message["List-Unsubscribe"] = f"<{mail.unsubscribe_url}>"
    message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    text = f"{mail.text}\n\nNo more mail from this server: {mail.unsubscribe_url}\n"
    message.set_content(text, cte="7bit" if text.isascii() else "quoted-printable")
    return message
