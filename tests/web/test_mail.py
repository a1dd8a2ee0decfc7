"""Signing in by e-mail."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.receivers import Mailbox, unsubscribe_path
from tests.support.servers import eventually
from tests.web.scenes import started

ADDRESS = "ada@example.org"


def link_in(mailbox, pattern):
    """Gives the next mail, and the path of its link."""
    (mail,) = eventually(mailbox.take)
    return mail, re.search(pattern, mail.get_body(["plain"]).get_content())[0]


@pytest.mark.long_on("postgresql")
@pytest.mark.parametrize("backend", ["sqlite", "postgresql"])
def test_a_mail_signs_a_new_device_in_once_and_leads_on_to_the_game(serve, phone):
    def ask_for_a_mail(visitor):
        visitor.type("E-mail", ADDRESS)
        visitor.press("Send me a link")
        visitor.sees("If an account has confirmed this address")
        return link_in(mailbox, r"/#/signin\S+")[1]

    with Mailbox() as mailbox:
        server = serve(**mailbox.settings)
        ada, bo = server.sign_up("Ada"), server.sign_up("Bo")
        game = started(server, [bo, ada])
        ada.call("PUT", "/v1/me/email", {"email": ADDRESS})
        mail, confirming = link_in(mailbox, r"/v1/\S+/confirm")
        server.http.post(confirming).raise_for_status()

        new = phone(server=server).at(game)
        new.expects_failed_requests = True
        new.sees("If this is one of your games")
        new.is_on_screen("[type=email]")
        link = ask_for_a_mail(new)
        other = phone(bo, server=server)
        other.page.goto(server.url + link)
        other.sees("Signing in here signs Bo out")
        new.page.goto(server.url + link)
        new.sees("with the link from your mail?")
        new.press("Sign in")
        new.sees("Bo is playing")
        assert new.caller.id == ada.id
        new.page.go_back()
        assert "mail_code" not in new.page.url

        other.expects_failed_requests = True
        other.press("Sign in")
        other.sees("This link has been used")
        assert (other.caller.id, other.page.url) == (bo.id, f"{server.url}/#/signin")
        new.open("settings").sees("You can sign in with it.")
        other.type("Recovery code", ask_for_a_mail(other).split("=")[1].lower())
        other.page.get_by_label("Recovery code").press("Enter")
        other.sees("Hello, Ada!")
        new.sees("Somebody has signed in to your account")

        new.confirm("Make a new code")
        expect(new.page.get_by_text(f"{ADDRESS} can still sign in")).to_be_in_viewport()
        server.http.post(unsubscribe_path(mail)).raise_for_status()
        new.sees("You have unsubscribed.")
        new.press("Send the confirmation again")
        server.http.post(link_in(mailbox, r"/v1/\S+/confirm")[1]).raise_for_status()
        new.misses("Send the confirmation again")


def test_a_server_without_mail_says_so(phone):
    visitor = phone().open("signin")
    visitor.type("E-mail", ADDRESS)
    visitor.press("Send me a link")
    visitor.sees("This server sends no mail.")
