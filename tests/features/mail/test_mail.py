import pytest

from mucki.match.times import HOUR
from tests.support.playing import table
from tests.support.receivers import Mailbox, confirm_address
from tests.support.servers import eventually

START = {"type": "choose_start", "at": "c1"}


@pytest.fixture
def settings(mailbox):
    return mailbox.settings


def test_no_mail_for_a_turn_that_was_played_an_address_not_confirmed_or_after_one_click(let_pass, mailbox, nobody, ada):
    bo = nobody.sign_up("Zoë <b>Bcc: x@example.org")
    confirm_address(bo, "bo@example.org", mailbox, let_pass)
    ada.call("PUT", "/v1/me/email", {"email": "ada@example.org"})
    bo.act(table([ada, bo]), START)
    let_pass(HOUR)
    assert [mail["Subject"][:7] for mail in mailbox.take()] == ["Confirm"]

    table([ada, bo])
    let_pass(HOUR)
    (mail,) = mailbox.take()
    assert "Zoë <b>Bcc: x@example.org" in mail.get_content()
    assert (mail.get_content_type(), mail["List-Unsubscribe-Post"]) == ("text/plain", "List-Unsubscribe=One-Click")
    link = mail["List-Unsubscribe"].strip("<>").removeprefix("https://moles.example.org")
    assert nobody.request("POST", link, data={"List-Unsubscribe": "One-Click"}).status_code == 200
    table([ada, bo])
    let_pass(HOUR)
    assert (mailbox.take(), bo.get("/v1/me")["email"]) == ([], None)
    for address in ("bo", "a@b\nBcc: c@d", "a@b, c@d", "=?utf-8?q?a?=@b"):
        assert list(bo.refused("PUT", "/v1/me/email", {"email": address})["errors"]) == ["email"]


def test_a_real_server_mails_once_its_mail_server_is_back(serve):
    late = Mailbox()
    server = serve(**late.settings)
    server.sign_up().call("PUT", "/v1/me/email", {"email": "ada@example.org"})
    eventually(lambda: "will be tried again" in server.log)
    with late:
        (mail,) = eventually(late.take)
    assert (mail["To"], mail["From"]) == ("ada@example.org", "mucki@moles.example.org")
    assert "ada@example.org" not in server.log
