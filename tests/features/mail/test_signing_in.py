import re

import pytest
from sqlalchemy import Engine, event, update

from mucki.base.errors import OperatorError
from mucki.features.mail.tables import mail_addresses
from mucki.features.operating.service import find_account
from mucki.match.times import DAY, HOUR, MINUTE, SECOND
from tests.support.backstage import everything_stored
from tests.support.receivers import confirm_address, text_of, unsubscribe_path

ADDRESS = "ada@example.org"
on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])
pytestmark = pytest.mark.slow


@pytest.fixture
def settings(mailbox):
    return mailbox.settings


@pytest.fixture
def unsubscribe(ada, mailbox, let_pass):
    """Ada has confirmed her address."""
    return confirm_address(ada, ADDRESS, mailbox, let_pass)


@pytest.fixture
def codes_for(nobody, mailbox, let_pass):
    def ask(address=ADDRESS):
        assert nobody.request("POST", "/v1/sign-in-mails", {"email": address}).status_code == 202
        let_pass(SECOND)
        return [re.search(r"/#/signin\?mail_code=(\S+)", text_of(mail))[1] for mail in mailbox.take()]

    return ask


def status_of(nobody, code):
    return nobody.request("POST", "/v1/sessions", {"mail_code": code}).status_code


def test_a_code_signs_in_once_and_the_feed_says_so(ctx, nobody, ada, unsubscribe, codes_for):
    (earlier,), (code,) = codes_for(), codes_for(" Ada@Example.ORG")
    assert code not in str(everything_stored(ctx))
    session = nobody.post("/v1/sessions", {"mail_code": code.lower().replace("-", " ")})
    assert nobody.with_token(session["token"]).get("/v1/me") == ada.get("/v1/me")
    assert [status_of(nobody, each) for each in (code, earlier)] == [401, 401]
    assert ada.news()[-1] == ("signed_in_by_mail",)
    codes_for()
    ada.call("DELETE", "/v1/me")
    assert everything_stored(ctx)["mail_codes"] == []


@on_sqlite
def test_a_code_lasts_15_minutes_and_ends_with_the_address_or_the_recovery_code(
    nobody, ada, unsubscribe, codes_for, let_pass, mailbox
):
    for minutes, status in ((14, 201), (16, 401)):
        (code,) = codes_for()
        let_pass(minutes * MINUTE)
        assert status_of(nobody, code) == status
    (code,) = codes_for()
    assert (ada.post("/v1/me/recovery-code")["sign_in_email"], status_of(nobody, code)) == (ADDRESS, 401)
    (code,) = codes_for()
    for address in ("other@example.org", ADDRESS):
        confirm_address(ada, address, mailbox, let_pass)
    assert status_of(nobody, code) == 401


@on_sqlite
def test_each_account_with_the_confirmed_address_gets_its_own_mail(
    ctx, nobody, ada, bo, cy, codes_for, mailbox, let_pass
):
    for caller in (ada, bo):
        confirm_address(caller, ADDRESS, mailbox, let_pass)
    cy.call("PUT", "/v1/me/email", {"email": ADDRESS})
    let_pass(SECOND)
    assert "can also sign in to the account" in text_of(*mailbox.take())
    assert {nobody.post("/v1/sessions", {"mail_code": code})["name"] for code in codes_for()} == {"Ada", "Bo"}

    with pytest.raises(OperatorError, match=f"2 accounts have that address: .*{bo.id}"):
        find_account(ctx, ADDRESS)
    bo.call("DELETE", "/v1/me/email")
    nobody.sign_up(ADDRESS)
    assert find_account(ctx, ADDRESS.upper()).id == ada.id


@on_sqlite
def test_a_request_gets_the_same_response_from_the_same_statements_whether_or_not_the_address_is_known(
    nobody, unsubscribe, mailbox, let_pass
):
    def ask(address):
        statements = []

        def note(_connection, _cursor, statement, *_):
            statements.append(statement)

        event.listen(Engine, "before_cursor_execute", note)
        try:
            response = nobody.request("POST", "/v1/sign-in-mails", {"email": address})
        finally:
            event.remove(Engine, "before_cursor_execute", note)
        return response.status_code, response.text, [each for each in statements if "notices" not in each]

    known, unknown = ask(ADDRESS), ask("nobody@example.org")
    assert known == unknown
    assert any("jobs" in statement for statement in known[2])
    assert not any("mail_addresses" in statement for statement in known[2])
    let_pass(SECOND)
    assert [mail["To"] for mail in mailbox.take()] == [ADDRESS]


@on_sqlite
def test_nobody_can_flood_an_inbox(nobody, unsubscribe, codes_for, mailbox, let_pass):
    sent = []
    for wait in (0, HOUR, 0, HOUR, DAY):
        let_pass(wait)
        sent.append(sum(len(codes_for()) for _ in range(6)))
    assert sent == [5, 5, 0, 1, 5]
    for number in range(12):
        nobody.sign_up("Eve").call("PUT", "/v1/me/email", {"email": f"a.da+{number}@example.org"})
    let_pass(SECOND)
    assert len(mailbox.take()) == 10


@on_sqlite
def test_an_address_that_a_thief_confirms_after_the_recovery_code_was_replaced_cannot_sign_in(
    nobody, ada, codes_for, mailbox, let_pass
):
    ada.call("PUT", "/v1/me/email", {"email": ADDRESS})
    let_pass(SECOND)
    assert "sign_in_email" not in ada.post("/v1/me/recovery-code")
    nobody.request("POST", unsubscribe_path(*mailbox.take()).replace("unsubscribe", "confirm"))
    assert codes_for() == []


@on_sqlite
def test_unsubscribing_keeps_the_way_in_and_a_new_confirmation_brings_the_notices_back(
    nobody, ada, unsubscribe, codes_for, mailbox, let_pass
):
    nobody.request("POST", unsubscribe)
    assert status_of(nobody, *codes_for()) == 201
    assert not ada.call("PUT", "/v1/me/email", {"email": ADDRESS})["email_notices"]
    let_pass(SECOND)
    assert len(mailbox.take()) == 1
    nobody.request("POST", unsubscribe.replace("unsubscribe", "confirm"))
    assert ada.get("/v1/me")["email_notices"]


@on_sqlite
def test_an_address_that_was_confirmed_only_for_notices_must_be_confirmed_once_more(
    ctx, nobody, ada, unsubscribe, codes_for, mailbox, let_pass
):
    ctx.write(lambda ctx: ctx.db.execute(update(mail_addresses).values(is_offered_sign_in=False, signs_in=False)))
    confirm = unsubscribe.replace("unsubscribe", "confirm")
    nobody.request("POST", confirm)  # The old mail's link, which promised nothing but notices.
    assert (codes_for(), ada.get("/v1/me")["sign_in_email"]) == ([], None)
    assert ada.call("PUT", "/v1/me/email", {"email": ADDRESS})["email_notices"]
    let_pass(SECOND)
    assert "can also sign in" in text_of(*mailbox.take())
    assert "can also sign in" in nobody.request("GET", confirm).text
    nobody.request("POST", confirm)
    assert status_of(nobody, *codes_for()) == 201
