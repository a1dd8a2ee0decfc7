import ssl
from traceback import format_exception
from urllib.parse import quote

import pytest
from aiosmtpd.smtp import AuthResult

from mucki.base import loop
from mucki.base.errors import OperatorError
from mucki.base.outbound import smtp
from mucki.base.settings import Settings, load_settings
from tests.support.receivers import Mailbox

LINK = "https://a-long-name-for-the-moles.school.example.org/v1/email/7hq2m5x9c4kd8w1rb6tz/unsubscribe"
MAIL = smtp.Mail("ada@example.org", "Your turn", "Dig!", LINK)
PASSWORD = "Maulwürfe/ß@森"
SIGNED_IN = f"m%C3%BCcki:{quote(PASSWORD, safe='')}@"

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:aiosmtpd")


def send(mailbox, url="smtp://{}", mail=MAIL, sender="mucki@example.org"):
    loop.call(smtp.send, url.format(f"127.0.0.1:{mailbox.port}"), sender, mail)
    return mailbox.take()


def noting(logins):
    def authenticate(server, session, envelope, mechanism, given):
        logins.append((given.login.decode(), given.password.decode()))
        return AuthResult(success=logins[-1] == ("mücki", PASSWORD), handled=False)

    return authenticate


@pytest.mark.parametrize("trusted", [True, False])
def test_starttls_is_used_without_a_login_too(authority, trusted):
    with Mailbox(tls_context=authority.server_context(trusted=trusted)) as mailbox:
        assert [mail.was_encrypted for mail in send(mailbox)] == [True]


def test_a_relay_whose_starttls_is_broken_still_gets_what_needs_none():
    with Mailbox(tls_context=ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)) as without_a_certificate:
        assert [mail.was_encrypted for mail in send(without_a_certificate)] == [False]


@pytest.mark.parametrize("without", ["PLAIN", "LOGIN"])
@pytest.mark.parametrize(("scheme", "option"), [("smtp", "tls_context"), ("smtps", "ssl_context")])
def test_a_login_beyond_ascii_goes_over_either_kind_of_tls(authority, scheme, option, without):
    logins = []
    options = {option: authority.server_context(), "auth_require_tls": False, "auth_exclude_mechanism": [without]}
    with Mailbox(authenticator=noting(logins), **options) as mailbox:
        assert [mail.was_encrypted for mail in send(mailbox, f"{scheme}://{SIGNED_IN}{{}}")] == [True]
        assert logins == [("mücki", PASSWORD)]
        with pytest.raises(smtp.NotSent, match="refused the login with 535") as refusal:
            send(mailbox, f"{scheme}://mucki:wrong@{{}}")
    assert refusal.type is smtp.NotSent


@pytest.mark.parametrize("certificate", [{"trusted": False}, {"name": "elsewhere.example.org"}], ids=str)
@pytest.mark.parametrize(
    ("url", "option"),
    [
        (f"smtp://{SIGNED_IN}{{}}", "tls_context"),
        ("smtp://{}?tls=required", "tls_context"),
        ("smtps://{}", "ssl_context"),
    ],
    ids=["login", "required", "smtps"],
)
def test_a_wrong_certificate_gets_neither_the_password_nor_the_mail(authority, url, option, certificate):
    logins = []
    with Mailbox(authenticator=noting(logins), **{option: authority.server_context(**certificate)}) as mailbox:
        with pytest.raises(smtp.NotSent, match="certificate verify failed"):
            send(mailbox, url)
        assert (logins, mailbox.mails) == ([], [])


@pytest.mark.parametrize("url", [f"smtp://{SIGNED_IN}{{}}", "smtp://{}?tls=required"], ids=["login", "required"])
def test_nor_does_a_server_without_tls(url):
    logins = []
    with Mailbox(authenticator=noting(logins), auth_require_tls=False) as mailbox:
        with pytest.raises(smtp.NotSent, match="STARTTLS"):
            send(mailbox, url)
        assert (logins, mailbox.mails) == ([], [])


