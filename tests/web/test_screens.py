import json
import re

from playwright.sync_api import expect

from tests.support.receivers import Mailbox
from tests.support.servers import Server, eventually, mucki
from tests.web.visitors import PHONE

START = "Let’s dig!"  # noqa: RUF001


def test_other_devices_sign_in_by_either_code(visit):
    ada = visit().open()
    ada.type("What is your name?", "Ada")
    ada.press("Share this device")
    recovery_code = ada.page.locator(".recovery .secret").inner_text()
    ada.press("I wrote it down")
    ada.type("Name", "Bo")
    ada.press(START)
    game = ada.game
    assert game["my_seats"] == [0, 1]
    ada.open("settings").press("Make a link code")
    link_code = ada.page.locator(".secret").inner_text()

    for label, code in {"Recovery code": recovery_code, "Link code": link_code}.items():
        other = visit()
        other.expects_failed_requests = True
        other.open(f"games/{game['id']}")
        for attempt, answer in (
            ("wrong", re.compile("No account has that|That link code is wrong")),
            (code.lower(), "Pick a molehill"),
        ):
            other.type(label, attempt)
            other.page.get_by_label(label).press("Enter")
            other.sees(answer)


def test_the_settings_look_after_the_account(visit, site):
    caller = site.sign_up()
    ada = visit().become(caller).open("settings")
    ada.type("What is your name?", "Adele")
    ada.press("Save")
    ada.sees("Saved!")
    ada.page.get_by_label("App").fill("Script")
    ada.press("Make a token")
    script = caller.with_token(ada.page.get_by_label("Your token").input_value())
    assert script.get("/v1/me")["name"] == "Adele"
    ada.press("Revoke")
    ada.press("Revoke")
    expect(ada.page.get_by_text("Script", exact=True)).to_be_hidden()
    assert script.refused("GET", "/v1/me")["code"] == "unauthenticated"

    ada.press("Go on vacation")
    ada.press("I am back")
    ada.sees("Go on vacation")
    ada.press("Make a new code")
    ada.press("Make a new code")
    assert site.nobody.post("/v1/sessions", {"recovery_code": ada.page.locator(".secret").inner_text()})["token"]
    with ada.page.expect_download() as download:
        ada.press("Download my data")
    assert json.loads(download.value.path().read_text())["account"]["id"] == caller.id

    ada.expects_failed_requests = True  # The feed may reconnect just as the token ends.
    ada.press("Delete my account")
    ada.press("Delete my account")
    ada.sees("I have played before")
    assert caller.refused("GET", "/v1/me")["code"] == "unauthenticated"


def test_a_closed_server_with_mail_asks_for_its_code_and_takes_an_address(visit, database_url):
    with Mailbox() as mailbox, Server(database_url, signup_code="garden gate", **mailbox.settings) as server:
        ada = visit(server).open()
        ada.expects_failed_requests = True
        ada.type("What is your name?", "Ada")
        ada.press("Play a bot")
        ada.type("Sign-up code", "garden gate")
        ada.press("Go on")
        ada.sees("A new game")
        ada.open("settings").type("E-mail", "ada@example.org")
        ada.press("Save")
        ada.sees("We are sending you a mail.")
        mailbox.refusals["RCPT"] = "550 Unknown"
        ada.caller.call("PUT", "/v1/me/email", {"email": "ada@exampel.org"})
        eventually(lambda: ada.caller.get("/v1/me")["email_refused"])
        ada.page.reload()
        ada.sees("Our last mail was refused")
        caller = ada.caller
        ada.press("Sign out")
        ada.press("Sign out")
        ada.sees("I have played before")
        assert caller.refused("GET", "/v1/me")["code"] == "unauthenticated"


def test_the_waiting_room_from_the_lobby_to_a_saved_record(visit, site):
    host = site.sign_up("Ada")
    seats = [{"kind": "me"}, {"kind": "open"}, {"kind": "open"}]
    game, unwanted = host.create(visibility="public", seats=seats), host.create()
    ada, bo = visit().become(host), visit(viewport=PHONE).become(site.sign_up("Bo"))

    bo.open("lobby").control(game["id"]).click()
    bo.press("Join in")
    bo.press("Leave the table")
    bo.press("Leave the table")
    eventually(lambda: host.events(game)[-1]["type"] == "left")
    ada.open(f"games/{unwanted['id']}").press("Cancel the game")
    ada.press("Cancel the game")
    ada.page.wait_for_url("**/#/")
    assert host.game(unwanted)["status"] == "aborted"
    ada.open(f"games/{game['id']}").press("New invite")
    ada.press("New invite")
    ada.sees(eventually(lambda: {host.game(game)["invite"]} - {game["invite"]}).pop())
    ada.press("Seat a bot")
    eventually(lambda: host.game(game)["players"][1]["kind"] == "bot")
    bo.caller.join(game)
    host.act(game, {"type": "resign"})

    with ada.page.expect_download() as download:
        ada.press("Save the game")
    assert mucki("verify", download.value.path()).returncode == 0