@pytest.mark.parametrize(
    ("command", "code", "kind"),
    [
        ("RCPT", "550 5.1.1", smtp.Rejected),
        ("RCPT", "556 5.1.10", smtp.Rejected),
        ("RCPT", "550", smtp.NotSent),
        ("DATA", "554 5.2.0", smtp.NotSent),
        ("DATA", "552 5.2.2", smtp.Rejected),
        ("DATA", "554 5.7.1", smtp.NotSent),
        ("DATA", "550", smtp.NotSent),
        ("RCPT", "553 5.7.1", smtp.NotSent),
        ("RCPT", "550 5.1.0", smtp.NotSent),
        ("RCPT", "550 5.1.8", smtp.NotSent),
        ("RCPT", "450 4.2.0", smtp.Deferred),
        ("DATA", "451 4.3.0", smtp.Deferred),
        ("RCPT", "530 5.7.0", smtp.NotSent),
        ("MAIL", "553 5.7.1", smtp.NotSent),
    ],
)
def test_only_a_5xx_about_the_recipient_is_final_and_no_error_has_the_address(mailbox, command, code, kind):
    mailbox.refusals[command] = f"{code} <{MAIL.to}> is not welcome"
    with pytest.raises(smtp.NotSent, match=f"with {code}$") as refusal:
        send(mailbox)
    assert refusal.type is kind
    assert MAIL.to not in "".join(format_exception(refusal.value))


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        ("550 No such user here", smtp.Rejected),
        ("550 <spammer@example.org>: mailbox unavailable", smtp.Rejected),
        ("550 Unrouteable address", smtp.Rejected),
        ("553 That domain is not in my list of allowed rcpthosts (#5.7.1)", smtp.NotSent),
        ("550 Administrative prohibition for <user@example.org>", smtp.NotSent),
        ("550 Sender address rejected", smtp.NotSent),
    ],
)
def test_without_an_enhanced_code_the_recipient_is_blamed_only_if_the_words_say_so(mailbox, reply, kind):
    mailbox.refusals["RCPT"] = reply
    with pytest.raises(smtp.NotSent) as refusal:
        send(mailbox)
    assert refusal.type is kind


@pytest.mark.parametrize("text", ["Dig!", "Mole " * 40, "Zoë 森 " * 40, ".\n.Dig!"])
def test_no_line_of_the_body_passes_76_characters_and_the_link_stays_whole(mailbox, text):
    (mail,) = send(mailbox, mail=MAIL._replace(text=text))
    head, _, body = mail.envelope.content.decode("ascii").partition("\r\n\r\n")
    assert max(map(len, body.splitlines())) <= 76
    assert mail.get_content().splitlines() == [*text.splitlines(), "", "No more notices from this server:", LINK]
    assert f"List-Unsubscribe: <{LINK}>" in head.splitlines()


@pytest.mark.parametrize(
    ("settings", "address"),
    [
        ({"public_url": "http://192.0.2.7:8000"}, "mucki@[192.0.2.7]"),
        ({"public_url": "http://[2001:db8::7]"}, "mucki@[IPv6:2001:db8::7]"),
        ({"public_url": "https://moles.example.org."}, "mucki@moles.example.org"),
        ({"mail_from": "Maulwürfe <moles@example.org>"}, "moles@example.org"),
        ({"mail_from": "Moles <moles@[192.0.2.7]>"}, "moles@[192.0.2.7]"),
    ],
)
def test_the_sender_is_a_valid_address(mailbox, settings, address):
    (mail,) = send(mailbox, sender=Settings(**settings).sender)
    assert (mail.envelope.mail_from, mail["From"].addresses[0].addr_spec) == (address, address)
    assert mail["From"].defects == mail["Message-ID"].defects == ()


@pytest.mark.parametrize("sender", ["moles", "moles@", "Moles <", "moles@[192", "mölé@example.org", "a@b\nBcc: c@d"])
def test_a_sender_that_is_no_address_is_refused(monkeypatch, sender):
    monkeypatch.setenv("MUCKI_MAIL_FROM", sender)
    with pytest.raises(OperatorError, match="MUCKI_MAIL_FROM"):
        load_settings()


@pytest.mark.parametrize(
    "sender", ["mucki@localhost", "moles@school.local", "St. Zoë's <moles@example.org>", "Moles <moles@[192.0.2.7]>"]
)
def test_a_sender_may_have_a_name_and_a_private_domain(monkeypatch, sender):
    monkeypatch.setenv("MUCKI_MAIL_FROM", sender)
    assert load_settings().sender == sender


@pytest.mark.parametrize("password", ["back\\slash", "a+b=c&d;e", "p@ss:word", "Maulwürfe"])
def test_a_password_with_punctuation_reaches_the_mail_server_unchanged(monkeypatch, authority, password):
    monkeypatch.setenv("MUCKI_PUBLIC_URL", "https://moles.example.org")
    logins = []
    with Mailbox(authenticator=noting(logins), tls_context=authority.server_context()) as mailbox:
        monkeypatch.setenv("MUCKI_SMTP_URL", f"smtp://mucki:{password}@127.0.0.1:{mailbox.port}")
        with pytest.raises(smtp.NotSent, match="refused the login"):
            send(mailbox, load_settings().smtp_url)
    assert logins[0] == ("mucki", password)


def test_a_password_may_be_written_as_it_is_and_a_url_that_would_be_misread_is_refused(monkeypatch):
    monkeypatch.setenv("MUCKI_PUBLIC_URL", "https://moles.example.org")
    monkeypatch.setenv("MUCKI_SMTP_URL", "smtp://mucki:Maulwürfe%2F@mail.example.org")
    assert load_settings().smtp_url == "smtp://mucki:Maulw%C3%BCrfe%2F@mail.example.org"
    for url in ("smtp://mail.example.org?tls=requried", "smtp://mucki:12/hunter2@mail.example.org"):
        monkeypatch.setenv("MUCKI_SMTP_URL", url)
        with pytest.raises(OperatorError, match="percent-encoded"):
            load_settings()
